// Sending all of a book's unsent games and changes. A request may be repeated safely.
import { BOOK } from "../core/book.js";
import { ask } from "../core/request.js";
import { hear, versionOf } from "./changes.js";
import { connection, isThere, setTrouble } from "./connection.js";
import { mergeWhatFits, setAside } from "./disputes.js";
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

/** A game as the server reads it. @param {string} uid @param {HeldGame} held @param {Unsent[]} changes */
export function toSend(uid, { state, start }, changes) {
  return { uid, changes, start: start && { ...start, title: state?.title, date: state?.date, note: state?.note, record: state?.record } };
}

const waitingGames = () => heldGames().filter(({ held }) => (held.start || held.queue.length) && !held.disputes.some(({ isFinal }) => isFinal));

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
  const oldestFirst = waitingGames().sort((one, other) => (one.held.start?.at ?? 0) - (other.held.start?.at ?? 0));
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
  if (isTaken) games.forEach((game, index) => takeReply(game.uid, game.changes, had[index], reply.games[index]));
  setTrouble(reply.join ? reply.message : reply.status ? null : "", reply.join);
  announceChange();
  return isTaken;
}

/** @param {string} uid @param {Unsent[]} sent @param {number} had @param {{ state?: GameState, taken: number, refusal?: string }} reply */
function takeReply(uid, sent, had, { state, taken, refusal }) {
  const arrived = sent.slice(0, taken).map(({ id }) => id);
  update(uid, ({ queue }) => ({ queue: queue.filter(({ id }) => !arrived.includes(id)) }));
  if (state) hear(state, had);
  if (state && state.uid !== uid) moveGame(uid, state.uid);
  if (refusal) setAside(state?.uid ?? uid, sent[taken], refusal, state);
}

/** Another phone had begun the same game, so ours goes on as that one. @param {string} uid @param {string} movedTo */
function moveGame(uid, movedTo) {
  const { queue = [], own, next } = load(uid) ?? {};
  update(movedTo, (held) => ({ queue: [...held.queue, ...queue], own: own ?? held.own, next }));
  update(uid, () => ({ state: null, start: undefined, queue: [], movedTo }));
}

addEventListener("online", send);
document.addEventListener("visibilitychange", send);
