// The seats of a new game: a regular sits down in one tap, and each seat shows who is in it.
import { initialOf } from "../core/letters.js";
import { identity } from "../rules/names.js";
import { COLOURS } from "../screen/avatar.js";

/** @param {Element} parent @param {string} selector */
const all = (parent, selector) => [.../** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll(selector))];

/** @param {HTMLFormElement} form */
export const nameInputs = (form) => all(form, ".seat [name^=player-]");

/** @param {string} one @param {string} other */
const isSamePerson = (one, other) => identity(one.trim()) === identity(other.trim());

/** Call it again whenever the server has redrawn the form. @param {HTMLFormElement} form */
export function drawSeats(form) {
  const inputs = nameInputs(form);
  const newColour = Number(form.querySelector(".seats")?.getAttribute("data-new-colour"));
  const seatsInUse = inputs.map(({ value }) => Boolean(value.trim())).lastIndexOf(true) + 1;
  inputs.forEach(({ value, parentElement }, index) => {
    const seat = /** @type {HTMLElement} */ (parentElement);
    const [avatar, clear] = all(seat, ".avatar, .clear");
    const known = all(form, "#known option").find((option) => isSamePerson(option.value, value));
    avatar.className = `avatar colour-${known?.dataset.colour ?? (newColour + index) % COLOURS}`;
    avatar.dataset.initial = initialOf(value);
    Object.assign(clear, { hidden: false, disabled: !value });
    // Of the spare seats, only the next is shown.
    seat.hidden = index > Math.max(seatsInUse, 4) && !seat.contains(document.activeElement);
  });
  for (const chip of all(form, "[name=seat]")) chip.hidden = inputs.some(({ value }) => isSamePerson(value, chip.value));
}

/** @param {HTMLFormElement} form */
export function listenToSeats(form) {
  form.addEventListener("input", () => drawSeats(form));
  form.addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (/** @type {Element} */ (event.target).closest("[name=seat], .clear"));
    if (!button) return;
    event.preventDefault();
    const input = nameInputs(form).find((each) => (button.value ? !each.value.trim() : each.parentElement === button.parentElement));
    all(form, "#no-seat")[0].hidden = Boolean(input);
    if (!input) return;
    input.value = button.value;
    input.closest("details")?.setAttribute("open", "");
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
    // The button has just gone. Moving to the name after a touch would raise the phone's keyboard.
    if (event.detail === 0) input.focus();
  });
  drawSeats(form);
}
