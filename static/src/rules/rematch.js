// The rules and seats of the next game.
import { range } from "../core/numbers.js";
import { fitRules } from "./options.js";
import { newRecord } from "./record.js";

/**
 * Those who left are not seated again. The deal passes on from the last round's dealer.
 * @param {Sheet} sheet
 */
export function rematch(sheet) {
  const { kind, rules, players, namesAsOf } = sheet.record;
  let seats = range(players.length).filter((seat) => !sheet.hasLeft(seat));
  if (seats.length > sheet.game.mostPlayers) seats = sheet.lineup.seats;
  const last = sheet.scored[sheet.scored.length - 1];
  const due = last ? last.deal.dealer + 1 : sheet.dealRound(1).deal.dealer;
  const dealer = Math.max(
    seats.findIndex((seat) => seat >= due),
    0,
  );
  return {
    ...newRecord(
      kind,
      fitRules(kind, rules, seats.length),
      seats.map((seat) => players[seat]),
      dealer,
    ),
    namesAsOf,
  };
}
