// Changing what this phone holds. Nothing here waits for the server.
import { today } from "../core/dates.js";
import { GAMES } from "../rules/games/catalogue.js";
import { dealOf, roundOf } from "../rules/record.js";
import { gameIn } from "./current.js";
import { load, update } from "./storage.js";

/** @param {number} length */
const randomId = (length) =>
  [...crypto.getRandomValues(new Uint8Array(length))]
    .map((byte) => "0123456789abcdefghjkmnpqrstvwxyz"[byte % 32])
    .join("");

/**
 * Gives a change its id and time, unless it has them.
 * @template {AnyChange} Kind
 * @param {Kind} change
 */
export const stamp = (change) => ({ id: randomId(12), at: Date.now(), ...change });

/**
 * Returns the game's id.
 * @param {GameRecord} record
 * @param {{ gameName?: string, title?: string, note?: string, date?: string, colours?:
 *   GameState["colours"], follows?: string, seen?: number }} about
 */
export function startGame(
  record,
  { gameName = "", title = gameName, note = "", date = today(), colours, follows, seen },
) {
  const uid = `g${randomId(13)}`;
  const state = {
    uid,
    version: 0,
    title,
    gameName,
    date,
    note,
    deleted: false,
    newer: null,
    colours,
    record,
    steps: [],
  };
  update(uid, () => ({ state, start: { at: Date.now(), follows, seen } }));
  return uid;
}

/** @param {string} uid */
export const versionOf = (uid) => load(uid)?.state?.version ?? 0;

/** Which game of points it is. Format 2 kept that as its title. @param {GameState} state */
export const gameNameOf = ({ gameName, title, record }) =>
  gameName ?? (GAMES[record.kind].takesAName ? title : "");

/** The id of the seating that a change to a round was made in. @param {Unsent} change */
export const seatingOf = (change) =>
  "deal" in change ? String(change.deal).split("/")[0] : undefined;

/** @param {string} uid @param {(queue: Unsent[]) => Unsent[]} change */
function changeQueue(uid, change) {
  update(uid, (held) => {
    const queue = change(held.queue);
    // Changes that were made before the seats moved can only be read by the old seats.
    const { own } = held;
    const now = gameIn({ ...held, queue })?.sheet.record;
    const isNeeded =
      own?.seating !== now?.seating && queue.some((each) => seatingOf(each) === own?.seating);
    return { queue, own: own && isNeeded ? own : now };
  });
}

/** @param {string} uid @param {Unsent} change */
export const addChange = (uid, change) => changeQueue(uid, (queue) => [...queue, change]);

/**
 * Takes back a game's last step. One that has not been sent never is.
 * @param {string} uid
 * @param {Step} step
 * @param {GameRecord} before
 */
export function undoStep(uid, step, before) {
  /** @type {UndoChange} */
  const undo = { kind: "undo", change: step.id };
  if (step.kind === "answer") {
    const { answers } = roundOf(before, step.round);
    const values = Object.fromEntries(
      Object.keys(step.values).map((id) => [id, answers[id] ?? ""]),
    );
    Object.assign(undo, {
      round: step.round,
      deal: dealOf(before, step.round),
      values,
      saw: step.values,
    });
  }
  changeQueue(uid, (queue) => {
    const queued = queue.find(({ id }) => id === step.id);
    const rest = queue.filter((each) => each !== queued);
    if (!queued) return [...rest, stamp(undo)];
    // If it may have arrived, the server is told only its id.
    return queued.tried ? [...rest, stamp({ kind: "undo", change: step.id })] : rest;
  });
}
