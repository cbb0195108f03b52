// Keeping the round in play, and the cell that is being asked for, in view.
import { find } from "../core/page.js";
import { fitColumns } from "./columns.js";
import { fitNames } from "./fit_names.js";

/** In the large view. @type {Element | null} */
let rowInView = null;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** It scrolls only when the place or the room changes, so it never fights someone looking back. */
export function scrollToRoundInPlay() {
  const asked = find(document, ".large .now");
  if (asked !== rowInView) (rowInView = asked)?.scrollIntoView({ block: "nearest" });
  const board = find(document, ".board");
  if (!board) return;
  fitNames(board);
  const columnWidth = fitColumns(board);
  const cell = find(board, ".asked")?.closest("td");
  const row = cell?.closest("tr") ?? find(board, ".now") ?? find(board, "tbody tr:last-child");
  if (!row) return;
  const { clientHeight, clientWidth } = board;
  // With no room for both, the totals scroll away and leave the round in view.
  const totalsHeight = find(board, "thead").offsetHeight;
  const isCramped = clientHeight < totalsHeight + row.offsetHeight;
  const headHeight = isCramped ? 0 : totalsHeight;
  const place = [
    row.dataset.round,
    columnWidth && cell?.cellIndex,
    headHeight,
    row.offsetHeight,
    clientHeight,
    clientWidth,
    columnWidth,
  ].join();
  if (place === board.dataset.scrolledFor) return;
  board.dataset.scrolledFor = place;
  board.toggleAttribute("data-cramped", isCramped);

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
  find(board, ".more").style.setProperty("--head", `${headHeight}px`);
}
