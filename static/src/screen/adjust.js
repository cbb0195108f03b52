// The form that adjusts a score, drawn over the game screen so that it needs no server.
import { html } from "../core/html.js";
import { MAX_SCORE, readNumber, showSignedScore } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { cleanText, MAX_TITLE } from "../rules/names.js";
import { dealOf, roundOf } from "../rules/record.js";
import { Refusal } from "../rules/refusal.js";

/** @param {string} name @param {unknown} value @param {string} label */
const chip = (name, value, label, checked = false) => html`<label class="chip">
  <input type="radio" name=${name} value=${value} ?checked=${checked}><span>${label}</span>
</label>`;

/** @param {string} name @param {unknown} value */
export const hidden = (name, value) => html`<input type="hidden" name=${name} value=${value}>`;

/** @param {Sheet} sheet */
export function adjustForm(sheet) {
  const { players } = sheet.record;
  const { answers, adjustments, replay } = sheet.playing?.round ?? {};
  const hasBegun = Boolean(replay) || Object.keys({ ...answers, ...adjustments }).length > 0;
  const usual = Math.max(sheet.scored.length + Number(hasBegun), 1);
  const made = sheet.lines.flatMap(({ number, round }) =>
    Object.entries(round.adjustments).map(([seat, [points, note]]) => {
      const name = players[Number(seat)];
      const text = withLocation(showSignedScore(points, sheet.hasTenths), number, name);
      return html`<form class="card split">
        ${hidden("round", number)}${hidden("player", name)}${hidden("removed", points)}
        <span>${text} <span class="note">${note}</span></span><button>${say("Remove")}</button>
      </form>`;
    }),
  );
  const purpose = say(
    "For a foul, or a house rule of your own. It counts once its round is scored.",
  );
  const rounds = sheet.lines.map(
    ({ number }) => html`<option ?selected=${number === usual}>${number}</option>`,
  );
  const content = html`<p class="note">${purpose}</p>
    <form autocomplete="off">
      <fieldset class="chips">
        <legend>${say("Player")}</legend>${players.map((name) => chip("player", name, name))}
      </fieldset>
      <fieldset class="chips">
        <legend class="unseen">${say("Points")}</legend>
        ${chip("sign", "-", say("Loses points"), true)}${chip("sign", "+", say("Gains points"))}
      </fieldset>
      <div class="actions">
        <label class="field">
          <span>${say("Points")}</span><input name="points" size="5" inputmode="decimal">
        </label>
        <label class="field">
          <span>${say("Round")}</span><select name="round">${rounds}</select>
        </label>
      </div>
      <label class="field"><span>${say("Why (optional)")}</span><input name="note"></label>
      <button class="primary">${say("Save")}</button>
    </form>${made}`;
  return { title: say("Penalty or bonus"), content };
}

/**
 * @param {Record<string, string>} fields
 * @param {Sheet} sheet The game as it stands now.
 * @returns {Change}
 */
export function readAdjustment(fields, { record }) {
  const round = Number(fields.round) || 1;
  const seat = record.players.indexOf(fields.player);
  if (seat < 0) throw new Refusal(say("Choose a player."));
  const where = { round, deal: dealOf(record, round), seat };
  if (fields.removed)
    return { kind: "adjust", ...where, points: 0, note: "", saw: Number(fields.removed) };
  const [saw, earlierNote] = roundOf(record, round).adjustments[seat] ?? [0, ""];
  const note = cleanText([earlierNote, fields.note.trim()].filter(Boolean).join("; "), MAX_TITLE);
  return { kind: "adjust", ...where, points: signedPoints(fields, saw), note, saw };
}

/**
 * A phone's number keyboard has no minus, so the sign is a choice of its own.
 * @param {Record<string, string>} fields
 * @param {number} earlier
 */
function signedPoints({ points, sign, note }, earlier) {
  const value = points.trim();
  if (!value) throw new Refusal(say("Type the score first."));
  const written = readNumber(value, 1) ?? NaN;
  const loses = sign === "-";
  const total = earlier + (loses ? -1 : 1) * Math.abs(written);
  if (!(Math.max(Math.abs(written), Math.abs(total)) <= MAX_SCORE))
    throw new Refusal(
      say("“%(value)s” is not a score. Write a number such as 4, 4.1 or -2.", { value }),
    );
  if (loses ? /^[+＋]/.test(value) : written < 0) {
    throw new Refusal(
      say(
        "The sign in “%(value)s” is the opposite of what is chosen above it. Choose whether they lose or gain, and leave the sign out.",
        { value },
      ),
    );
  }
  if (total === earlier && !note.trim()) throw new Refusal(say("0 points would change nothing."));
  return total;
}
