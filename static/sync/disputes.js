// Changes that the server refused. They are set aside, and merged or put to the table.
import { say } from "../core/words.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { tally } from "../rules/sheet.js";
import { seatingOf, stamp, startGame } from "./changes.js";
import { currentGame, gameIn } from "./current.js";
import { review, tryChanges, withChanges } from "./merge.js";
import { load, save, update } from "./storage.js";

/**
 * @typedef {{ label: string, choose: () => unknown, draft?: { round: number, values: Answers }, told?: string }} Choice
 * @typedef {{ text: string, rows?: string[][], list?: string[], choices: Choice[] }} Decision
 */

// With more cells than this in dispute, the two may well be different games.
const MOST_SLIPS = 4;

/** The round whose answers a change is about, or 0. @param {Unsent} change */
const roundEntered = (change) => (["answer", "rewrite", "replay", "undo"].includes(change.kind) && "round" in change && change.round) || 0;

/**
 * Takes a refused change out of the queue, with the rest of its round, so that later rounds can go.
 * @param {string} uid @param {Unsent | undefined} refused @param {string} reason
 * @param {GameState} [state] What the server judged by. It has none if it refused the whole game.
 */
export function setAside(uid, refused, reason, state) {
  update(uid, ({ queue, disputes, own }) => {
    const round = refused && roundEntered(refused);
    if (state && !queue.some(({ id }) => id === refused?.id)) return {}; // It was undone meanwhile.
    const isFinal = !state || !refused || refused.kind === "restore" || (!state.deleted && Boolean(tryChanges(currentGame(state, []).sheet, [refused])));
    const isSameRound = (/** @type {Unsent} */ each) => round && roundEntered(each) === round && seatingOf(each) === seatingOf(refused);
    const changes = queue.filter((each) => isFinal || each.id === refused.id || isSameRound(each));
    return { queue: queue.filter((each) => !changes.includes(each)), disputes: [...disputes, { changes, own, reason, isFinal }] };
  });
}

/** @param {string} uid @param {Dispute[]} settled @param {AnyChange[]} [changes] */
function settle(uid, settled, changes = []) {
  update(uid, ({ queue, disputes }) => ({ queue: [...queue, ...changes.map(stamp)], disputes: disputes.filter((each) => !settled.includes(each)) }));
}

/** @param {Dispute} dispute */
const isOnlyUndo = ({ changes }) => changes.every(({ kind }) => kind === "undo");

/** The game must not end before its rounds are in. @param {Dispute} dispute @param {Dispute[]} all */
const endWaits = ({ changes }, all) => changes[0]?.kind === "end" && all.some((each) => each.changes.some(roundEntered));

/** Returns whether anything was merged. @param {string} uid @returns {boolean} */
export function mergeWhatFits(uid) {
  const held = load(uid);
  const game = held?.disputes.length && !held.disputes.some(({ isFinal }) => isFinal) && gameIn(held);
  if (!game || game.isDeleted) return false;
  const { sheet } = game;
  for (const dispute of held.disputes) {
    if (dispute.labels || isOnlyUndo(dispute) || endWaits(dispute, held.disputes)) continue;
    const { changes, isAhead } = review(sheet, dispute);
    /** @type {Change} */
    const reopen = { kind: "reopen", round: sheet.endedByRules ? sheet.scored.length + 1 : 0 };
    if (changes) settle(uid, [dispute], changes.map((each) => ({ at: dispute.changes[dispute.changes.length - 1].at, ...each })));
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
  const whole = own && withChanges(own, held.disputes.flatMap(({ changes }) => changes));
  return whole && attempt(() => tally(whole)) instanceof Refusal ? own : whole;
}

/** The rounds that wait on this phone for an earlier one to be finished. @param {HeldGame} held @param {Sheet} sheet */
export const disputesAhead = ({ disputes }, sheet) => disputes.filter((each) => !each.isFinal && !each.labels && (endWaits(each, disputes) || review(sheet, each).isAhead));

/** What the table has to decide about this game now, if anything. @param {string} uid @returns {Decision | null} */
export function decisionFor(uid) {
  const held = load(uid);
  const game = held?.disputes.length && gameIn(held);
  if (!game) return null;
  const { sheet } = game;
  const all = held.disputes;
  const discard = (/** @type {Dispute[]} */ disputes, label = say("Discard them")) => ({ label, choose: () => settle(uid, disputes) });
  const resend = (/** @type {Dispute} */ dispute, /** @type {string} */ label) => ({ label, choose: () => settle(uid, [dispute], dispute.changes) });
  const keepBoth = { label: say("Keep both, as two games"), choose: () => splitOff(uid, held), told: say("This phone’s version is now a game of its own.") };
  const cannotTake = (/** @type {Dispute} */ { reason }) => say("The book cannot take some scores from this phone. %(reason)s", { reason });

  const final = all.find(({ isFinal }) => isFinal);
  if (final) {
    const others = held.start ? [{ label: say("Discard them"), choose: () => save(uid, null) }] : [keepBoth, discard(all)];
    return { text: cannotTake(final), choices: [resend(final, say("Try again")), ...others] };
  }
  if (game.isDeleted) {
    const undos = all.filter((each) => isOnlyUndo(each) && !each.labels);
    const bringBack = { label: say("Bring it back"), choose: () => settle(uid, undos, [{ kind: "restore" }, ...undos.flatMap(({ changes }) => changes)]) };
    return { text: say("The game was deleted, but this phone has more scores for it."), choices: [bringBack, discard(all)] };
  }
  const ahead = disputesAhead(held, sheet);
  const dispute = all.find((each) => !ahead.includes(each));
  if (!dispute) {
    if (sheet.playing) return null;
    const playOn = () => update(uid, () => ({ disputes: all.map((each) => ({ ...each, playOn: true })) }));
    const text = say("The game is over in the book, but this phone played on.");
    return { text, choices: [{ label: say("Add this phone’s rounds"), choose: playOn }, keepBoth, discard(all)] };
  }
  if (isOnlyUndo(dispute)) return { text: dispute.reason, list: dispute.labels, choices: [discard([dispute], say("OK"))] };
  if (dispute.labels) return { text: dispute.reason, list: dispute.labels, choices: [resend(dispute, say("Send them")), discard([dispute])] };

  const { changes, versions } = review(sheet, dispute);
  if (changes) return null; // It is about to be merged.
  if (!versions) return { text: cannotTake(dispute), choices: [keepBoth, discard([dispute])] };
  const { round, rows, book, phone, draft } = versions;
  /** @type {Choice[]} */
  const choices = [{ label: say("Keep the book’s"), choose: () => settle(uid, [dispute], book) }];
  if (phone || draft) choices.push({ label: say("Use this phone’s"), choose: () => settle(uid, [dispute], phone), draft: draft && { round, values: draft } });
  if (!(phone || draft) || rows.length > MOST_SLIPS) choices.push(keepBoth);
  const text = say("Another phone entered round %(round)s differently. Which is right?", { round });
  return { text: phone || draft ? text : cannotTake(dispute), rows, choices };
}

/** @param {string} uid @param {HeldGame} held */
function splitOff(uid, held) {
  const own = /** @type {GameRecord} */ (ownRecord(held));
  const { title, date } = /** @type {GameState} */ (held.state);
  // A new game has had no redeal or change of seats.
  const record = { ...own, seating: "", rounds: own.rounds.map((round) => ({ ...round, replay: "" })) };
  startGame(record, { title, date, note: say("Another version of this game is also in the book.") });
  settle(uid, held.disputes);
}
