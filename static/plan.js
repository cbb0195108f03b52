// The server's plan of open questions, played forward by the taps that it has not yet seen.
// Nothing here scores or knows a game. scorebook/web/screen/plan.py writes the plan.
import { fill } from "./dom.js";

const isBlank = (round) => (question) => !(question.id in round.answers);

function keysOf(round, { asks }) {
  const entry = round.entries[asks];
  return (entry.unpacked ??= entry.keys.map(([value, label, number, barred, waits]) => ({ value, label, number, barred, waits })));
}

export const answerTo = (round, question) =>
  keysOf(round, question).find((key) => key.value === round.answers[question.id]);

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
      if (set(fields.round, fields.question, fields.value)) undo.push(fields);
    } else if (undo[undo.length - 1]?.id === fields.undo) {
      const step = undo.pop();
      if (!set(step.round, step.question, step.saw)) unknown = true;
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

export const inTurn = (round) => round.questions.find(isBlank(round));

// The questions that are answered, and the blanks whose turn has come.
export function answerable(round) {
  const first = missing(round);
  const before = round.questions.slice(0, round.questions.indexOf(first));
  return round.questions.filter(
    (question) => !isBlank(round)(question) || question.asks === first.asks || before.includes(question),
  );
}

export function inCell(round, seat) {
  const own = answerable(round).filter((question) => question.seat === seat || round.entries[question.asks].shared);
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
  if (bound === "at_most") return sum > total;
  return complete && (bound === "not" ? sum === total : sum < total);
}

// The hint and the keys for a question. A key that cannot be used says `why`.
export function padFor(round, question) {
  const keys = keysOf(round, question).map((key) => ({ ...key, why: key.barred }));
  const rule = ruleOf(round, question);
  if (!rule) return { hint: "", keys };
  const others = numbers(round, rule, question);
  const left = rule.total - add(others);
  const later = round.questions.slice(round.questions.map((each) => each.asks).lastIndexOf(question.asks) + 1);
  const played = !later.every(isBlank(round));
  const binds = rule.bound !== "at_least" && !(rule.bound === "not" && played);
  const last = others.length + 1 === rule.members.length || left === 0;
  for (const key of keys) {
    if (!key.why && binds && broken(rule, [...others, key.number])) {
      key.why = fill(rule.rule, { sum: add(others) + key.number });
    }
    key.offered = rule.bound === "exactly" && last && key.number === left;
  }
  return { hint: fill(rule.hint, { sum: add(others), left }), keys };
}
