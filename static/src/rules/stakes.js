// Settling up: what each place pays, and who hands what to whom. Money is in hundredths.
import { sum } from "../core/numbers.js";
import { scoreRule, sideOf } from "./games/base.js";

/** What each seat wins or pays. It is empty if the game has no money. @param {Sheet} sheet */
export const netsOf = (sheet) => (sheet.playing ? [] : netsSoFar(sheet));

/** The same, if the game were to end now. @param {Sheet} sheet */
export function netsSoFar(sheet) {
  const { rules, players } = sheet.record;
  const stake = Math.round(Number(rules.stake) * 100);
  if (!stake || !sheet.scored.length || sheet.record.unpaid) return [];
  const nets = shareTies(
    sheet,
    rules.payout === "per-point" ? perPoint(sheet, stake) : byPosition(sheet, stake),
  );
  return players.map((_, seat) => nets[sideOf(sheet.game, seat)] ?? 0);
}

/** The payments that settle the game. @param {Sheet} sheet */
export const payments = (sheet) => paymentsFor(netsByName(sheet));

/** @param {Sheet} sheet @returns {[string, number][]} */
export const netsByName = (sheet) =>
  netsOf(sheet).map((net, seat) => [sheet.record.players[seat], net]);

/** A short list of payments that clears what each is owed. @param {[string, number][]} nets */
export function paymentsFor(nets) {
  const people = nets.map(([name, net]) => ({ name, net }));
  const made = [];
  for (;;) {
    const debtors = people.filter(({ net }) => net < 0);
    const creditors = people.filter(({ net }) => net > 0);
    if (!(debtors.length && creditors.length)) return made;
    // Equal amounts go first, because one payment then clears two people.
    const match = (/** @type {{ net: number }} */ { net }) =>
      creditors.find((each) => each.net === -net);
    const payer =
      debtors.find(match) ?? debtors.reduce((most, each) => (each.net < most.net ? each : most));
    const payee =
      match(payer) ?? creditors.reduce((most, each) => (each.net > most.net ? each : most));
    const amount = Math.min(-payer.net, payee.net);
    payer.net += amount;
    payee.net -= amount;
    made.push({ payer: payer.name, payee: payee.name, amount });
  }
}

/**
 * How many stakes the loser at `index` pays.
 * @param {string} payout
 * @param {number} index
 * @param {number} losers
 */
function stakesOwed(payout, index, losers) {
  if (payout === "ladder") return index + 1;
  if (payout === "pot") return 1;
  if (payout === "last") return Number(index === losers - 1);
  const listed = payout.split(",");
  return Number(listed[Math.min(index, listed.length - 1)]);
}

/** Each side's money, before ties are shared. @param {Sheet} sheet @param {number} stake */
function byPosition(sheet, stake) {
  const { rules } = sheet.record;
  const [winner, ...losers] = sheet.standings();
  const byWinner = sheet.totals[winner] >= (scoreRule(rules.double_at) ?? Infinity);
  const dues = sheet.sides.map(() => 0);
  for (const [index, side] of losers.entries()) {
    const belowZero = rules.double_below_zero === "yes" && sheet.totals[side] < 0;
    dues[side] =
      -stakesOwed(rules.payout, index, losers.length) *
      stake *
      (belowZero ? 2 : 1) *
      (byWinner ? 2 : 1);
  }
  dues[winner] = -sum(dues);
  return dues;
}

/** @param {Sheet} sheet @param {number} stake */
function perPoint(sheet, stake) {
  const sides = sheet.standings().sort((one, other) => one - other);
  const all = sum(sides.map((side) => sheet.totals[side]));
  // Each amount is a fraction over this.
  const parts = 10 * sides.length;
  const dues = sheet.sides.map(() => 0);
  const lost = sides.map((side) => {
    // Its top can be too large for an exact Number, so whole points are multiplied by themselves.
    const lead = sheet.merit(sheet.totals[side] * sides.length - all);
    const points = Math.floor(lead / parts);
    const fraction = (lead - points * parts) * stake;
    dues[side] = points * stake + Math.floor(fraction / parts);
    return { side, rest: fraction % parts };
  });
  // Rounding down leaves some hundredths over. They go to those who lost most by it.
  for (const { side } of lost.sort((one, other) => other.rest - one.rest).slice(0, -sum(dues)))
    dues[side] += 1;
  return dues;
}

/**
 * Sides with the same place split their money. The first take the spare hundredths.
 * @param {Sheet} sheet
 * @param {number[]} dues
 */
function shareTies(sheet, dues) {
  const standings = sheet.standings();
  return dues.map((_, side) => {
    const tied = standings.filter((other) => sheet.places[other] === sheet.places[side]);
    if (!tied.length) return 0;
    const amount = sum(tied.map((each) => dues[each]));
    const size = Math.abs(amount);
    return (
      Math.sign(amount) *
      (Math.floor(size / tied.length) + Number(tied.indexOf(side) < size % tied.length))
    );
  });
}
