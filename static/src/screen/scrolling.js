// Keeping the round in play, and the cell that is being asked for, in view.
import { find } from "../core/page.js";
import { fitColumns } from "./columns.js";

let scrolledFor = "";

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** It scrolls only when the place or the room changes, so it never fights someone looking back. */
export function scrollToRoundInPlay() {
  const board = find(document, ".board");
  if (!board) return;
  const columnWidth = fitColumns(board);
  const cell = find(board, ".asked")?.closest("td");
  const row = cell?.closest("tr") ?? find(board, ".now") ?? find(board, "tbody tr:last-child");
  if (!row) return;
  const headHeight = find(board, "thead").offsetHeight;
  const { clientHeight, clientWidth, style } = board;
  const place = [
    row.dataset.round,
    columnWidth && cell?.cellIndex,
    headHeight,
    row.offsetHeight,
    clientHeight,
    clientWidth,
    columnWidth,
  ].join();
  if (place === scrolledFor && style.minHeight) return;
  scrolledFor = place;

  const rowBottom = row.offsetTop + row.offsetHeight;
  board.scrollTop = clamp(board.scrollTop, rowBottom - clientHeight, row.offsetTop - headHeight);
  if (cell && columnWidth) {
    const cornerWidth = find(row, "th").offsetWidth;
    const left = Math.floor((cell.offsetLeft - cornerWidth + 2) / columnWidth) * columnWidth;
    board.scrollLeft = clamp(
      board.scrollLeft,
      cornerWidth + left + columnWidth - clientWidth,
      left,
    );
  }
  const leastHeight = `${headHeight + 2 * row.offsetHeight}px`;
  if (style.minHeight === leastHeight) return;
  style.minHeight = leastHeight;
  find(board, ".more").style.setProperty("--head", `${headHeight}px`);
  scrollToRoundInPlay(); // The sheet may now be taller.
}
