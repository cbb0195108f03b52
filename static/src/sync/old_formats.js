// Taking over what the scripts of formats 1 and 2 stored on this phone.
import { BOOK_NUMBER, OLD_STORAGE_NAME } from "../core/book.js";
import { say } from "../core/words.js";
import { combineHeld, readHeld, unreadablePart } from "./read_held.js";
import { keysAfter, tryStorage, update } from "./storage.js";

/**
 * @typedef {{ fields: Record<string, any>, label: string }} Tap
 * @typedef {{ taps: Tap[], refused: { label: string, reason: string }[], held: boolean }} Outbox
 */

/**
 * Format 1 kept no time, and named a deal by its place in the log.
 * @param {Tap} tap
 * @returns {Unsent}
 */
function changeOf({ fields: { id, undo, round, deal, question, saw, value } }) {
  const sent = { id, at: Date.now(), tried: true };
  if (undo) return { ...sent, kind: "undo", change: undo };
  return {
    ...sent,
    kind: "answer",
    round,
    deal: deal || "/",
    values: { [question]: value },
    saw: { [question]: saw },
  };
}

/** @param {Outbox} outbox */
function readOutbox({ taps, refused, held }) {
  const [free, waiting] = held ? [[], taps] : [taps, []];
  const reason = refused
    .map(({ label, reason }) => say("Not saved: %(value)s. %(reason)s", { value: label, reason }))
    .join(" ");
  const disputes = refused.length
    ? [{ changes: waiting.map(changeOf), labels: waiting.map(({ label }) => label), reason }]
    : [];
  return { queue: free.map(changeOf), disputes };
}

/** @param {string} prefix @param {(text: string, held: HeldGame) => Partial<HeldGame>} add */
function takeOver(prefix, add) {
  for (const uid of keysAfter(prefix)) {
    const text = localStorage[prefix + uid];
    // Storage may have no room for both.
    localStorage.removeItem(prefix + uid);
    if (!update(uid, (held) => add(text, held)))
      tryStorage(() => localStorage.setItem(prefix + uid, text));
  }
}

export function takeOverOldStorage() {
  if (!OLD_STORAGE_NAME) return;
  takeOver(`scorebook-2:${OLD_STORAGE_NAME}:`, (text, held) =>
    combineHeld(null, held, readHeld(text)),
  );
  takeOver(`scorebook:${BOOK_NUMBER}:`, (text, held) => {
    const { queue, disputes } = tryStorage(() => readOutbox(JSON.parse(text))) ?? {
      queue: [],
      disputes: [unreadablePart()],
    };
    return { queue: [...held.queue, ...queue], disputes: [...held.disputes, ...disputes] };
  });
}
