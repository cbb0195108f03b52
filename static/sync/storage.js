// The games that this phone holds, in localStorage. If that fails they are kept in memory.
import { STORAGE_NAME } from "../core/book.js";

const PREFIX = `scorebook-2:${STORAGE_NAME}:`;
const MOST_SETTLED_GAMES = 10;
// Storage with less room than this, in characters, may fill up during a game.
const ROOM_FOR_A_GAME = 30000;

/** What each game was last read from, so that it is parsed once. @type {Map<string, { text: string | null, held: HeldGame | null }>} */
const parsed = new Map();
/** The games whose latest form could not be written. @type {Set<string>} */
const onlyInMemory = new Set();
/** @type {((isNews: boolean) => void)[]} */
const listeners = [];

/** `isNews` says that the server or another tab has spoken, and not this page's user. @param {(isNews: boolean) => void} listener */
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
const write = (key, text) => tryStorage(() => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key), true));

/** Another tab may have changed it. @param {string} uid */
function readAgain(uid) {
  const text = tryStorage(() => localStorage.getItem(PREFIX + uid));
  if (!onlyInMemory.has(uid) && parsed.get(uid)?.text !== text) parsed.set(uid, { text, held: tryStorage(() => JSON.parse(text ?? "null")) });
}

function readAll() {
  const keys = (tryStorage(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  for (const uid of [...parsed.keys(), ...keys.map((key) => key.slice(PREFIX.length))]) readAgain(uid);
}

/** @param {string} uid */
export const load = (uid) => parsed.get(uid)?.held ?? null;

/** Returns whether it will outlast the page. @param {string} uid @param {HeldGame | null} held */
export function save(uid, held) {
  const text = held && JSON.stringify(held);
  parsed.set(uid, { text, held });
  onlyInMemory.add(uid);
  let isKept = write(PREFIX + uid, text);
  if (!isKept) {
    forgetSettled(1, uid);
    isKept = write(PREFIX + uid, text);
  }
  if (isKept) onlyInMemory.delete(uid);
  return isKept;
}

/** @param {string} uid @param {(held: HeldGame) => Partial<HeldGame>} change */
export function update(uid, change) {
  readAgain(uid);
  const held = load(uid) ?? { state: null, queue: [], disputes: [], openedAt: Date.now() };
  return save(uid, { ...held, ...change(held) });
}

/** Every game, with the one that was opened longest ago first. */
export function heldGames() {
  const games = [...parsed].flatMap(([uid, { held }]) => (held ? [{ uid, held }] : []));
  return games.sort((one, other) => one.held.openedAt - other.held.openedAt);
}

/** Whether the book has all of it. @param {HeldGame} held */
export const isSettled = ({ start, queue, disputes }) => !start && !queue.length && !disputes.length;

/** Only games that the book has whole are ever forgotten. */
export function forgetSettled(keep = MOST_SETTLED_GAMES, except = "") {
  readAll();
  const settled = heldGames().filter(({ uid, held }) => uid !== except && isSettled(held)).reverse();
  for (const { uid } of settled.slice(keep)) {
    write(PREFIX + uid, null);
    parsed.delete(uid);
  }
}

/** Whether closing the page now would lose something. */
export const isAtRisk = () => heldGames().some(({ uid, held }) => onlyInMemory.has(uid) && !isSettled(held));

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
