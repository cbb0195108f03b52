// Putting a view on the screen, for scorers and watchers alike.
import { embedded, fill, morph, setText } from "./dom.js";
import { fitColumns } from "./screen/columns.js";

export const words = embedded("words");
export const live = document.getElementById("live");

const announcer = document.getElementById("announcer");
const text = (selector) => [...live.querySelectorAll(selector)].map((node) => node.textContent.trim()).join(" ");
const totals = () =>
  [...live.querySelectorAll("[data-total]")].map((node) => `${node.dataset.total} ${node.textContent}`).join(", ");
let told = { totals: totals(), prompt: text(".remark, .ask > *") };
let spot, frame;

export function put(node, model, { title, subtitle }) {
  const focused = live.contains(document.activeElement);
  morph(node, model);
  setText(document.getElementById("title"), title);
  setText(document.getElementById("subtitle"), subtitle);
  setText(document.querySelector("title"), `${title} · Scorebook`);
  const lost = !live.contains(document.activeElement) || document.activeElement.disabled;
  const instead = focused && lost && live.querySelector(".keys button:not(.dim):enabled, .panel h2[tabindex]");
  if (instead) instead.focus({ preventScroll: true });
  // Measuring waits until the frame needs a layout anyway, and announcing until it is painted.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    setTimeout(announce);
    keepInView();
  });
}

function announce() {
  const now = { totals: totals(), prompt: text(".remark, .ask > *") };
  const changed = now.totals !== told.totals;
  if (changed || now.prompt !== told.prompt) {
    announcer.textContent = `${changed ? fill(words.totals, { value: now.totals }) : ""} ${now.prompt}`.trim();
  }
  told = now;
}

// Scrolls only when the place or the room changes, so it never fights someone looking back.
function keepInView() {
  const board = live.querySelector(".board");
  if (!board) return;
  const column = fitColumns(board);
  const head = board.querySelector("thead").offsetHeight;
  const cell = board.querySelector(".asked");
  const row = cell ? cell.closest("tr") : board.querySelector(".now") || board.querySelector("tbody tr:last-child");
  if (!row) return;
  board.style.setProperty("--head", `${head}px`);
  const least = `${head + 2 * row.offsetHeight}px`;
  if (board.style.minHeight !== least) board.style.minHeight = least;
  const here = [row.dataset.round, cell && cell.dataset.seat, board.clientHeight, board.clientWidth, column].join();
  if (here === spot) return;
  spot = here;
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  board.scrollTop = clamp(board.scrollTop, row.offsetTop + row.offsetHeight - board.clientHeight, row.offsetTop - head);
  if (!cell || !column) return;
  const numbers = row.firstElementChild.offsetWidth;
  const left = Math.floor((cell.parentNode.offsetLeft - numbers + 2) / column) * column;
  board.scrollLeft = clamp(board.scrollLeft, numbers + left + column - board.clientWidth, left);
}

// The bar grows with the text size, which can change with no resize of the window.
const sizes = new ResizeObserver(() => requestAnimationFrame(keepInView));
for (const node of document.querySelectorAll(".bar, main")) sizes.observe(node);
keepInView();
