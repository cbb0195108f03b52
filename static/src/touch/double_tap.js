// A finger often lands twice. This ignores the second touch on the same spot, whatever button or
// link is there by then, and even if the first one opened another page.
import { setWaiting } from "./waiting.js";

// A repeat comes this soon after the finger lifted, and this soon after it first came down.
const AFTER_LIFTING = 250;
const AFTER_LANDING = 350;
const FINGER_RADIUS = 22;
// A score's digits are in view and unsaved until OK, and 100 is typed as fast as any bounce.
const CONTROLS = "button:not([name=digit]), [name=digit].enter, [name=digit].sign, a[href]";
const STORAGE_KEY = "scorebook-last-tap";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @type {{ box: Box, until: number } | null} */
let lastTap = null;
/** @type {{ box: Box, at: number } | null} */
let landed = null;
let ignoring = false;
let areMarksDue = false;
/** @type {number | undefined} */
let timer;

/** When the event happened, on a clock that the next page shares. @param {Event} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {number} x @param {number} y @param {number} radius @returns {Box} */
const around = (x, y, radius) => ({
  left: x - radius,
  top: y - radius,
  right: x + radius,
  bottom: y + radius,
});

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Test tools and screen readers wait while a control has aria-disabled.
const markControls = () => {
  areMarksDue = false;
  for (const control of document.querySelectorAll(CONTROLS)) {
    // Measuring a closed menu would lay it out, and load a font for each of its languages.
    if (!lastTap || control.closest("details:not([open])")) continue;
    if (overlap(control.getBoundingClientRect(), lastTap.box))
      setWaiting(control, "data-repeat", true);
  }
};

/** Measuring waits until the tap's answer has been painted. */
const markSoon = () => {
  if (!areMarksDue) requestAnimationFrame(() => setTimeout(markControls, 10));
  areMarksDue = true;
};
const redraws = new MutationObserver(markSoon);

const endWait = () => {
  clearTimeout(timer);
  redraws.disconnect();
  lastTap = null;
  for (const control of document.querySelectorAll("[data-repeat]")) {
    setWaiting(control, "data-repeat", false);
  }
};

/** @param {{ box: Box, until: number }} tap */
const startWait = (tap) => {
  endWait();
  const remaining = tap.until - Date.now();
  if (remaining <= 0 || remaining > AFTER_LIFTING + 1) return;
  lastTap = tap;
  markSoon();
  redraws.observe(document, { childList: true, subtree: true, characterData: true });
  timer = setTimeout(endWait, remaining);
};

/** @param {PointerEvent} event */
const isRepeat = (event) => {
  const control = controlOf(event);
  if (!lastTap || !control || !control.hasAttribute("data-repeat")) return false;
  return (
    timeOf(event) < lastTap.until && overlap(around(event.clientX, event.clientY, 0.5), lastTap.box)
  );
};

addEventListener(
  "pointerdown",
  (event) => {
    if (areMarksDue) markControls();
    ignoring = isRepeat(event);
    if (ignoring) {
      dispatchEvent(new CustomEvent("repeat-ignored", { detail: { control: controlOf(event) } }));
      return event.stopImmediatePropagation();
    }
    const control = event.target instanceof Element && event.target.closest("button, a[href]");
    const { left, top, right, bottom } = control
      ? control.getBoundingClientRect()
      : around(event.clientX, event.clientY, FINGER_RADIUS);
    // The box is a little smaller than the control, so that it does not overlap the next one.
    landed = {
      box: { left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 },
      at: timeOf(event),
    };
  },
  true,
);

addEventListener(
  "pointerup",
  (event) => {
    if (ignoring) return event.stopImmediatePropagation();
    if (!landed) return;
    const tap = {
      box: landed.box,
      until: Math.min(timeOf(event) + AFTER_LIFTING, landed.at + AFTER_LANDING),
    };
    startWait(tap);
    const control = controlOf(event);
    if (lastTap && control) setWaiting(control, "data-repeat", true);
    addEventListener("pagehide", keepForNextPage);
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    // A click made by a keyboard has no count.
    if (!ignoring || event.detail === 0) return;
    ignoring = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

const keepForNextPage = () => {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(lastTap));
  } catch {
    // Without storage we can still guard each page by itself.
  }
};

const resumeWait = () => {
  try {
    const tap = JSON.parse(sessionStorage.getItem(STORAGE_KEY) || "null");
    if (tap && !lastTap) startWait(tap);
  } catch {
    // As above.
  }
};
resumeWait();
addEventListener("pageshow", resumeWait);
