// Reading a stored game, which may have been cut short, or changed by another tab meanwhile.
import { say } from "../core/words.js";
import { gameIn } from "./current.js";

/** @returns {HeldGame} */
export const nothingHeld = () => ({ state: null, queue: [], disputes: [], openedAt: Date.now() });

/** It stays until someone has seen it. @returns {Dispute} */
export const unreadablePart = () => ({
  changes: [],
  labels: [],
  isUnreadable: true,
  reason: say(
    "Some of what this phone stored of a game cannot be read, so taps may be missing. Check the game’s last rounds.",
  ),
});

/**
 * It is null unless the game can be shown and sent.
 * @param {string} text
 * @returns {HeldGame | null}
 */
function parseHeld(text, defaults = {}) {
  try {
    /** @type {HeldGame} */
    const held = { ...defaults, ...JSON.parse(text) };
    gameIn(held);
    return [...held.queue, ...held.disputes.flatMap(({ changes }) => changes)].every(({ id }) => id)
      ? held
      : null;
  } catch {
    return null;
  }
}

/**
 * Of a text that is not whole, every change before the break is kept.
 * @param {string} text
 * @returns {HeldGame}
 */
export function readHeld(text) {
  let held = parseHeld(text);
  if (held) return held;
  for (let end = text.lastIndexOf("}"); end > 0 && !held; end = text.lastIndexOf("}", end - 1)) {
    held =
      parseHeld(`${text.slice(0, end + 1)}]}`, nothingHeld()) ??
      parseHeld(`${text.slice(0, end + 1)}}`, nothingHeld());
  }
  held ??= nothingHeld();
  const start =
    held.start ??
    (held.state?.version === 0 ? { at: held.queue[0]?.at ?? held.openedAt } : undefined);
  return { ...held, start, disputes: [...held.disputes, unreadablePart()] };
}

/**
 * One game as two pages hold it, with what each added or took away since they both held `before`.
 * @param {HeldGame | null} before
 * @param {HeldGame} ours
 * @param {HeldGame} theirs
 * @returns {HeldGame}
 */
export function combineHeld(before, ours, theirs) {
  /**
   * @template Item
   * @param {(held: HeldGame) => Item[]} itemsOf
   * @param {(item: Item) => string} nameOf
   */
  function combine(itemsOf, nameOf) {
    const [had, inOurs, inTheirs] = [before, ours, theirs].map(
      (held) => new Set(held && itemsOf(held).map(nameOf)),
    );
    const kept = itemsOf(theirs).filter(
      (item) => inOurs.has(nameOf(item)) || !had.has(nameOf(item)),
    );
    return [
      ...kept,
      ...itemsOf(ours).filter((item) => !had.has(nameOf(item)) && !inTheirs.has(nameOf(item))),
    ];
  }
  const later = (ours.state?.version ?? -1) > (theirs.state?.version ?? -1) ? ours : theirs;
  return {
    ...later,
    queue: combine(
      ({ queue }) => queue,
      ({ id }) => id,
    ),
    disputes: combine(
      ({ disputes }) => disputes,
      ({ changes, reason }) => changes[0]?.id ?? reason,
    ),
  };
}
