// Comparing refused changes with the book's game. Where nothing differs, they merge.
import { say } from "../core/words.js";
import { apply, dealOf, differences, lineupOf, roundOf, withValues } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { keepsSides, moveAnswers, seatsIn } from "../rules/seats.js";
import { tally } from "../rules/sheet.js";
import { validate } from "../rules/validate.js";

/**
 * What can be done with a dispute. With none of these, it cannot be put into this game at all.
 * @typedef {object} Verdict
 * @property {AnyChange[]} [changes] Making these settles it, with nothing to ask.
 * @property {boolean} [isAhead] The book's game has not got that far.
 * @property {Versions} [versions] The table must choose.
 *
 * @typedef {object} Versions
 * @property {number} round
 * @property {string[][]} rows What differs: its name, the book's value, and this phone's.
 * @property {AnyChange[]} book The changes to make if the book is right.
 * @property {AnyChange[]} [phone] The changes to make if this phone is right.
 * @property {Answers} [draft] In place of those, a correction that still needs another cell.
 */

/**
 * The phone's own game, with these changes made whether or not they fit.
 * @param {GameRecord} own
 * @param {Unsent[]} changes
 */
export function withChanges(own, changes) {
  return changes.reduce((record, change) => {
    if (change.kind === "restore") return record;
    if (change.kind === "replace") return change.record;
    if (change.kind === "undo")
      return change.round && change.values
        ? apply(record, { id: "", kind: "answer", round: change.round, values: change.values })
        : record;
    if (change.kind !== "rewrite") return apply(record, change);
    const values = Object.fromEntries(
      differences(change.saw, change.answers).map((id) => [id, change.answers[id] ?? ""]),
    );
    return apply(record, { ...change, kind: "answer", values });
  }, own);
}

/**
 * The sheet after these changes, or null if one of them is refused.
 * @param {Sheet} sheet
 * @param {AnyChange[]} changes
 */
export function tryChanges(sheet, changes) {
  for (const change of changes) {
    if (change.kind === "undo" || change.kind === "restore") return null;
    const made = attempt(() => validate(sheet, change));
    if (made instanceof Refusal) return null;
    if (made) sheet = tally(made.record);
  }
  return sheet;
}

/** @param {CurrentGame} game @param {Dispute} dispute @returns {Verdict} */
export function review(game, { changes, own = game.sheet.record }) {
  const { sheet } = game;
  if (tryChanges(sheet, changes)) return { changes };
  const [first] = changes;
  if (first.kind === "reopen") return { isAhead: true };
  if (first.kind === "end") return reviewEnd(game, first);
  if (first.kind === "restore" || first.kind === "replace" || !first.round) return {};
  const line = sheet.lines[first.round - 1];
  if (!line || !(line.result || line === sheet.playing)) return { isAhead: true };

  const [seating, replay] = String(first.deal).split("/");
  if (own.seating !== seating && typeof first.deal === "string") {
    if (seating !== sheet.record.seating) return {};
    own = sheet.record;
  }
  const seatNow =
    seating === sheet.record.seating ? [...own.players.keys()] : seatsIn(own, sheet.record);
  if (first.kind === "adjust") return reviewAdjustment(sheet, first, seatNow[first.seat]);
  const played = lineupOf(own, line.number).seats.map((seat) => seatNow[seat]);
  const isBySide = line.questions.some(({ entry }) => entry.scope === "side");
  if (
    (isBySide && !keepsSides(own.kind, seatNow)) ||
    played.length !== line.deal.seats.length ||
    played.some((seat) => !line.deal.seats.includes(seat))
  )
    return {};

  const move = (/** @type {Answers} */ answers) => moveAnswers(sheet.game, answers, seatNow);
  const ours = move(roundOf(withChanges(own, changes), line.number).answers);
  const isSameDeal =
    changes.some(({ kind }) => kind === "replay") === (replay !== line.round.replay);
  return isSameDeal
    ? reviewRound(sheet, line, ours, move(firstSeen(changes)), changes)
    : reviewRedeal(sheet, line, ours);
}

/**
 * @param {Sheet} sheet
 * @param {Change & { kind: "adjust" }} change
 * @param {number} seat
 * @returns {Verdict}
 */
function reviewAdjustment(sheet, { round, points, note, saw }, seat) {
  if (seat < 0) return {};
  const [theirs, theirNote] = roundOf(sheet.record, round).adjustments[seat] ?? [0, ""];
  /** @type {Change[]} */
  const phone = [
    { kind: "adjust", round, deal: dealOf(sheet.record, round), seat, points, note, saw: theirs },
  ];
  if (theirs === saw || (theirs === points && theirNote === note)) return { changes: phone };
  return {
    versions: {
      round,
      rows: [adjustmentRow(sheet, seat, [theirs, theirNote], [points, note])],
      book: [],
      phone,
    },
  };
}

/** @param {Sheet} sheet @param {number} seat @param {[number, string][]} versions */
export const adjustmentRow = (sheet, seat, ...versions) => [
  `${sheet.record.players[seat]}, ${say("Penalty or bonus")}`,
  ...versions.map(([points, note]) => `${sheet.formatScore(points)} ${note}`.trim()),
];

/** @param {{ unpaid?: boolean }[]} versions */
export const paymentRow = (...versions) => [
  say("Stake"),
  ...versions.map(({ unpaid }) => (unpaid ? say("Nobody pays") : say("The losers pay"))),
];

