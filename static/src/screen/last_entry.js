// The line that says what the last tap did, with Undo beside it.
import { classes, html } from "../core/html.js";
import { showSignedScore } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { keyFor } from "../rules/questions.js";
import { tally } from "../rules/sheet.js";

/** @param {CurrentGame} game @param {string} ignored Why the latest tap did nothing, if it did. */
export function lastEntry(game, ignored) {
  const said = describeLast(game);
  const text = [ignored, said && `✓ ${said}`].filter(Boolean).join(" ");
  return html`<div class=${classes("last", ignored && "ignored")}>
    <span data-last title=${text}>${text}</span>
    <button class="undo" name="undo" ?disabled=${game.history.length < 2}>${say("Undo")}</button>
  </div>`;
}

/** @param {CurrentGame} game */
function describeLast({ history, sheet }) {
  const { step } = history[history.length - 1];
  if (!step) return "";
  if (step.kind === "record") return step.text;
  if (step.kind === "end") return say("The game was ended");
  if (step.kind === "reopen") return say("The game goes on.");
  if (step.kind === "replay")
    return say("Round %(number)s was dealt again", { number: step.round });
  if (step.kind === "adjust") {
    const points = showSignedScore(step.points, sheet.hasTenths);
    return withLocation(points, step.round, sheet.record.players[step.seat]);
  }
  const before = tally(history[history.length - 2].record);
  const line = sheet.lines[step.round - 1];
  const changed = line?.questions.filter(({ id }) => step.values[id]) ?? [];
  const told = changed.filter(({ id, entry }) => !entry.isAssumed?.(step.values[id]));
  const phrases = (told.length ? told : changed).map((question) => {
    const { said = question.entry.noun } = question.entry;
    const { label, value } = keyFor(question, step.values[question.id]);
    return said(line.playerName(question), label, value);
  });
  return withLocation(phrases.join(", "), step.round === before.playing?.number ? 0 : step.round);
}
