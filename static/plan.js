// The server's plan of open questions, played forward by the taps that it has not yet seen.
// Nothing here scores or knows a game. scorebook/web/screen/plan.py writes the plan.
import { fill } from "./dom.js";
import { withMinus } from "./screen/digit_pad.js";
import { readCells } from "./screen/shortcuts.js";

const isBlank = (round) => (question) => !(question.id in round.answers);

function keysOf(round, { asks }) {
  const entry = round.entries[asks];
  return (entry.unpacked ??= entry.keys.map(([value, label, number, barred, waits]) => ({ value, label, number, barred, waits })));
}

// A score is typed, so it has no key of its own. Sums count it in tenths.
const typedKey = (value) => value && { value, label: withMinus(value), number: Math.round(value * 10) };

export function answerTo(round, question) {
  const keys = keysOf(round, question);
  const value = round.answers[question.id];
  return keys.length ? keys.find((key) => key.value === value) : typedKey(value);
}

// `round` is the round in play. It is missing where only the server can say what comes next.
export function playForward(plan, taps) {
  const rounds = plan.rounds.map((round) => ({ ...round, saved: round.answers, answers: { ...round.answers }, pending: new Set() }));
  const undo = [...plan.undo];
  let unknown = false;

  function set(number, id, value) {
    const round = rounds.find((each) => each.number === number);
    const question = round?.questions.find((each) => each.id === id);
    if (!question) return false;
    if (value) round.answers[id] = value;
    else delete round.answers[id];
    round.pending.add(id);
    return true;
  }

  for (const { fields } of taps) {
    if (!fields.undo) {
      // The server's view may have overtaken its reply to this very tap.
      if (undo.some((step) => step.id === fields.id)) continue;
      const cells = fields.cells ? readCells(fields.cells) : [{ id: fields.question, saw: fields.saw, value: fields.value }];
      if (cells.every(({ id, value }) => set(fields.round, id, value))) undo.push({ ...fields, cells });
    } else if (undo[undo.length - 1]?.id === fields.undo) {
      const step = undo.pop();
      if (!step.cells?.every(({ id, saw }) => set(step.round, id, saw))) unknown = true;
    }
  }
  const stop = rounds.find((round) => waits(round) || missing(round));
  return { rounds, undo, round: unknown || !stop || waits(stop) ? null : stop };
}

const missing = (round) => round.questions.filter(isBlank(round)).find((question) => !question.optional);

// Whether an unsaved answer changes which questions there are.
function waits(round) {
  const unsaved = round.questions.filter((question) => round.pending.has(question.id));
  return unsaved.some((question) => {
    const rule = ruleOf(round, question);
    const asksOfLowSum = rule?.bound === "at_least" && broken(rule, numbers(round, rule));
    const [now, before] = [round.answers, round.saved].map((answers) => answerTo({ ...round, answers }, question));
    return now?.waits || before?.waits || asksOfLowSum || round.questions.some((each) => round.entries[each.asks].confirms);
  });
}

const isAsked = (round) => (question) => !round.entries[question.asks].flag;

export const inTurn = (round) => round.questions.filter(isAsked(round)).find(isBlank(round));

// The questions that are answered, and the blanks whose turn has come.
export function answerable(round) {
  const first = missing(round);
  const before = round.questions.slice(0, round.questions.indexOf(first));
  return round.questions.filter(
    (question) => !isBlank(round)(question) || question.asks === first.asks || before.includes(question),
  );
}

export function inCell(round, seat) {
  const own = answerable(round).filter(isAsked(round)).filter((question) => question.seat === seat || round.entries[question.asks].shared);
  return own.find(isBlank(round)) ?? own[own.length - 1];
}

const ruleOf = (round, question) => round.sums.find((rule) => rule.members.includes(question.id));

const numbers = (round, rule, without) =>
  round.questions
    .filter((question) => question !== without && rule.members.includes(question.id) && !isBlank(round)(question))
    .map((question) => answerTo(round, question)?.number ?? 0);

const add = (list) => list.reduce((sum, number) => sum + number, 0);

function broken({ bound, total, members }, given) {
  const sum = add(given);
  const complete = given.length === members.length;
  if (bound === "exactly") return sum > total || (complete && sum !== total);
  if (bound === "balanced") return complete && sum !== total;
  if (bound === "at_most") return sum > total;
  return complete && (bound === "not" ? sum === total : sum < total);
}

const showSum = (rule, sum) => (rule.bound === "balanced" ? withMinus(String(sum / 10)) : sum);

// Why the rules about sums refuse a key, if they do.
function whyNot(round, question, key) {
  const later = round.questions.slice(round.questions.map((each) => each.asks).lastIndexOf(question.asks) + 1);
  const played = !later.every(isBlank(round));
  for (const rule of round.sums.filter(({ members }) => members.includes(question.id))) {
    const given = [...numbers(round, rule, question), key.number];
    const binds = rule.bound !== "at_least" && !(rule.bound.startsWith("not") && played);
    if (binds && broken(rule, given)) return fill(rule.rule, { sum: showSum(rule, add(given)) });
  }
  return "";
}

export function scoreKey(round, question, value) {
  const key = typedKey(value);
  return { ...key, why: whyNot(round, question, key) };
}

// The hint and the keys for a question. A key that cannot be used says `why`.
export function padFor(round, question) {
  const keys = keysOf(round, question).map((key) => ({ ...key, why: key.barred || whyNot(round, question, key) }));
  const rule = ruleOf(round, question);
  if (!rule) return { hint: "", keys, offeredScore: "" };
  const others = numbers(round, rule, question);
  const left = rule.total - add(others);
  const last = others.length + 1 === rule.members.length;
  for (const key of keys) key.offered = rule.bound === "exactly" && (last || left === 0) && key.number === left;
  const offeredScore = rule.bound === "balanced" && last ? String(left / 10) : "";
  return { hint: fill(rule.hint, { sum: showSum(rule, add(others)), left }), keys, offeredScore };
}
