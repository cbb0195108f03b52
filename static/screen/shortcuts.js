// Keys that enter several cells with one tap. scorebook/web/screen/shortcuts.py draws the same
// ones for pages without scripts, apart from the keys for a trick's winner.

/**
 * @typedef {{ id: string, asks: string, seat: number | null, player: string }} Question
 * @typedef {{ label: string, flag: boolean, foretoldBy: string | null, keys: [string, string, number][] }} Entry
 * @typedef {{ members: string[], bound: string, total: number }} SumRule
 * @typedef {{ answers: Record<string, string>, questions: Question[], entries: Record<string, Entry>, sums: SumRule[] }} Round
 * @typedef {{ label: string, cells: string, pressed?: boolean }} Shortcut
 */

/** A tap's cells travel as question:old:new. With no new value, the cell must only be as seen. */
const cell = (/** @type {Round} */ round, /** @type {string} */ id, /** @type {string | number} */ value) =>
  `${id}:${round.answers[id] ?? ""}:${value}`;

/** @param {string} text */
export const readCells = (text) =>
  text.split(",").map((each) => each.split(":")).filter(([, , value]) => value).map(([id, saw, value]) => ({ id, saw, value }));

/** How many are still to be counted under this question's exact total. @param {Round} round @param {Question} question */
function countOf(round, question) {
  const rule = round.sums.find(({ members, bound }) => bound === "exactly" && members.includes(question.id));
  if (!rule) return null;
  const members = round.questions.filter(({ id }) => rule.members.includes(id));
  const counted = members.reduce((sum, { id }) => sum + Number(round.answers[id] ?? 0), 0);
  return { members, total: rule.total, left: rule.total - counted };
}

/**
 * @param {Round} round
 * @param {Question} question
 * @param {Record<string, string>} words
 * @returns {Shortcut[]}
 */
export function shortcutsFor(round, question, words) {
  return [...flagKeys(round, question), ...restKeys(round, question, words)];
}

/** @param {Round} round @param {Question} question */
function flagKeys(round, question) {
  const before = round.questions.slice(0, round.questions.indexOf(question)).filter(({ seat }) => seat === question.seat);
  const flag = before.pop();
  if (!flag || !round.entries[flag.asks].flag) return [];
  const pressed = round.answers[flag.id] === "yes";
  return [{ label: round.entries[flag.asks].label, cells: cell(round, flag.id, pressed ? "no" : "yes"), pressed }];
}

/** @param {Round} round @param {Question} question @param {Record<string, string>} words */
function restKeys(round, question, words) {
  const count = countOf(round, question);
  const rest = count?.members.filter(({ id }) => !(id in round.answers)) ?? [];
  if (!count || rest.length < 2) return [];
  if (count.left === 0) return [{ label: words.restNone, cells: rest.map(({ id }) => cell(round, id, 0)).join() }];
  const earlier = round.entries[question.asks].foretoldBy;
  if (!earlier) return [];
  const calls = rest.map(({ seat }) => round.entries[earlier].keys.find(([value]) => value === round.answers[`${earlier}.${seat}`])?.[2] ?? 0);
  if (calls.reduce((sum, call) => sum + call) !== count.left) return [];
  return [{ label: words.restMade, cells: rest.map(({ id }, index) => cell(round, id, calls[index])).join() }];
}

/**
 * With fewer tricks than players, naming each trick's winner takes fewer taps than giving counts.
 * @param {Round} round
 * @param {Question} question
 * @returns {{ trick: number, keys: Shortcut[] } | null}
 */
export function winnerKeys(round, question) {
  const count = countOf(round, question);
  if (!count || !round.entries[question.asks].foretoldBy || count.total >= count.members.length || count.left === 0) return null;
  const bySeat = [...count.members].sort((one, other) => Number(one.seat) - Number(other.seat));
  const keys = bySeat.map((winner) => {
    const cells = bySeat.map(({ id }) => {
      if (id === winner.id) return cell(round, id, Number(round.answers[id] ?? 0) + 1);
      return cell(round, id, count.left === 1 && !(id in round.answers) ? 0 : "");
    });
    return { label: winner.player, cells: cells.join() };
  });
  return { trick: count.total - count.left + 1, keys };
}
