// The rules and seats of the next game.
import { fitRules } from "./options.js";
import { newRecord } from "./record.js";

/**
 * It seats those who held cards at the end. The deal passes on from the last round's dealer.
 * @param {Sheet} sheet
 */
export function rematch(sheet) {
  const { kind, rules, namesAsOf } = sheet.record;
  const { seats, holders } = sheet.lineup;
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
      seats.map((seat) => holders[seat]),
      dealer,
    ),
    namesAsOf,
  };
}
