// Whether the server can be reached, as far as this page knows.
import { BOOK } from "../core/book.js";
import { isOfflinePage } from "../core/page.js";
import { ask } from "../core/request.js";
import { announceChange } from "./storage.js";

// The server pings an open game every five seconds.
const TRUSTED_FOR = 6000;

export const connection = {
  /**
   * It is null while all is well, "" if the server cannot be reached, or the server's reason.
   * @type {string | null}
   */
  trouble: null,
  /** The Join page, once this book's key has been replaced. */
  join: "",
  /** Why a server that is in reach is not saving, as when its disk is full. */
  notSaving: "",
};
// The offline page comes from the browser's cache, so its arrival proves nothing.
let heardAt = isOfflinePage ? -Infinity : 0;

/** @param {string | null} trouble */
export function setTrouble(trouble, join = "") {
  if (trouble === null) heardAt = performance.now();
  if (trouble === connection.trouble) return;
  Object.assign(connection, { trouble, join });
  announceChange();
}

export const isSurelyThere = () =>
  navigator.onLine && connection.trouble === null && performance.now() - heardAt < TRUSTED_FOR;

/** Asks the server, and resolves to whether it answered. */
export async function isThere() {
  const reply = await ask(`${BOOK}live`, { timeout: 2500 });
  setTrouble(reply.status === 204 ? null : (reply.message ?? ""), reply.join);
  return reply.status !== 0;
}
