// Everyone's balance with no server: the book's last word, and what this phone's games add to it.
import { STORAGE_NAME } from "../core/book.js";
import { netsByName } from "../rules/stakes.js";
import { currentGame, gameIn } from "./current.js";
import { heldGames, tryStorage } from "./storage.js";

const KEY = `scorebook-balances:${STORAGE_NAME}`;

/**
 * `counted` has what each game that the phone asked about had added to `balances`.
 * @typedef {[string, number][]} Nets
 * @typedef {{ at: number, date: string, balances: Nets, counted: Record<string, Nets> }} Known
 */

/** @param {Known} known */
export const keepBalances = (known) =>
  tryStorage(() => localStorage.setItem(KEY, JSON.stringify(known)));

/** @param {CurrentGame} game */
const moneyIn = ({ isDeleted, sheet }) => (isDeleted ? [] : netsByName(sheet));

/** The date is that of the book's last word, if there was one. The highest balance is first. */
export function balancesNow() {
  /** @type {Known} */
  const {
    at = 0,
    date = "",
    balances = [],
    counted = {},
  } = tryStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {};
  const owed = new Map(balances);
  /** @param {Nets} nets @param {number} sign */
  function add(nets, sign) {
    for (const [name, net] of nets) owed.set(name, (owed.get(name) ?? 0) + sign * net);
  }
  for (const { uid, held } of heldGames()) {
    const game = gameIn(held);
    if (!game) continue;
    // A version is the time of the game's last change in the book.
    const wasInBook = !held.start && game.state.version <= at;
    add(counted[uid] ?? (wasInBook ? moneyIn(currentGame(game.state, [])) : []), -1);
    add(moneyIn(game), 1);
  }
  const byName = [...owed].sort(([one], [other]) =>
    one.toLowerCase() < other.toLowerCase() ? -1 : 1,
  );
  return { date, balances: byName.sort(([, one], [, other]) => other - one) };
}
