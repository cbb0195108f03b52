// Reading and changing what people entered.
import { range } from "../core/numbers.js";

export const MAX_ROUNDS = 500;

/** @param {GameRecord} record @param {number} number @returns {Round} */
export const roundOf = (record, number) => ({
  answers: {},
  adjustments: {},
  replay: "",
  ...record.rounds[number - 1],
});

/**
 * A name that changes with a redeal or new seats.
 * @param {GameRecord} record
 * @param {number} number
 */
export const dealOf = (record, number) => `${record.seating}/${roundOf(record, number).replay}`;

/** @param {GameRecord} record @param {number} number @returns {Lineup} */
export function lineupOf({ players, rounds }, number) {
  const presence = players.map(() => "");
  const standIns = [...presence];
  for (const round of rounds.slice(0, number)) {
    Object.assign(presence, round.presence);
    Object.assign(standIns, round.standIns);
  }
  const holders = players.map((owner, seat) => standIns[seat] || owner);
  return { presence, holders, seats: range(players.length).filter((seat) => !presence[seat]) };
}

/**
 * @param {string} kind
 * @param {Rules} rules
 * @param {string[]} players
 * @param {number} dealer
 * @returns {GameRecord}
 */
export function newRecord(kind, rules, players, dealer) {
  const rounds = dealer === players.length - 1 ? [] : [{ dealer }];
  return { kind, rules, players, rounds, ended: false, minRounds: 0, newcomers: [], seating: "" };
}

/** The number of the last round that has anything entered in it. @param {GameRecord} record */
export const roundsStarted = ({ rounds }) =>
  rounds
    .map(({ answers, adjustments }) => Object.keys({ ...answers, ...adjustments }).length > 0)
    .lastIndexOf(true) + 1;

/**
 * The same entries, as if no round had been dealt again and the seats had last moved at `seating`.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export const dealtAfresh = (record, seating = "") => ({
  ...record,
  seating,
  rounds: record.rounds.map((round) => ({ ...round, replay: "" })),
});

/** @param {GameRecord} record @param {number} number @param {Round} round @returns {GameRecord} */
export function withRound(record, number, round) {
  const rounds = range(Math.max(record.rounds.length, number)).map(
    (index) => record.rounds[index] ?? {},
  );
  rounds[number - 1] = round;
  return { ...record, rounds };
}

/** An empty value erases an answer. @param {Answers} answers @param {Answers} values */
export const withValues = (answers, values) =>
  Object.fromEntries(Object.entries({ ...answers, ...values }).filter(([, value]) => value));

/** The ids under which two sets of answers differ. @param {Answers} one @param {Answers} other */
export const differences = (one, other) =>
  Object.keys({ ...one, ...other }).filter((id) => (one[id] || "") !== (other[id] || ""));

/** @param {GameRecord} record @param {Step} step @returns {GameRecord} */
export function apply(record, step) {
  if (step.kind === "record") return step.record;
  if (step.kind === "end") return { ...record, ended: true, unpaid: step.unpaid };
  if (step.kind === "reopen")
    return {
      ...record,
      ended: false,
      unpaid: false,
      minRounds: Math.max(record.minRounds, step.round),
    };
  const round = roundOf(record, step.round);
  if (step.kind === "answer") round.answers = withValues(round.answers, step.values);
  if (step.kind === "replay") Object.assign(round, { answers: {}, copied: false, replay: step.id });
  if (step.kind === "replay" && step.reseats) {
    const next = roundOf(record, step.round + 1);
    round.presence = { ...round.presence, ...next.presence };
    round.standIns = { ...round.standIns, ...next.standIns };
    round.adjustments = { ...round.adjustments, ...next.adjustments };
    return withRound({ ...record, rounds: record.rounds.slice(0, step.round) }, step.round, round);
  }
  if (step.kind === "adjust") {
    round.adjustments = { ...round.adjustments, [step.seat]: [step.points, step.note] };
    if (!step.points && !step.note) delete round.adjustments[step.seat];
  }
  return withRound(record, step.round, round);
}
