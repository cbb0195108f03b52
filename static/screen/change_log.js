// A change in words, for saying what Undo took back.
import { showSignedScore } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { keyFor } from "../rules/questions.js";
import { roundOf } from "../rules/record.js";

/** @param {Step} step @param {Sheet} before @returns {string} */
export function describe(step, before) {
  if (step.kind === "record") return step.text;
  if (step.kind === "end") return say("The table ended the game.");
  if (step.kind === "reopen") return step.round ? say("One more round") : say("The game was reopened.");
  if (step.kind === "replay") return withLocation(say("Dealt again."), step.round);
  if (step.kind === "adjust") {
    const [earlier] = roundOf(before.record, step.round).adjustments[step.seat] ?? [0];
    const text = say("Adjustment %(points)s %(note)s", { points: showSignedScore(step.points - earlier), note: step.note });
    return withLocation(text, step.round, before.record.players[step.seat]);
  }
  const line = before.dealRound(step.round);
  const phrases = line.questions.filter(({ id }) => step.values[id]).map((question) => {
    const { label } = question.entry;
    const [old, now] = [line.answers, step.values].map((answers) => answers[question.id] && keyFor(question, answers[question.id]).label);
    const text = old ? say("%(label)s changed from %(old)s to %(new)s", { label, old, new: now }) : say("%(label)s: %(why)s", { label, why: now });
    return withLocation(text, step.round, line.playerName(question));
  });
  return phrases.join("; ");
}
