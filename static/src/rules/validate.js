// Checking whether a change can be made to a sheet as it stands now.
import { say } from "../core/words.js";
import { keyFor } from "./questions.js";
import { apply, dealOf, dealtAfresh, differences, MAX_ROUNDS, roundOf } from "./record.js";
import { Refusal, stale } from "./refusal.js";
import { tally } from "./sheet.js";

/**
 * Throws a Refusal if the change cannot be made, and returns null if it would change nothing.
 * @param {Sheet} sheet
 * @param {Change & { id?: string }} change
 * @returns {{ step: Step, record: GameRecord } | null}
 */
export function validate(sheet, change) {
  const step = check(sheet, { id: "", ...change });
  if (!step) return null;
  const record = apply(sheet.record, step);
  if (
    "round" in step &&
    step.round > MAX_ROUNDS &&
    (step.kind === "answer" || step.kind === "adjust")
  ) {
    throw new Refusal(say("A game can have %(limit)s rounds at most.", { limit: MAX_ROUNDS }));
  }
  const after = tally(record);
  if (change.kind === "answer") {
    // A correction must not leave a complete round with a question open.
    const line = after.lines[change.round - 1];
    if (line?.missing.length && !sheet.lines[change.round - 1].missing.length)
      throw line.refuseMissing(line.missing[0]);
  }
  return { step, record };
}

/** @param {Sheet} sheet @param {Change & { id: string }} change @returns {Step | null} */
function check(sheet, change) {
  const { playing } = sheet;
  if (change.kind === "replace") {
    return {
      id: change.id,
      kind: "record",
      record: dealtAfresh(change.record, change.id),
      text: say("A phone’s version of the game was taken."),
    };
  }
  if (change.kind === "end") {
    if (
      playing
        ? playing.number !== change.round
        : change.round > sheet.scored.length + 1 || !change.unpaid !== !sheet.record.unpaid
    )
      throw stale();
    return playing && change;
  }
  if (change.kind === "reopen") {
    if (change.round > sheet.scored.length + 1) throw stale();
    return playing || (!sheet.record.ended && change.round <= sheet.record.minRounds)
      ? null
      : change;
  }
  const line = findLine(sheet, change.round, change.deal);
  const { answers, adjustments } = roundOf(sheet.record, change.round);
  if (change.kind === "replay") {
    if (line !== playing || differences(answers, change.saw).length) throw stale().at(line.number);
    return change;
  }
  if (change.kind === "adjust") {
    const [points, note] = adjustments[change.seat] ?? [0, ""];
    if (points === change.points && note === change.note) return null;
    if (points !== change.saw) throw stale().at(line.number, sheet.record.players[change.seat]);
    return change;
  }
  const values =
    change.kind === "answer"
      ? checkAnswer(sheet, line, change.values, change.saw)
      : checkRewrite(sheet, line, change.answers, change.saw);
  return Object.keys(values).length
    ? { id: change.id, kind: "answer", round: change.round, values }
    : null;
}

/** @param {Sheet} sheet @param {number} number @param {string | number} deal */
function findLine(sheet, number, deal) {
  const line = sheet.lines[number - 1];
  if (!line) throw roundNotOpen(sheet).at(number);
  if (dealOf(sheet.record, number) !== deal) {
    throw new Refusal(
      say("The round was dealt again or the seats were changed after this was entered."),
    ).at(number);
  }
  return line;
}

/** @param {Sheet} sheet */
const roundNotOpen = ({ playing }) =>
  new Refusal(
    playing
      ? say("Round %(now)s is not finished yet.", { now: playing.number })
      : say("The game is over. Reopen it to play on."),
  );

/** @param {Sheet} sheet @param {Line} line @param {Answers} wanted @param {Answers} saw */
function checkRewrite(sheet, line, wanted, saw) {
  const changed = differences(line.round.answers, wanted);
  if (changed.length && differences(line.round.answers, saw).length) throw stale().at(line.number);
  if (changed.length && !line.result && line !== sheet.playing)
    throw roundNotOpen(sheet).at(line.number);
  return Object.fromEntries(changed.map((id) => [id, wanted[id] ?? ""]));
}

/**
 * Returns the values that differ from the sheet's.
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {Answers} sent
 * @param {Answers} saw
 */
function checkAnswer(sheet, line, sent, saw) {
  const { answers } = line;
  /** @type {Answers} */
  const values = {};
  for (const [id, value] of Object.entries(sent)) {
    const question = line.question(id) ?? line.withAnswers({ ...answers, ...sent }).question(id);
    if (!question) throw stale().at(line.number);
    if (answers[id] === value) continue;
    const refusal = whyNot(sheet, line, question, value, saw[id]);
    if (refusal) throw line.locate(refusal, question);
    // Several values may be legal only together, so `tally` judges those.
    const why =
      Object.keys(sent).length === 1 &&
      question.keys.length &&
      line.whyDisabled(question, keyFor(question, value));
    if (why) throw line.locate(new Refusal(why, "value"), question);
    values[id] = value;
  }
  const changed = Object.keys(values);
  if (
    changed.length &&
    Object.keys(saw).some((id) => !(id in sent) && (answers[id] ?? "") !== saw[id])
  )
    throw stale().at(line.number);
  if (changed.some((id) => id in answers)) {
    // A correction can make another answer both needless and illegal.
    const after = line.withAnswers({ ...answers, ...values });
    for (const each of after.questions) {
      if (
        each.optional &&
        each.id in answers &&
        !(each.id in values) &&
        keyFor(each, answers[each.id]).whyIllegal
      )
        values[each.id] = "";
    }
  }
  return values;
}

/**
 * An answer must not overwrite one that the sender had not seen, and a new one must be in its turn.
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {Question} question
 * @param {string} value
 */
function whyNot(sheet, line, question, value, saw = "") {
  const current = line.answers[question.id] ?? "";
  if (current !== saw) {
    const [theirs, yours] = [current, value].map((each) => keyFor(question, each).label);
    return current
      ? new Refusal(
          say("Another phone entered %(theirs)s first, so your %(yours)s was not saved.", {
            theirs,
            yours,
          }),
        )
      : stale();
  }
  if (line.result || current) return null;
  if (line !== sheet.playing) return roundNotOpen(sheet);
  if (line.canAnswer(question)) return null;
  const [missing] = line.missing;
  const [player, reason] = [line.playerName(missing), missing.entry.ifMissing];
  return new Refusal(player ? say("%(player)s: %(reason)s", { player, reason }) : reason);
}
