// Carrying entries from one version of a game to another, where people may have other seats or
// names.
import { GAMES } from "./games/catalogue.js";

/**
 * What a person of `from` is called in `to`. Either may be the later.
 * @param {GameRecord} from
 * @param {GameRecord} to
 * @param {string} name
 */
export function nameIn(from, to, name) {
  const later = to.renames?.find(([old, , at]) => old === name && at > (from.namesAsOf ?? 0));
  const earlier = from.renames?.find(([, today, at]) => today === name && at > (to.namesAsOf ?? 0));
  return later?.[1] ?? earlier?.[0] ?? name;
}

/**
 * The seat in `to` of each player of `from`, or −1.
 * @param {GameRecord} from
 * @param {GameRecord} to
 */
export const seatsIn = (from, to) =>
  from.players.map((name) => to.players.indexOf(nameIn(from, to, name)));

/**
 * Partners must still be partners for what a side entered to mean anything.
 * @param {string} kind
 * @param {number[]} seatNow
 */
export const keepsSides = (kind, seatNow) =>
  !GAMES[kind].partners || seatNow[0] % 2 === seatNow[2] % 2;

/**
 * Answers under the seats that their players have now.
 * @param {GameType} game
 * @param {Answers} answers
 * @param {number[]} seatNow
 * @returns {Answers}
 */
export function moveAnswers(game, answers, seatNow) {
  const moved = Object.entries(answers).map(([id, value]) => {
    const [name, seat] = id.split(".");
    // The scores of a round that was copied from paper are no entry of the game's, and are by side.
    const { scope = "side", splitTotal = 0 } =
      game.entries.find((entry) => entry.name === name) ?? {};
    if (scope === "who") return [id, value && `${seatNow[Number(value)]}`];
    if (scope === "round") return [id, value];
    const now = seatNow[Number(seat)];
    if (scope === "player" || !game.partners) return [`${name}.${now}`, value];
    // Only the first side's share of a split total is kept.
    if (splitTotal) return [id, value && now % 2 ? `${splitTotal - Number(value)}` : value];
    return [`${name}.${now % 2}`, value];
  });
  return Object.fromEntries(moved);
}

/**
 * A round of `from`, as it would stand in `to`.
 * @param {Round} round
 * @param {GameRecord} from
 * @param {GameRecord} to
 * @returns {Round}
 */
export function moveRound(round, from, to) {
  const seatNow = seatsIn(from, to);
  const move = (/** @type {object} */ bySeat = {}) =>
    Object.fromEntries(
      Object.entries(bySeat).map(([seat, value]) => [seatNow[Number(seat)], value]),
    );
  const standIns = Object.entries(move(round.standIns)).map(([seat, name]) => [
    seat,
    nameIn(from, to, name),
  ]);
  return {
    ...round,
    answers: moveAnswers(GAMES[to.kind], round.answers, seatNow),
    adjustments: move(round.adjustments),
    presence: move(round.presence),
    standIns: Object.fromEntries(standIns),
    dealer: round.dealer === undefined ? undefined : seatNow[round.dealer],
  };
}
