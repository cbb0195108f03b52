// Changes that the server refused. They are set aside, and merged or put to the table.
import { say } from "../core/words.js";
import { dealtAfresh } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { tally } from "../rules/sheet.js";
import { gameNameOf, seatingOf, stamp, startGame } from "./changes.js";
import { currentGame, gameIn } from "./current.js";
import { replacement, review, tryChanges, withChanges } from "./merge.js";
import { load, save, update } from "./storage.js";
import { areSame, compareGames } from "./whole_games.js";

/**
 * @typedef {{ label: string, choose?: () => unknown, form?: string, draft?: { round: number,
 *   values: Answers }, told?: string }} Choice
 * @typedef {{ text: string, rows?: string[][], list?: string[], choices: Choice[] }} Decision
 */

// With more cells than this in dispute, the two may well be different games.
const MOST_SLIPS = 4;

/** The round whose answers a change is about, or 0. @param {Unsent} change */
const roundEntered = (change) =>
  (["answer", "rewrite", "replay", "undo"].includes(change.kind) &&
    "round" in change &&
    change.round) ||
  0;

/**
 * Takes a refused change out of the queue, with the rest of its round, so that later rounds can go.
 * @param {string} uid
 * @param {Unsent | undefined} refused
 * @param {string} reason
 * @param {GameState} [state] What the server judged by. It has none if it refused the whole game.
 */
export function setAside(uid, refused, reason, state) {
  update(uid, ({ start, queue, disputes, own }) => {
    // A game that was refused whole keeps its changes, and so stays on show as it was played.
    if (start) return { disputes: [{ changes: [], reason, isFinal: true }] };
    const round = refused && roundEntered(refused);
    if (state && !queue.some(({ id }) => id === refused?.id)) return {}; // It was undone meanwhile.
    const isFinal =
      !state ||
      !refused ||
      refused.kind === "restore" ||
      (!state.deleted && seemsToFit(currentGame(state, []), refused));
    const isSameRound = (/** @type {Unsent} */ each) =>
      round && roundEntered(each) === round && seatingOf(each) === seatingOf(refused);
    const changes = queue.filter((each) => isFinal || each.id === refused.id || isSameRound(each));
    return {
      queue: queue.filter((each) => !changes.includes(each)),
      disputes: [...disputes, { changes, own, reason, isFinal }],
    };
  });
}

/** @param {CurrentGame} game @param {Unsent} change */
const seemsToFit = (game, change) =>
  change.kind === "replace"
    ? change.saw === replacement(game, change.record).saw
    : Boolean(tryChanges(game.sheet, [change]));

/**
 * This phone's whole version of the game, if that is what is in dispute.
 * @param {Dispute} dispute
 */
const versionIn = ({ changes: [first] }) => (first?.kind === "replace" ? first : null);

/** @param {CurrentGame} game @param {GameRecord} record @returns {Replacement[]} */
const changesToMake = (game, record, wasLost = false) =>
  areSame(record, game.sheet.record) ? [] : [{ ...replacement(game, record), wasLost }];

/**
 * What the book has lost goes back only if the table says so.
 * @param {CurrentGame} game
 * @param {Replacement} version
 * @returns {import("./merge.js").Verdict}
 */
function reviewVersion(game, { record, wasLost }) {
  const { isInBook, rows, ifBook } = compareGames(game.sheet.record, record);
  if (isInBook) return { changes: [] };
  return wasLost || rows.length || !ifBook ? {} : { changes: changesToMake(game, ifBook) };
}

/** @param {string} uid @param {Dispute[]} settled @param {AnyChange[]} [changes] */
function settle(uid, settled, changes = []) {
  update(uid, ({ queue, disputes }) => ({
    queue: [...queue, ...changes.map(stamp)],
    disputes: disputes.filter((each) => !settled.includes(each)),
  }));
}

/** @param {Dispute} dispute */
const isOnlyUndo = ({ changes }) => changes.every(({ kind }) => kind === "undo");

/**
 * The game must not end before its rounds are in.
 * @param {Dispute} dispute
 * @param {Dispute[]} all
 */
const endWaits = ({ changes }, all) =>
  changes[0]?.kind === "end" && all.some((each) => each.changes.some(roundEntered));

