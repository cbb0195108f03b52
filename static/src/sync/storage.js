// The games that this phone holds, in localStorage. If that fails they are kept in memory.
import { STORAGE_NAME } from "../core/book.js";
import { combineHeld, nothingHeld, readHeld } from "./read_held.js";

const PREFIX = `scorebook-2:${STORAGE_NAME}:`;
const MOST_SETTLED_GAMES = 10;
// Storage with less room than this, in characters, may fill up during a game.
const ROOM_FOR_A_GAME = 30000;

/**
 * Each game's text in storage, what that was read as, and what this page holds. The last two differ
 * only after a write has failed.
 * @type {Map<string, { text: string | null, stored: HeldGame | null, held: HeldGame | null }>}
 */
const parsed = new Map();
/** @type {((isNews: boolean) => void)[]} */
const listeners = [];

/**
 * `isNews` says that the server or another tab has spoken, and not this page's user.
 * @param {(isNews: boolean) => void} listener
 */
export const onChange = (listener) => listeners.push(listener);

export const announceChange = (isNews = true) => listeners.forEach((listener) => listener(isNews));

/**
 * Even reading localStorage throws where it is blocked.
 * @template Result
 * @param {() => Result} action
 */
export function tryStorage(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text */
const write = (key, text) =>
  tryStorage(() => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key), true));

/** Another tab may have changed it. @param {string} uid */
function readAgain(uid) {
  const text = tryStorage(() => localStorage.getItem(PREFIX + uid));
  const known = parsed.get(uid);
  if (known?.text === text) return;
  const stored = text === null ? null : readHeld(text);
  const unwritten = known && known.held !== known.stored && known.held;
  parsed.set(uid, {
    text,
    stored,
    held: unwritten && stored ? combineHeld(known.stored, unwritten, stored) : unwritten || stored,
  });
}

/** The rest of each stored key that begins so. @param {string} prefix */
export const keysAfter = (prefix) =>
  (tryStorage(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

function readAll() {
  for (const uid of [...parsed.keys(), ...keysAfter(PREFIX)]) readAgain(uid);
}

/** @param {string} uid */
export const load = (uid) => parsed.get(uid)?.held ?? null;

/** Returns whether it will outlast the page. @param {string} uid @param {HeldGame | null} held */
export function save(uid, held) {
  const text = held && JSON.stringify(held);
  let isKept = write(PREFIX + uid, text);
  if (!isKept) {
    forgetSettled(1, uid);
    isKept = write(PREFIX + uid, text);
  }
  parsed.set(
    uid,
    isKept ? { text, stored: held, held } : { text: null, stored: null, ...parsed.get(uid), held },
  );
  return isKept;
}

/** @param {string} uid @param {(held: HeldGame) => Partial<HeldGame>} change */
export function update(uid, change) {
  readAgain(uid);
  const held = load(uid) ?? nothingHeld();
  return save(uid, { ...held, ...change(held) });
}

/** Every game, with the one that was opened longest ago first. */
export function heldGames() {
  const games = [...parsed].flatMap(([uid, { held }]) => (held ? [{ uid, held }] : []));
  return games.sort((one, other) => one.held.openedAt - other.held.openedAt);
}

/** Whether the book has all of it. @param {HeldGame} held */
export const isSettled = ({ start, queue, disputes }) =>
  !start && !queue.length && !disputes.length;

/**
 * Only games that the book has whole are ever forgotten. A game whose version is after `upTo`
 * stays, since the balances on this phone do not have it yet.
 */
export function forgetSettled(keep = MOST_SETTLED_GAMES, except = "", upTo = Infinity) {
  readAll();
  const settled = heldGames()
    .filter(({ uid, held }) => uid !== except && isSettled(held))
    .reverse();
  for (const { uid, held } of settled.slice(keep)) {
    if ((held.state?.version ?? 0) > upTo) continue;
    write(PREFIX + uid, null);
    parsed.delete(uid);
  }
}

/** Whether closing the page now would lose something. */
export const isAtRisk = () =>
  [...parsed.values()].some(({ stored, held }) => held && held !== stored && !isSettled(held));

export function hasRoom() {
  const fits = write("scorebook-room", " ".repeat(ROOM_FOR_A_GAME));
  write("scorebook-room", null);
  return Boolean(fits);
}

function catchUp() {
  readAll();
  announceChange();
}

readAll();
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && catchUp());
// A page that was put aside may have missed those events.
document.addEventListener("visibilitychange", catchUp);
addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
