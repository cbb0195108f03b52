// Keys that enter several cells with one tap.
import { sum } from "../core/numbers.js";
import { say } from "../core/words.js";
import { idOf, keyFor } from "../rules/questions.js";

/** @typedef {{ label: string, cells: string, pressed?: boolean }} Shortcut */

/**
 * Written as `readCells` reads it.
 * @param {Line} line
 * @param {string} id
 * @param {string | number} value
 */
const writeCell = (line, id, value) => `${id}:${line.answers[id] ?? ""}:${value}`;

/**
 * How many are still to be counted under this question's exact total.
 * @param {Line} line
 * @param {Question} question
 */
function countOf(line, { sums: [rule] }) {
  if (rule?.bound !== "exactly") return null;
  const members = line.questions.filter(({ id }) => rule.members.includes(id));
  return { members, total: rule.total, left: rule.total - sum(line.numbersIn(rule)) };
}

/** @param {Line} line @param {Question} question @returns {Shortcut[]} */
export const shortcutsFor = (line, question) => [
  ...flagKeys(line, question),
  ...restKeys(line, question),
  ...zeroKeys(line, question),
];

/**
 * One of a game's own keys. It holds only while these players' other cells stay as they are.
 * @param {Line} line
 * @param {Question} question
 * @param {WordKey} key
 * @returns {Shortcut}
 */
export function asShortcut(line, question, { label, values, pressed }) {
  const seats = [question.seat, ...Object.keys(values).map((id) => line.question(id)?.seat)];
  const theirs = line.questions.filter(({ seat }) => seats.includes(seat));
  const cells = theirs.map(({ id }) => writeCell(line, id, values[id] ?? ""));
  return { label, cells: cells.join(), pressed };
}

/**
 * Where the scores must balance and do not yet, the last player's is left to be offered.
 * @param {Line} line
 * @param {Question} question
 */
function zeroKeys(line, { keys, sums: [rule] }) {
  const rest = line.unanswered;
  if (keys.length || rest.length < 2 || rest.length === line.questions.length) return [];
  const zeros = rule && sum(line.numbersIn(rule)) ? rest.slice(0, -1) : rest;
  const cells = zeros.map(({ id }) => writeCell(line, id, 0)).join();
  return [{ label: say("The rest scored 0"), cells }];
}

/**
 * A flag is offered with the player's next question, as a blind call is with the call.
 * @param {Line} line
 * @param {Question} question
 */
function flagKeys(line, question) {
  const flag = line.questions
    .slice(0, line.questions.indexOf(question))
    .filter(({ seat }) => seat === question.seat)
    .pop();
  if (!flag?.entry.isFlag) return [];
  const pressed = line.answers[flag.id] === "yes";
  return [
    { label: flag.entry.label, cells: writeCell(line, flag.id, pressed ? "no" : "yes"), pressed },
  ];
}

/** @param {Line} line @param {Question} question */
function restKeys(line, question) {
  const count = countOf(line, question);
  const rest = count?.members.filter(({ id }) => !(id in line.answers)) ?? [];
  if (!count || rest.length < 2) return [];
  if (count.left === 0)
    return [
      {
        label: say("The rest took none"),
        cells: rest.map(({ id }) => writeCell(line, id, 0)).join(),
      },
    ];
  const earlier = question.entry.foretoldBy;
  if (!earlier) return [];
  const calls = rest.map(({ seat }) => {
    const call = /** @type {Question} */ (line.question(idOf(earlier, seat)));
    return keyFor(call, line.answers[call.id]).number;
  });
  if (sum(calls) !== count.left) return [];
  return [
    {
      label: say("The rest made their calls"),
      cells: rest.map(({ id }, index) => writeCell(line, id, calls[index])).join(),
    },
  ];
}

/**
 * With fewer tricks than players, naming each trick's winner takes fewer taps than giving counts.
 * @param {Line} line
 * @param {Question} question
 * @returns {{ trick: number, keys: Shortcut[] } | null}
 */
export function winnerKeys(line, question) {
  const count = countOf(line, question);
  if (
    !count ||
    !question.entry.foretoldBy ||
    count.total >= count.members.length ||
    count.left === 0
  )
    return null;
  const bySeat = [...count.members].sort((one, other) => Number(one.seat) - Number(other.seat));
  const keys = bySeat.map((winner) => {
    const cells = bySeat.map(({ id }) => {
      if (id === winner.id) return writeCell(line, id, Number(line.answers[id] ?? 0) + 1);
      return writeCell(line, id, count.left === 1 && !(id in line.answers) ? 0 : "");
    });
    return { label: line.playerName(winner), cells: cells.join() };
  });
  return { trick: count.total - count.left + 1, keys };
}