/** Returns whether anything was merged. @param {string} uid @returns {boolean} */
export function mergeWhatFits(uid) {
  const held = load(uid);
  const game =
    held?.disputes.length && !held.disputes.some(({ isFinal }) => isFinal) && gameIn(held);
  if (!game || game.isDeleted) return false;
  const { sheet } = game;
  for (const dispute of held.disputes) {
    if (dispute.labels || isOnlyUndo(dispute) || endWaits(dispute, held.disputes)) continue;
    const version = versionIn(dispute);
    const { changes, isAhead } = version ? reviewVersion(game, version) : review(game, dispute);
    /** @type {Change} */
    const reopen = { kind: "reopen", round: sheet.endedByRules ? sheet.scored.length + 1 : 0 };
    if (changes)
      settle(
        uid,
        [dispute],
        changes.map((each) => ({ at: dispute.changes[dispute.changes.length - 1].at, ...each })),
      );
    else if (isAhead && dispute.playOn && !sheet.playing) settle(uid, [], [reopen]);
    else continue;
    mergeWhatFits(uid);
    return true;
  }
  return false;
}

/** The whole game as this phone had it. @param {HeldGame} held */
export function ownRecord(held) {
  const own = held.disputes[0]?.own ?? gameIn(held)?.sheet.record;
  const whole =
    own &&
    withChanges(
      own,
      held.disputes.flatMap(({ changes }) => changes),
    );
  return whole && attempt(() => tally(whole)) instanceof Refusal ? own : whole;
}

/**
 * The rounds that wait on this phone for an earlier one to be finished.
 * @param {HeldGame} held
 * @param {CurrentGame} game
 */
export const disputesAhead = ({ disputes }, game) =>
  disputes.filter(
    (each) =>
      !each.isFinal && !each.labels && (endWaits(each, disputes) || review(game, each).isAhead),
  );

/**
 * What the table has to decide about this game now, if anything.
 * @param {string} uid
 * @returns {Decision | null}
 */
export function decisionFor(uid) {
  const held = load(uid);
  const game = held?.disputes.length && gameIn(held);
  if (!game) return null;
  const { sheet } = game;
  const all = held.disputes;
  const discard = (/** @type {Dispute[]} */ disputes, label = say("Discard them")) => ({
    label,
    choose: () => settle(uid, disputes),
  });
  const resend = (/** @type {Dispute} */ dispute, /** @type {string} */ label) => ({
    label,
    choose: () => settle(uid, [dispute], dispute.changes),
  });
  const keepBoth = {
    label: say("Keep both, as two games"),
    choose: () => splitOff(uid, held),
    told: say("This phone’s version is now a game of its own."),
  };
  const cannotTake = (/** @type {Dispute} */ { reason }) =>
    say("The book cannot take some scores from this phone. %(reason)s", { reason });

  if (all.some(({ isMissing }) => isMissing)) {
    const choices = [
      { label: say("Put them back"), choose: () => startAgain(uid, held) },
      { label: say("Let them go"), choose: () => save(uid, null) },
    ];
    return {
      text: say("The book has lost this game. This phone still holds its scores."),
      choices,
    };
  }
  const final = all.find(({ isFinal }) => isFinal);
  if (final) {
    const others = held.start
      ? [
          { label: say("Change the names"), form: "names" },
          { label: say("Discard them"), choose: () => save(uid, null) },
        ]
      : [keepBoth, discard(all)];
    return { text: cannotTake(final), choices: [resend(final, say("Try again")), ...others] };
  }
  if (game.isDeleted) {
    const undos = all.filter((each) => isOnlyUndo(each) && !each.labels);
    const bringBack = {
      label: say("Bring it back"),
      choose: () =>
        settle(uid, undos, [{ kind: "restore" }, ...undos.flatMap(({ changes }) => changes)]),
    };
    return {
      text: say("The game was deleted, but this phone has more scores for it."),
      choices: [bringBack, discard(all)],
    };
  }
  const ahead = disputesAhead(held, game);
  const dispute = all.find((each) => !ahead.includes(each));
  if (!dispute) {
    if (sheet.playing) return null;
    const playOn = () =>
      update(uid, () => ({ disputes: all.map((each) => ({ ...each, playOn: true })) }));
    const text = say("The game is over in the book, but this phone played on.");
    return {
      text,
      choices: [{ label: say("Add this phone’s rounds"), choose: playOn }, keepBoth, discard(all)],
    };
  }
  const version = versionIn(dispute);
  if (version) return versionDecision(game, dispute, version, keepBoth);
  if (isOnlyUndo(dispute))
    return { text: dispute.reason, list: dispute.labels, choices: [discard([dispute], say("OK"))] };
  if (dispute.labels)
    return {
      text: dispute.reason,
      list: dispute.labels,
      choices: [resend(dispute, say("Send them")), discard([dispute])],
    };

  const { changes, versions } = review(game, dispute);
  if (changes) return null; // It is about to be merged.
  if (!versions) return { text: cannotTake(dispute), choices: [keepBoth, discard([dispute])] };
  const { round, rows, book, phone, draft } = versions;
  /** @type {Choice[]} */
  const choices = [{ label: say("Keep the book’s"), choose: () => settle(uid, [dispute], book) }];
  if (phone || draft)
    choices.push({
      label: say("Use this phone’s"),
      choose: () => settle(uid, [dispute], phone),
      draft: draft && { round, values: draft },
    });
  if (!(phone || draft) || rows.length > MOST_SLIPS) choices.push(keepBoth);
  const isEnd = dispute.changes[0].kind === "end" && !sheet.playing;
  const text = isEnd
    ? say("Another phone ended the game differently. Which is right?")
    : say("Another phone entered round %(round)s differently. Which is right?", { round });
  return { text: phone || draft ? text : cannotTake(dispute), rows, choices };
}

