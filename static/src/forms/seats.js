// The seats of a new game: a regular sits down in one tap, and each seat shows who is in it.
import { initialOf } from "../core/letters.js";
import { find, findAll } from "../core/page.js";
import { GAMES } from "../rules/games/catalogue.js";
import { identity } from "../rules/names.js";
import { COLOURS } from "../screen/avatar.js";
import { kindOf } from "./rule_controls.js";

export const USUAL_SEATS = 4;

/** @param {HTMLFormElement} form */
export const nameInputs = (form) => findAll(form, "[name^=player-]");

/** The numbers of the seats that have someone in them. @param {HTMLFormElement} form */
export const filledSeats = (form) =>
  nameInputs(form).flatMap(({ value }, seat) => (value.trim() ? [seat] : []));

/** @param {string} one @param {string} other */
const isSamePerson = (one, other) => identity(one) === identity(other);

/**
 * The book's entry for this person, if it has one.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const knownAs = (form, name) =>
  findAll(form, "#known option").find(({ value }) => isSamePerson(value, name));

/**
 * Seats that the game has no room for wait in a template, unless someone is in them.
 * @param {HTMLFormElement} form
 */
export function fitSeats(form) {
  const wanted = Math.max(
    GAMES[kindOf(form)].mostPlayers,
    USUAL_SEATS,
    ...filledSeats(form).map((seat) => seat + 1),
  );
  const spare = /** @type {HTMLTemplateElement} */ (form.querySelector("#spare-seats")).content;
  const seats = [...findAll(form, ".seat"), ...findAll(spare, ".seat")];
  find(form, ".seats details").append(
    ...seats.slice(0, wanted).filter((seat) => !seat.isConnected),
  );
  spare.append(...seats.slice(wanted));
}

/** @param {HTMLFormElement} form */
export function drawSeats(form) {
  fitSeats(form);
  const inputs = nameInputs(form);
  const filled = filledSeats(form);
  const inUse = Math.max(-1, ...filled) + 1;
  const newColour = Number(find(form, ".seats").dataset.newColour);
  // Of the spare seats, only the next is shown.
  const inView = Math.max(
    inUse,
    Math.min(Math.max(inUse, USUAL_SEATS) + 1, GAMES[kindOf(form)].mostPlayers),
  );
  findAll(form, ".seat").forEach((seat, index) => {
    const { value } = inputs[index];
    const avatar = find(seat, ".avatar");
    const colour = knownAs(form, value)?.dataset.colour ?? (newColour + index) % COLOURS;
    avatar.className = `avatar colour-${colour}`;
    avatar.dataset.initial = initialOf(value);
    find(seat, ".clear").disabled = !value;
    seat.hidden = index >= inView && !seat.contains(document.activeElement);
  });
  const more = find(form, ".seats details");
  more.hidden = inView <= USUAL_SEATS;
  if (inUse > USUAL_SEATS) more.setAttribute("open", "");
  for (const chip of findAll(form, ".regulars button"))
    chip.hidden = inputs.some(({ value }) => isSamePerson(value, chip.value));

  // Until someone picks a dealer, the mark has the value “last”, and stays with the last player.
  const marks = findAll(form, "[name=dealer]");
  const isPicked = marks.some(({ checked, value }) => checked && value !== "last");
  marks.forEach((mark, index) => (mark.value = String(index)));
  if (!isPicked)
    Object.assign(marks[filled.length < 2 ? USUAL_SEATS - 1 : inUse - 1], {
      value: "last",
      checked: true,
    });
}

/** @param {HTMLFormElement} form */
export function listenToSeats(form) {
  form.addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (
      /** @type {Element} */ (event.target).closest(".regulars button, .clear")
    );
    if (!button) return;
    const seats = nameInputs(form).slice(0, GAMES[kindOf(form)].mostPlayers);
    const input = button.value
      ? seats.find(({ value }) => !value.trim())
      : find(button.closest(".seat") ?? form, "input");
    find(form, "#no-seat").hidden = Boolean(input);
    if (!input) return;
    input.value = button.value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    // The button has just gone. Moving to the name after a touch would raise the phone's keyboard.
    if (event.detail === 0) input.focus();
  });
  // Enter moves on to the next name instead of starting a game with too few.
  form.addEventListener("keydown", (event) => {
    const inputs = nameInputs(form).filter(
      (input) => !input.closest("[hidden], details:not([open])"),
    );
    const index = inputs.findIndex((input) => input === event.target);
    if (event.key !== "Enter" || !inputs[index]?.value.trim() || !inputs[index + 1]) return;
    event.preventDefault();
    inputs[index + 1].focus();
  });
}
