// The colour and the initial that stand for each person.
import { html } from "../core/html.js";
import { initialOf } from "../core/letters.js";

export const COLOURS = 10;

/**
 * Its class. Someone whom the book has not met yet goes by their seat.
 * @param {GameLabel} state
 * @param {string} name
 * @param {number} seat
 */
export const colourOf = (state, name, seat) =>
  `colour-${new Map(state.colours).get(name) ?? seat % COLOURS}`;

/** @param {ShownGame} game @param {number} seat */
export function avatar({ state, sheet }, seat) {
  const name = sheet.record.players[seat];
  return html`<span class="avatar ${colourOf(state, name, seat)}"
    data-initial=${initialOf(name)} aria-hidden="true"></span>`;
}

/** @param {ShownGame} game @param {number} seat */
export const person = (game, seat, name = game.sheet.record.players[seat]) =>
  html`<span class="person">${avatar(game, seat)}<bdi>${name}</bdi></span>`;
