// The choices that deal again, end or reopen a game, drawn over the game screen so that they need
// no server.
import { html } from "../core/html.js";
import { showSignedScore } from "../core/numbers.js";
import { say } from "../core/words.js";
import { dealOf, roundOf } from "../rules/record.js";
import { hidden } from "./adjust.js";

/**
 * Each choice holds its whole change, so it is refused if the game has moved on since.
 * @param {Change} change
 * @param {string} label
 */
const changeButton = (change, label) =>
  html`<form>${hidden("change", JSON.stringify(change))}<button>${label}</button></form>`;

/** @param {Change} change @param {string} label @param {string} text */
const choice = (change, label, text) =>
  html`<div class="card"><p>${text}</p>${changeButton(change, label)}</div>`;

/** @param {Sheet} sheet */
function choices(sheet) {
  const { playing, record, endedByRules, scored } = sheet;
  if (playing) {
    const { number, round } = playing;
    const misdeal = say(
      "After a misdeal, or if nobody can recount. This clears the round, and the same player deals.",
    );
    const dropped = Object.entries(round.adjustments).map(
      ([seat, [points]]) =>
        `${record.players[Number(seat)]} ${showSignedScore(points, sheet.hasTenths)}`,
    );
    const ending = [
      say("The totals stand as they are. A round that is not finished does not count."),
      dropped.length > 0 &&
        say("Nor does its penalty or bonus: %(points)s.", { points: dropped.join(", ") }),
    ]
      .filter(Boolean)
      .join(" ");
    const { presence, standIns } = roundOf(record, number + 1);
    const reseats = Object.keys({ ...presence, ...standIns }).length > 0;
    /** @type {Change} */
    const end = { kind: "end", round: number };
    return [
      choice(
        {
          kind: "replay",
          round: number,
          deal: dealOf(record, number),
          saw: round.answers,
          reseats,
        },
        say("Deal round %(number)s again", { number }),
        misdeal,
      ),
      Number(record.rules.stake) && scored.length
        ? html`<div class="card"><p>${ending} ${say("Does anyone pay?")}</p>
          ${changeButton(end, say("End the game now, and pay"))}
          ${changeButton({ ...end, unpaid: true }, say("End it, and nobody pays"))}</div>`
        : choice(end, say("End the game now"), ending),
    ];
  }
  if (endedByRules)
    return choice(
      { kind: "reopen", round: scored.length + 1 },
      say("One more round"),
      say("The game is over, but the table wants another round."),
    );
  return choice(
    { kind: "reopen", round: 0 },
    say("Reopen the game"),
    say("Carry on from where the game was ended."),
  );
}

/** @param {Sheet} sheet */
export const redealOrEndForm = (sheet) => ({
  title: sheet.playing ? say("Deal again or end") : say("More rounds, or delete"),
  content: html`${choices(sheet)}<p class="note">${say("Undo takes any of these back.")}</p>
    <div class="card">
    <p>${say("Removes this game and its money. You can bring it back from Deleted games.")}</p>
    <button class="danger needs-computer" data-do="delete">${say("Delete this game")}</button>
    </div>`,
});