/** @param {CurrentGame} game @param {Change & { kind: "end" }} end @returns {Verdict} */
function reviewEnd(game, { round, unpaid = false }) {
  const { playing, record } = game.sheet;
  if (playing) {
    const rows = [
      [
        say("Round %(number)s", { number: round }),
        say("In play, round %(number)s", { number: playing.number }),
        say("Ended early"),
      ],
    ];
    return {
      versions: { round, rows, book: [], phone: [{ kind: "end", round: playing.number, unpaid }] },
    };
  }
  if (!unpaid === !record.unpaid) return { changes: [] };
  return {
    versions: {
      round,
      rows: [paymentRow(record, { unpaid })],
      book: [],
      phone: [replacement(game, { ...record, ended: true, unpaid })],
    },
  };
}

/**
 * The change that gives a game this record.
 * @param {CurrentGame} game
 * @param {GameRecord} record
 * @returns {Replacement}
 */
export const replacement = ({ history }, record) => ({
  kind: "replace",
  record,
  saw: history[history.length - 1].step?.id ?? "",
});

/**
 * What the phone saw in each cell that it changed or relied on, since it last dealt again.
 * @param {Unsent[]} changes
 */
function firstSeen(changes) {
  /** @type {Answers} */
  let seen = {};
  for (const change of changes) {
    if (change.kind === "replay") seen = {};
    if (change.kind !== "answer" && change.kind !== "undo" && change.kind !== "rewrite") continue;
    const ids =
      change.kind === "rewrite"
        ? differences(change.saw, change.answers)
        : Object.keys({ ...change.values, ...change.saw });
    for (const id of ids) seen[id] ??= change.saw?.[id] ?? "";
  }
  return seen;
}

/** @param {Sheet} sheet @param {Line} line @param {Answers} answers @returns {Change[]} */
const rewrite = (sheet, { number, round }, answers) =>
  differences(answers, round.answers).length
    ? [
        {
          kind: "rewrite",
          round: number,
          deal: dealOf(sheet.record, number),
          answers,
          saw: round.answers,
        },
      ]
    : [];

/**
 * One side dealt the round again and the other did not, so no cell can be taken from both.
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {Answers} ours
 * @returns {Verdict}
 */
function reviewRedeal(sheet, line, ours) {
  const phone = rewrite(sheet, line, ours);
  if (!phone.length) return { changes: [] };
  return {
    versions: {
      round: line.number,
      rows: rowsFor(line, line.round.answers, ours),
      book: [],
      phone: tryChanges(sheet, phone) ? phone : undefined,
    },
  };
}

/**
 * Either choice keeps as much of the other version as still fits.
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {Answers} ours
 * @param {Answers} seen
 * @param {Unsent[]} changes
 * @returns {Verdict}
 */
function reviewRound(sheet, line, ours, seen, changes) {
  const book = line.round.answers;
  const withOurs = (/** @type {string[]} */ ids) =>
    withValues(book, Object.fromEntries(ids.map((id) => [id, ours[id] ?? ""])));
  // A round that is complete must stay so.
  const fits = (/** @type {Answers} */ answers) => {
    const after = tryChanges(sheet, rewrite(sheet, line, answers));
    return after && (!line.result || after.lines[line.number - 1]?.result);
  };
  const changed = Object.keys(seen).filter((id) => (book[id] ?? "") !== (ours[id] ?? ""));
  const clashing = changed.filter((id) => (book[id] ?? "") !== seen[id]);
  const merged = withOurs(changed);
  if (!clashing.length && fits(merged)) return { changes: rewrite(sheet, line, merged) };

  // Counts that were built up a trick at a time cannot be mixed, or a trick would count twice.
  const byWinner = changes.some(
    (each) => each.kind === "answer" && Object.keys(each.saw).some((id) => !(id in each.values)),
  );
  const order = (/** @type {string} */ id) =>
    sheet.game.entries.findIndex(({ name }) => name === id.split(".")[0]);
  let ifBook = book;
  for (let entry = 0; entry < sheet.game.entries.length - Number(byWinner); entry++) {
    const filled = withOurs(changed.filter((id) => !clashing.includes(id) && order(id) <= entry));
    if (fits(filled)) ifBook = filled;
  }
  const ifPhone = [merged, { ...book, ...ours }, ours].find(
    (each) => fits(each) && differences(each, ifBook).length,
  );
  const draft = Object.fromEntries(
    changed.filter((id) => ours[id] && line.question(id)).map((id) => [id, ours[id]]),
  );
  return {
    versions: {
      round: line.number,
      rows: rowsFor(line, ifBook, ifPhone ?? merged),
      book: rewrite(sheet, line, ifBook),
      phone: ifPhone && rewrite(sheet, line, ifPhone),
      draft: !ifPhone && line.result && Object.keys(draft).length ? draft : undefined,
    },
  };
}

/** @param {Line} line @param {Answers} book @param {Answers} ours */
export function rowsFor(line, book, ours) {
  const differing = differences(book, ours);
  const questions = new Map(
    [book, ours]
      .flatMap((answers) => line.withAnswers(answers).questions)
      .map((each) => [each.id, each]),
  );
  return [...questions.values()]
    .filter(({ id }) => differing.includes(id))
    .map((question) => {
      const label = (/** @type {string | undefined} */ value) =>
        question.keys.find((key) => key.value === value)?.label ?? value ?? "–";
      return [
        [line.playerName(question), question.entry.label].filter(Boolean).join(", "),
        label(book[question.id]),
        label(ours[question.id]),
      ];
    });
}
