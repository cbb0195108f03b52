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

/** @returns {Known} */
export const knownBalances = () => ({
  at: 0,
  date: "",
  balances: [],
  counted: {},
  ...tryStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "")),
});

/**
 * What someone is called by the latest rename that any of these games has heard of.
 * @param {CurrentGame[]} games
 * @returns {(name: string, asOf?: number) => string}
 */
export function latestNames(games) {
  // A rename gives the name that its person had when the record was sent, so the newest is first.
  const renames = games
    .map(({ sheet }) => sheet.record)
    .sort((one, other) => (other.namesAsOf ?? 0) - (one.namesAsOf ?? 0))
    .flatMap((record) => record.renames ?? []);
  return (name, asOf = 0) => renames.find(([old, , at]) => old === name && at > asOf)?.[1] ?? name;
}

/** The date is that of the book's last word, if there was one. The highest balance is first. */
export function balancesNow() {
  const { at, date, balances, counted } = knownBalances();
  const games = heldGames().flatMap(({ held }) => gameIn(held) ?? []);
  const latest = latestNames(games);
  /** @type {Map<string, number>} */
  const owed = new Map();
  /** @param {Nets} nets @param {number} sign @param {number} [asOf] */
  function add(nets, sign, asOf) {
    for (const [name, net] of nets)
      owed.set(latest(name, asOf), (owed.get(latest(name, asOf)) ?? 0) + sign * net);
  }
  /** @param {CurrentGame} game @param {number} sign */
  const addGame = ({ isDeleted, sheet }, sign) =>
    add(isDeleted ? [] : netsByName(sheet), sign, sheet.record.namesAsOf);

  add(balances, 1, at);
  for (const game of games) {
    // A version is the time of the game's last change in the book, and 0 until it is there.
    const { uid, version } = game.state;
    if (uid in counted) add(counted[uid], -1, at);
    else if (version && version <= at) addGame(currentGame(game.state, []), -1);
    addGame(game, 1);
  }
  const byName = [...owed].sort(([one], [other]) =>
    one.toLowerCase() < other.toLowerCase() ? -1 : 1,
  );
  return { date, balances: byName.sort(([, one], [, other]) => other - one) };
}
