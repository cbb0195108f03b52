// Deciding which question a tap on the pad answers: the one that the person saw.
//
// Two people often hear one call and both tap it. The slower tap lands after the pad has moved
// on, so for a moment after another phone moves it, taps go to the pad as it was before.
import { setWaiting } from "./waiting.js";

const REACTION_TIME = 700;
// When the game is over, the sheet lies where the pad was.
const PAD = ".panel, .board.over";
const KEYS = ".keys button:enabled:not([hidden]), .shortcuts button, .undo:enabled";
// A browser follows a touch with a click this soon, unless it was told not to.
const CLICK_DELAY = 500;

/** @typedef {{ name: string, value: string, label: string, box: DOMRect }} Key */

/** @param {HTMLButtonElement} button @returns {Key} */
const keyOf = (button) => ({
  name: button.name,
  value: button.value,
  label: button.textContent ?? "",
  box: button.getBoundingClientRect(),
});

/** @param {Event} event @returns {HTMLButtonElement | null} */
const buttonOf = ({ target }) =>
  target instanceof Element ? target.closest(`${KEYS}, .keys [hidden]`) : null;

/** @param {Key} key @param {PointerEvent} event */
const isUnder = ({ box }, { clientX: x, clientY: y }) =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** @template State What the pad is asking, which only the caller understands. */
export class PadTaps {
  /**
   * @param {HTMLElement} table
   * @param {{ state: () => State, press: (key: Key, state: State) => void, redraw: () => void }}
   *   pad
   */
  constructor(table, pad) {
    this.table = table;
    this.pad = pad;
    /**
     * The pads that other phones have just replaced, oldest first.
     * @type {{ state: State, keys: Key[] }[]}
     */
    this.earlier = [];
    /** @type {{ key: Key | undefined, state: State, x: number, y: number } | null} */
    this.finger = null;
    this.liftedAt = -Infinity;
    this.isMarked = false;
  }

  listen() {
    this.table.addEventListener("pointerdown", (event) => this.land(event));
    // The key may be gone by the time the finger lifts, so these listen to the whole window.
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", () => (this.finger = null));
    addEventListener("pointerdown", () => (this.liftedAt = -Infinity), true);
    addEventListener("click", (event) => this.click(event), true);
  }

  /** Test tools and screen readers wait while a tap would go to the question before. */
  markControls() {
    const isWaiting = this.earlier.length > 0;
    if (!isWaiting && !this.isMarked) return;
    this.isMarked = isWaiting;
    for (const control of this.table.querySelectorAll("a, button")) {
      setWaiting(control, "data-late", isWaiting && Boolean(control.closest(PAD)));
    }
  }

  /**
   * Call this just before the pad is drawn again for another phone's change.
   * @param {State} state
   */
  keepEarlier(state) {
    const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (
      this.table.querySelectorAll(KEYS)
    );
    const earlier = { state, keys: [...buttons].map(keyOf) };
    this.earlier.push(earlier);
    setTimeout(() => {
      if (this.forget(state)) this.pad.redraw();
    }, REACTION_TIME);
  }

  /** Someone who picks a cell has seen the sheet as it is now. */
  forgetEarlier() {
    this.earlier = [];
  }

  /** @param {State} state */
  forget(state) {
    const before = this.earlier.length;
    this.earlier = this.earlier.filter((each) => each.state !== state);
    return this.earlier.length < before;
  }

  /** @param {PointerEvent} event */
  land(event) {
    this.finger = null;
    const inPanel = event.target instanceof Element && event.target.closest(PAD);
    if (!inPanel || event.button !== 0 || document.querySelector(".menu[open]")) return;
    const [earlier] = this.earlier;
    const button = buttonOf(event);
    const where = { x: event.clientX, y: event.clientY };
    const oldKey = earlier?.keys.find((key) => isUnder(key, event));
    if (oldKey) {
      this.finger = { key: oldKey, state: earlier.state, ...where };
    } else if (button) {
      // If there was no pad a moment ago, the finger was going for something else.
      const hadNoPad = earlier && !earlier.keys.some((key) => key.name !== "undo");
      this.finger = {
        key: hadNoPad ? undefined : keyOf(button),
        state: this.pad.state(),
        ...where,
      };
    }
    // The element hears its own touch end even if the press takes it off the page.
    if (this.finger)
      event.target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
        once: true,
      });
  }

  // We act when the finger lifts, because the click that a browser makes of it comes much later.
  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.finger;
    this.finger = null;
    if (!finger) return;
    this.liftedAt = event.timeStamp;
    // A browser also gives a key the touches that land just beside it.
    const stayed = Math.hypot(event.clientX - finger.x, event.clientY - finger.y) < 10;
    if (finger.key && (stayed || isUnder(finger.key, event))) this.press(finger.key, finger.state);
  }

  /** @param {MouseEvent} event */
  click(event) {
    if (event.detail > 0 && event.timeStamp - this.liftedAt < CLICK_DELAY) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    // What is left is a keyboard or a screen reader, which names a key and not a spot.
    const button = buttonOf(event);
    if (!button || event.defaultPrevented) return;
    event.preventDefault();
    const [earlier] = this.earlier;
    const oldKey = earlier?.keys.find(
      (key) => key.name === button.name && key.label === button.textContent,
    );
    this.press(oldKey ?? keyOf(button), oldKey ? earlier.state : this.pad.state());
  }

  /** @param {Key} key @param {State} state */
  press(key, state) {
    // This person has now answered that question, so their next tap is for the next one.
    this.forget(state);
    this.pad.press(key, state);
  }
}