/**
 * @param {CurrentGame} game
 * @param {Dispute} dispute
 * @param {Replacement} version
 * @param {Choice} keepBoth
 * @returns {Decision | null}
 */
function versionDecision(game, dispute, version, keepBoth) {
  if (reviewVersion(game, version).changes) return null; // It is about to be merged.
  const { rows, ifBook, ifPhone, roundsLacking } = compareGames(game.sheet.record, version.record);
  /** @param {string} label @param {GameRecord} record */
  const take = (label, record) => ({
    label,
    choose: () => settle(game.state.uid, [dispute], changesToMake(game, record, version.wasLost)),
  });
  if (!version.wasLost) {
    const book = ifBook
      ? take(say("Keep the book’s"), ifBook)
      : take(say("Discard them"), game.sheet.record);
    return {
      text: say("Another phone kept this game too, but differently. Which is right?"),
      rows,
      choices: [book, take(say("Use this phone’s"), ifPhone), keepBoth],
    };
  }
  const rounds =
    roundsLacking.length > 3
      ? `${roundsLacking[0]}–${roundsLacking[roundsLacking.length - 1]}`
      : roundsLacking.join(", ");
  const text = rounds
    ? say("The book has lost scores that this phone still holds. Rounds: %(rounds)s.", { rounds })
    : say("The book has lost changes to this game that this phone still holds.");
  return {
    text,
    rows,
    choices: [take(say("Put them back"), ifPhone), take(say("Let them go"), game.sheet.record)],
  };
}

/** @param {string} uid @param {HeldGame} held */
function splitOff(uid, held) {
  const state = /** @type {GameState} */ (held.state);
  const about = {
    title: state.title,
    gameName: gameNameOf(state),
    date: state.date,
    note: say("Another version of this game is also in the book."),
  };
  startGame(dealtAfresh(/** @type {GameRecord} */ (ownRecord(held))), about);
  settle(uid, held.disputes);
}

/**
 * It keeps its id, so two phones that both put it back give the book one game.
 * @param {string} uid
 * @param {HeldGame} held
 */
function startAgain(uid, held) {
  const record = dealtAfresh(/** @type {GameRecord} */ (ownRecord(held)));
  const state = {
    .../** @type {GameState} */ (held.state),
    version: 0,
    deleted: false,
    newer: null,
    record,
    steps: [],
  };
  save(uid, {
    state,
    start: { at: held.openedAt },
    queue: [],
    disputes: [],
    openedAt: held.openedAt,
  });
}

/**
 * Sends a game that the book refused whole once more, with other names.
 * @param {string} uid
 * @param {string[]} players
 */
export function resendWithNames(uid, players) {
  update(uid, ({ state, own }) => ({
    state: state && { ...state, record: { ...state.record, players } },
    own: own && { ...own, players },
  }));
  const { disputes } = /** @type {HeldGame} */ (load(uid));
  settle(
    uid,
    disputes,
    disputes.flatMap(({ changes }) => changes),
  );
}
