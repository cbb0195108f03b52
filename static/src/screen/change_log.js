// Saying what Undo took back.
import { showSignedScore } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { keyFor } from "../rules/questions.js";
import { roundOf } from "../rules/record.js";

/** @param {string} what */
const removed = (what) => say("Removed %(what)s", { what });

/** @param {string} what */
const putBack = (what) => say("Put back %(what)s", { what });

/**
 * Where the lowest total wins, it is a penalty to be given points.
 * @param {Sheet} sheet
 * @param {number} tenths
 * @param {string} note
 */
function penaltyOrBonus(sheet, tenths, note) {
  if (!tenths) return `“${note}”`;
  const points = showSignedScore(tenths);
  return sheet.merit(tenths) > 0
    ? say("a bonus of %(points)s", { points })
    : say("a penalty of %(points)s", { points });
}

/** @param {Step} step @param {Sheet} before @returns {string} */
export function describeUndo(step, before) {
  if (step.kind === "record") return say("Undone: %(change)s", { change: step.text });
  if (step.kind === "end") return say("The game goes on.");
  if (step.kind === "reopen") return say("The game is over again.");
  if (step.kind === "replay")
    return say("Round %(number)s is back as it was.", { number: step.round });
  if (step.kind === "adjust") {
    const [earlier, note] = roundOf(before.record, step.round).adjustments[step.seat] ?? [0, ""];
    const text =
      step.points || step.note
        ? removed(penaltyOrBonus(before, step.points - earlier, step.note))
        : putBack(penaltyOrBonus(before, earlier, note));
    return withLocation(text, step.round, before.record.players[step.seat]);
  }
  const line = before.dealRound(step.round);
  const phrases = line.questions
    .filter(({ id }) => step.values[id])
    .map((question) => {
      const noun = (/** @type {string} */ value) =>
        question.entry.noun(line.playerName(question), keyFor(question, value).label);
      const old = line.answers[question.id] ?? "no";
      return old === "no" ? removed(noun(step.values[question.id])) : putBack(noun(old));
    });
  return withLocation(phrases.join("; "), step.round === before.playing?.number ? 0 : step.round);
}
