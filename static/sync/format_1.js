// Taking over the taps that format 1's scripts left unsent on this phone.
import { BOOK_NUMBER } from "../core/book.js";
import { say } from "../core/words.js";
import { tryStorage, update } from "./storage.js";

const OLD_PREFIX = `scorebook:${BOOK_NUMBER}:`;

/**
 * @typedef {{ fields: Record<string, any>, label: string }} Tap
 * @typedef {{ taps: Tap[], refused: { label: string, reason: string }[], held: boolean }} Outbox
 */

/** Format 1 kept no time, and named a deal by its place in the log. @param {Tap} tap @returns {Unsent} */
function changeOf({ fields: { id, undo, round, deal, question, saw, value } }) {
  const sent = { id, at: Date.now(), tried: true };
  if (undo) return { ...sent, kind: "undo", change: undo };
  return { ...sent, kind: "answer", round, deal: deal || "/", values: { [question]: value }, saw: { [question]: saw } };
}

export function takeOverOldTaps() {
  for (const key of tryStorage(() => Object.keys(localStorage)) ?? []) {
    /** @type {Outbox | null} */
    const outbox = key.startsWith(OLD_PREFIX) ? tryStorage(() => JSON.parse(localStorage[key])) : null;
    if (!outbox) continue;
    const { taps, refused, held } = outbox;
    const [free, waiting] = held ? [[], taps] : [taps, []];
    const reason = refused.map(({ label, reason }) => say("Not saved: %(value)s. %(reason)s", { value: label, reason })).join(" ");
    const told = refused.length ? [{ changes: waiting.map(changeOf), labels: waiting.map(({ label }) => label), reason }] : [];
    const isKept = update(key.slice(OLD_PREFIX.length), ({ queue, disputes }) => ({ queue: [...queue, ...free.map(changeOf)], disputes: [...disputes, ...told] }));
    if (isKept) localStorage.removeItem(key);
  }
}
