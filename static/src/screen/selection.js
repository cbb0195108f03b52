// Which question the pad shows, and the draft of a correction that cannot be saved yet.
import { say } from "../core/words.js";
import { dealOf } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { validate } from "../rules/validate.js";

/** @param {Question} question */
const makesNoDifference = ({ optional, entry }) => optional && entry.scope === "side";

/** The questions that have an answer, and those whose turn has come. @param {Line} line */
export const answerable = (line) =>
  line.questions.filter(
    (each) =>
      each.id in line.answers ||
      (line.canAnswer(each) && !makesNoDifference(each) && (line.counted || line.result)),
  );

/** @param {Sheet} sheet @returns {PadSelection | null} */
export const nextInTurn = ({ playing, record }) =>
  playing && {
    line: playing,
    question: playing.unanswered[0],
    deal: dealOf(record, playing.number),
    draft: {},
    saw: {},
    isPicked: false,
  };

/**
 * The answer that the draft makes with these values added.
 * @param {PadSelection} selection
 * @param {Answers} more
 * @returns {Change & { kind: "answer" }}
 */
export function answerWith({ line, deal, draft, saw }, more) {
  const values = { ...draft, ...more };
  const seen = Object.keys(values).map((id) => [id, saw[id] ?? line.answers[id] ?? ""]);
  return { kind: "answer", round: line.number, deal, values, saw: Object.fromEntries(seen) };
}

/**
 * Returns null if the cell is no longer there to answer.
 * @param {Sheet} sheet
 * @param {Picked} picked
 * @returns {PadSelection | null}
 */
export function select(sheet, { round, deal, ask, seat, values, saw, isTyping }) {
  const stored = sheet.lines[round - 1];
  if (!stored || dealOf(sheet.record, round) !== deal) return null;
  const line = Object.assign(stored.withAnswers({ ...stored.answers, ...values }), {
    result: stored.result,
    counted: stored.counted,
  });
  if (sheet.game.partners && Number(seat) % 2) line.questions = line.questions.map(forSecondSide);
  const offered = answerable(line);
  const question = ask
    ? offered.find(({ id }) => id === ask)
    : questionInCell(line, offered, Number(seat));
  if (!question) return null;
  const selection = {
    line,
    question,
    deal,
    draft: values,
    saw,
    isPicked: !isTyping || stored !== sheet.playing,
  };
  return { ...selection, problem: problemWith(sheet, answerWith(selection, {})) };
}

/**
 * Only the first side's share of a split total is stored. These keys show the other share.
 * @param {Question} question
 */
function forSecondSide(question) {
  const { splitTotal, whyOutside } = question.entry;
  if (!splitTotal) return question;
  const legal = question.keys
    .filter(({ whyIllegal }) => !whyIllegal)
    .map(({ number }) => splitTotal - number);
  const why = whyOutside?.(Math.min(...legal), Math.max(...legal));
  const keys = question.keys.map((key) => ({
    ...key,
    label: `${splitTotal - key.number}`,
    whyIllegal: key.whyIllegal && why,
  }));
  return { ...question, seat: 1, keys: keys.reverse() };
}

/** @param {Sheet} sheet @param {Change} draft */
function problemWith(sheet, draft) {
  const refusal = attempt(() => validate(sheet, draft));
  if (!(refusal instanceof Refusal)) return "";
  if (refusal.fault !== "round") return refusal.text;
  // If one answer is missing or illegal, the pad simply asks for it.
  if (refusal.player) return say("Nothing is saved until the round is complete.");
  return [
    refusal.text,
    say("Now tap the other cell that changes, on the sheet. Nothing is saved yet."),
  ].join(" ");
}

/**
 * The player's open question, or else their last answer.
 * @param {Line} line
 * @param {Question[]} offered
 * @param {number} seat
 */
function questionInCell(line, offered, seat) {
  if (line.result && line.missing[0]?.seat === null) return line.missing[0];
  const own = offered.filter(
    (each) => line.seats(each).includes(seat) && !makesNoDifference(each) && !each.entry.isFlag,
  );
  return own.find(({ id }) => !(id in line.answers)) ?? own.pop();
}

/**
 * Several cells as a key holds them: question:old:new. With no new value, the cell must only be as
 * seen.
 * @param {string} text
 */
export function readCells(text) {
  const cells = text.split(",").map((each) => each.split(":"));
  return {
    values: Object.fromEntries(
      cells.filter(([, , value]) => value).map(([id, , value]) => [id, value]),
    ),
    saw: Object.fromEntries(cells.map(([id, saw]) => [id, saw])),
  };
}
