// How this phone shows a game: the sheet, the sheet with running totals, or the large view.
import { findAll } from "../core/page.js";
import { tryStorage } from "../sync/storage.js";

const KEY = "scorebook-view";
const LARGE_TEXT = 20;

let chosen = tryStorage(() => localStorage.getItem(KEY));
let isPrinting = false;

// Some phones enlarge text, and others enlarge the whole page, which leaves it narrower.
const hasLargeText =
  parseFloat(getComputedStyle(document.documentElement).fontSize) >= LARGE_TEXT ||
  matchMedia("(max-width: 18em)").matches;

export function currentView() {
  const view = chosen ?? (hasLargeText ? "large" : "sheet");
  return view === "large" && isPrinting ? "sheet" : view;
}

/** A button names its view in data-view. A second tap goes back to the sheet. */
export function listenForViews(/** @type {() => void} */ redraw) {
  const buttons = findAll(document, "[data-view]");
  function showChoice() {
    document.body.classList.toggle("wants-large", currentView() === "large");
    for (const button of findAll(document, ".menu [data-view]"))
      button.setAttribute("aria-pressed", String(button.dataset.view === currentView()));
  }
  for (const button of buttons) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      const { view = "" } = button.dataset;
      const next = (chosen = view === currentView() ? "sheet" : view);
      tryStorage(() => localStorage.setItem(KEY, next));
      document.querySelector(".menu")?.removeAttribute("open");
      showChoice();
      redraw();
    });
  }
  for (const event of ["beforeprint", "afterprint"])
    addEventListener(event, () => ((isPrinting = event === "beforeprint"), redraw()));
  showChoice();
}
