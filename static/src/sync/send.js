// Sending all of a book's unsent games and changes. A request may be repeated safely.
import { BOOK } from "../core/book.js";
import { ask } from "../core/request.js";
import { roundsStarted } from "../rules/record.js";
import { stamp, versionOf } from "./changes.js";
import { connection, isThere, setTrouble } from "./connection.js";
import { gameIn } from "./current.js";
import { mergeWhatFits, setAside } from "./disputes.js";
import { checkHeldGames, hear, hearOfLoss } from "./hear.js";
import { announceChange, heldGames, load, update } from "./storage.js";

const MOST_GAMES = 20;
const MOST_CHANGES = 400;
const RETRY = 1000;

/** @type {Promise<void> | null} */
let sending = null;
let retry = 0;

/** Resolves once everything is sent, or cannot be just now. */
export const send = () => (sending ??= sendAll().finally(() => (sending = null)));

/** Starting a request takes long enough on a slow phone to be worth doing after the paint. */
export const sendSoon = () => requestAnimationFrame(() => setTimeout(send, 10));

/**
 * A game as the server reads it.
 * @param {string} uid
 * @param {HeldGame} held
 * @param {Unsent[]} changes
 */
export function toSend(uid, { state, start }, changes) {
  return {
    uid,
    changes,
    start: start && {
      ...start,
      title: state?.title,
      gameName: state?.gameName,
      date: state?.date,
      note: state?.note,
      record: state?.record,
    },
  };
}

const waitingGames = () =>
  heldGames().filter(
    ({ held }) =>
      (held.start || held.queue.length) && !held.disputes.some(({ isFinal }) => isFinal),
  );

async function sendAll() {
  clearTimeout(retry);
  for (;;) {
    if (heldGames().filter(({ uid }) => mergeWhatFits(uid)).length) announceChange();
    if (!waitingGames().length) return;
    // Asking first keeps a tap from going out, and perhaps arriving, while it may still be undone.
    if (connection.trouble !== null || !navigator.onLine) await isThere();
    if (connection.trouble !== null || !(await sendSome())) break;
  }
  // A replaced key will never work again, and trying it counts against this address.
  if (!connection.join) retry = setTimeout(send, RETRY);
}

/** Resolves to whether the server took the request. */
async function sendSome() {
  let room = MOST_CHANGES;
  // A game goes before the one that followed it.
  const oldestFirst = waitingGames().sort(
    (one, other) => (one.held.start?.at ?? 0) - (other.held.start?.at ?? 0),
  );
  const games = oldestFirst.slice(0, MOST_GAMES).flatMap(({ uid, held }) => {
    if (!room) return [];
    /** @type {Unsent[]} */
    let changes = [];
    update(uid, ({ queue }) => {
      changes = queue.slice(0, room);
      for (const change of changes) change.tried = true;
      return {};
    });
    room -= changes.length;
    return [toSend(uid, held, changes)];
  });
  const had = games.map(({ uid }) => versionOf(uid));
  const reply = await ask(`${BOOK}sync`, { body: { now: Date.now(), games } });
  const isTaken = reply.status === 200;
  connection.notSaving = isTaken || reply.join ? "" : (reply.message ?? "");
  if (isTaken)
    games.forEach((game, index) =>
      takeReply(game.uid, game.changes, had[index], reply.games[index]),
    );
  setTrouble(reply.join ? reply.message : reply.status ? null : "", reply.join);
  announceChange();
  // A finished game may have moved the balances that this phone keeps.
  if (isTaken && games.some(({ uid }) => !gameIn(load(uid))?.sheet.playing)) checkHeldGames();
  return isTaken;
}

/**
 * @param {string} uid
 * @param {Unsent[]} sent
 * @param {number} had
 * @param {{ state?: GameState, taken: number, refusal?: string, differs?: boolean, missing?:
 *   boolean }} reply
 */
function takeReply(uid, sent, had, { state, taken, refusal, differs, missing }) {
  if (missing && load(uid)?.state) return hearOfLoss(uid);
  if (state) hear(state, had);
  const arrived = sent.slice(0, taken).map(({ id }) => id);
  update(uid, ({ queue }) => ({ queue: queue.filter(({ id }) => !arrived.includes(id)) }));
  if (state && state.uid !== uid) moveGame(uid, state.uid, differs);
  if (refusal) setAside(state?.uid ?? uid, sent[taken], refusal, state);
}

/**
 * Another phone kept the same game, so ours goes on as that one.
 * @param {string} uid
 * @param {string} movedTo
 * @param {boolean} [differs] Its seats, rules or entries are not ours, so our changes cannot simply
 *   follow.
 */
function moveGame(uid, movedTo, differs) {
  const ours = /** @type {HeldGame} */ (load(uid));
  const record = gameIn(ours)?.sheet.record;
  update(movedTo, ({ queue, disputes, own }) => {
    if (!differs)
      return { queue: [...queue, ...ours.queue], own: ours.own ?? own, next: ours.next };
    // No step has this id, so nothing but the table's choice can put our version in the book's
    // place.
    const whole =
      record && roundsStarted(record)
        ? [{ changes: [stamp({ kind: "replace", record, saw: "unseen" })], reason: "" }]
        : [];
    return { disputes: [...disputes, ...whole], next: ours.next };
  });
  update(uid, () => ({ state: null, start: undefined, queue: [], own: undefined, movedTo }));
}

addEventListener("online", send);
document.addEventListener("visibilitychange", send);
