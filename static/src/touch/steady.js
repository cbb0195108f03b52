// A control that news from elsewhere has just moved, or put there, is not what a finger was going
// for.
import { setWaiting } from "./waiting.js";

const SURPRISE_TIME = 500;

/** @param {Element} control */
function placeOf(control) {
  const { left, top, width } = control.getBoundingClientRect();
  return width ? `${Math.round(left)} ${Math.round(top)} ${control.textContent}` : "";
}

/**
 * Redraws, and makes the controls that this moved ignore taps for a moment. pad_taps.js looks after
 * the pad.
 * @param {() => void} redraw
 */
export function redrawSteadily(redraw) {
  const controls = () =>
    [...document.querySelectorAll("a[href], button")].filter(
      (each) => !each.closest(".keys, .board"),
    );
  const before = controls().map(placeOf);
  redraw();
  for (const control of controls().filter(
    (each) => placeOf(each) && !before.includes(placeOf(each)),
  )) {
    setWaiting(control, "data-moved", true);
    setTimeout(() => setWaiting(control, "data-moved", false), SURPRISE_TIME);
  }
}

addEventListener(
  "click",
  (event) => {
    // A click made by a keyboard has no count, and names a control rather than a spot.
    if (!event.detail || !(/** @type {Element} */ (event.target).closest("[data-moved]"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
