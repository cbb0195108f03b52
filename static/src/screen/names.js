// The form that mends the names of a game that the book would not take.
import { html } from "../core/html.js";
import { say } from "../core/words.js";

/** @param {Sheet} sheet */
export function namesForm({ record }) {
  const fields = record.players.map(
    (name, seat) => html`<label class="field">
    <span>${say("Player %(number)s", { number: seat + 1 })}</span>
    <input name="name" value=${name} autocapitalize="words" autocorrect="off">
  </label>`,
  );
  const content = html`<form autocomplete="off">
    ${fields}<button class="primary">${say("Save")}</button>
  </form>`;
  return { title: say("Change the names"), content };
}
