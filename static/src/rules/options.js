// Checking the house rules of a game that starts with no server.
import { readNumber, writeNumber } from "../core/numbers.js";
import { say } from "../core/words.js";
import { tooLargeFor } from "./games/base.js";
import { GAMES } from "./games/catalogue.js";
import { Refusal } from "./refusal.js";

/** Each has the value that turns it off. */
const DOUBLINGS = { double_below_zero: "no", double_at: "off" };

/**
 * The standard spelling of the text, or null if it is out of range.
 * @param {string} text
 * @param {number[]} range
 */
export function readInRange(text, [low, high, decimals, longestList]) {
  const parts = longestList ? text.trim().split(/[,\s]+/) : [text];
  const spelled = parts.map((part) => writeNumber(readNumber(part, decimals) ?? NaN, decimals));
  const areInside = spelled.every((number) => low <= Number(number) && Number(number) <= high);
  return areInside && parts.length <= Math.max(longestList, 1) ? spelled.join() : null;
}

/**
 * A value that is too large for this many players is lowered.
 * @param {string} kind
 * @param {Rules} rules
 * @param {number} players
 */
export function fitRules(kind, rules, players) {
  const fitted = { ...rules };
  for (const [name, most] of Object.entries(GAMES[kind].optionLimits?.(rules, players) ?? {})) {
    fitted[name] = String(Math.min(Number(rules[name]), most));
  }
  return fitted;
}

/**
 * If this table cannot play by these rules, the option to change and the reason.
 * @param {string} kind
 * @param {Rules} rules
 * @param {number} players
 * @param {string[]} chosen The options that may not be lowered to fit.
 * @returns {[option: string, why: string] | null}
 */
export function findConflict(kind, rules, players, chosen) {
  const fitted = fitRules(kind, rules, players);
  const lowered = chosen.find((name) => fitted[name] !== rules[name]);
  if (lowered) return [lowered, tooLargeFor(players, Number(fitted[lowered]))];
  const conflict = GAMES[kind].findConflict?.(fitted, players);
  if (conflict) return conflict;
  const doubling =
    rules.payout === "per-point" &&
    Object.entries(DOUBLINGS).find(([name, off]) => rules[name] !== off);
  return doubling ? [doubling[0], say("It cannot be used with a stake for each point.")] : null;
}

/** @param {GameType} game @param {number} count */
export function checkSeats({ title, fewestPlayers: low, mostPlayers: high }, count) {
  if (low <= count && count <= high) return;
  const values = { game: title, low, high, count };
  throw new Refusal(
    low < high
      ? say("%(game)s needs %(low)s to %(high)s players, not %(count)s.", values)
      : say("%(game)s needs %(low)s players, not %(count)s.", values),
  );
}
