// Comparing two whole versions of a game: the book's, and one that only this phone holds.
import { range } from "../core/numbers.js";
import { say } from "../core/words.js";
import { differences, roundOf, roundsStarted, withRound } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { keepsSides, moveRound, nameIn, seatsIn } from "../rules/seats.js";
import { tally } from "../rules/sheet.js";
import { adjustmentRow, paymentRow, rowsFor } from "./merge.js";

/**
 * Text that is the same for equal entries, whatever their order.
 * @param {unknown} value
 * @returns {string}
 */
function outline(value) {
  if (typeof value !== "object" || !value)
    return value === undefined || value === false ? "" : JSON.stringify(value);
  const parts = Object.entries(value).map(([name, each]) => [
    name,
    name === "replay" ? "" : outline(each),
  ]);
  return parts
    .filter(([, text]) => text)
    .map(([name, text]) => `${name}(${text})`)
    .sort()
    .join();
}

/** @param {GameRecord} one @param {GameRecord} other */
export function areSame(one, other) {
  const [first, second] = [one, other].map(({ rules, players, rounds, ended, unpaid, minRounds }) =>
    outline({ rules, players, rounds, ended, unpaid, minRounds }),
  );
  return first === second;
}

/**
 * Whether everyone of `from` is in `to`, with the same partner.
 * @param {GameRecord} from
 * @param {GameRecord} to
 */
const canMove = (from, to) =>
  !seatsIn(from, to).includes(-1) && keepsSides(to.kind, seatsIn(from, to));

/**
 * This phone's version, with its people called what the book calls them.
 * @param {GameRecord} own
 * @param {GameRecord} book
 * @returns {GameRecord}
 */
function namedAsIn(own, book) {
  const named = {
    ...own,
    players: own.players.map((name) => nameIn(own, book, name)),
    namesAsOf: book.namesAsOf,
    renames: book.renames,
  };
  return {
    ...named,
    rounds: own.rounds.map((_, index) => moveRound(roundOf(own, index + 1), own, named)),
  };
}

/**
 * `base`, with whatever `other` has that it lacks. `isWhole` says that no round was left out.
 * @param {GameRecord} base
 * @param {GameRecord} other
 */
function filledFrom(base, other) {
  if (!canMove(other, base)) return { record: base, isWhole: false };
  const [started, otherStarted] = [base, other].map(roundsStarted);
  let record = base.ended
    ? base
    : { ...base, minRounds: Math.max(base.minRounds, other.minRounds) };
  let isWhole = true;
  for (const index of range(base.ended ? started : otherStarted)) {
    const [ours, theirs] = [
      roundOf(base, index + 1),
      moveRound(roundOf(other, index + 1), other, base),
    ];
    const entries = {
      answers: { ...theirs.answers, ...ours.answers },
      adjustments: { ...theirs.adjustments, ...ours.adjustments },
    };
    const round = {
      ...(index < started ? {} : { ...theirs, dealer: undefined }),
      ...base.rounds[index],
      ...entries,
      replay: "",
    };
    if (outline(round) === outline(ours)) continue;
    const fuller = withRound(record, index + 1, round);
    if (!(attempt(() => tally(fuller)) instanceof Refusal)) record = fuller;
    else isWhole &&= index < started;
  }
  if (!base.ended && other.ended && otherStarted >= started)
    record = { ...record, ended: true, unpaid: other.unpaid };
  return { record, isWhole };
}

/** Where both have something, and it differs. @param {GameRecord} book @param {GameRecord} own */
function clashes(book, own) {
  if (!canMove(own, book) || !canMove(book, own))
    return [[say("Player"), book.players.join(", "), own.players.join(", ")]];
  const sheet = tally(book);
  const rules = differences(book.rules, own.rules);
  const rows = sheet.lines.flatMap((line) => {
    const { answers, adjustments } = moveRound(roundOf(own, line.number), own, book);
    const shared = Object.entries(answers).filter(([id]) => id in line.answers);
    const adjusted = range(book.players.length).filter(
      (seat) =>
        seat in adjustments &&
        seat in line.round.adjustments &&
        outline(adjustments[seat]) !== outline(line.round.adjustments[seat]),
    );
    return [
      ...rowsFor(line, line.answers, { ...line.answers, ...Object.fromEntries(shared) }),
      ...adjusted.map((seat) =>
        adjustmentRow(sheet, seat, line.round.adjustments[seat], adjustments[seat]),
      ),
    ].map(([name, ...values]) => [
      `${say("Round %(number)s", { number: line.number })}, ${name}`,
      ...values,
    ]);
  });
  if (rules.includes("stake")) rows.push([say("Stake"), book.rules.stake, own.rules.stake]);
  if (rules.some((name) => name !== "stake")) rows.push([say("Rules"), "", say("Other rules")]);
  const [reached, ownReached] = [book, own].map(roundsStarted);
  if (book.ended ? ownReached > reached : own.ended && reached > ownReached)
    rows.push([say("Rounds"), `${reached}`, `${ownReached}`]);
  if (
    (book.ended || own.ended) &&
    !sheet.playing &&
    !tally(own).playing &&
    !book.unpaid !== !own.unpaid
  )
    rows.push(paymentRow(book, own));
  return rows;
}

/** @param {GameRecord} book @param {GameRecord} held */
function compareAfresh(book, held) {
  const own = namedAsIn(held, book);
  const [ifBook, ifPhone] = [filledFrom(book, own), filledFrom(own, book).record];
  const lacks = (/** @type {number} */ number) => {
    const [ours, theirs] = [moveRound(roundOf(own, number), own, book), roundOf(book, number)];
    return (
      outline([
        { ...theirs.answers, ...ours.answers },
        { ...theirs.adjustments, ...ours.adjustments },
      ]) !== outline([theirs.answers, theirs.adjustments])
    );
  };
  return {
    /** What differs: its name, the book's value, and this phone's. */
    rows: clashes(book, own),
    /**
     * The game if the book is right where they differ. There is none if that would drop a round.
     */
    ifBook: ifBook.isWhole ? ifBook.record : null,
    ifPhone,
    /** Whether the book has all that the phone has. */
    isInBook: areSame(ifPhone, book),
    roundsLacking: range(roundsStarted(own))
      .map((index) => index + 1)
      .filter(lacks),
  };
}

/**
 * A notice is drawn at every tap.
 * @type {WeakMap<GameRecord, { book: GameRecord, outcome: ReturnType<typeof compareAfresh> }>}
 */
const comparisons = new WeakMap();

/** @param {GameRecord} book @param {GameRecord} own */
export function compareGames(book, own) {
  let known = comparisons.get(own);
  if (known?.book !== book)
    comparisons.set(own, (known = { book, outcome: compareAfresh(book, own) }));
  return known.outcome;
}
