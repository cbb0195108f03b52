// Spades: partners add their calls, and extra tricks pile up as bags.
import { showScore } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import {
  askOne,
  askTricks,
  CALL,
  idOf,
  keyFor,
  numberKeys,
  TRICKS,
  wordKeys,
} from "../questions.js";
import { inTurn, numberOf, scoreRule, sideName, trumpHeading, calledAndWon } from "./base.js";

const CALLS = [
  ...wordKeys({ nil: say("Nil") }),
  ...numberKeys(13).slice(1),
  ...wordKeys({ blind: say("Blind") }),
];

/** @param {Deal} deal @param {number} side */
function scoreSide(deal, side) {
  const { rules } = deal;
  let [contract, won, nilPoints, newBags] = [0, 0, 0, 0];
  for (const seat of [side, side + 2]) {
    const [call, taken] = [numberOf(deal, CALL, seat), numberOf(deal, TRICKS, seat)];
    if (call) contract += call;
    else
      nilPoints +=
        Number(rules.nil) * (deal.answers[idOf(CALL, seat)] === "blind" ? 2 : 1) * (taken ? -1 : 1);
    if (call || rules.failed_nil === "helps") won += taken;
    else if (rules.failed_nil === "bags") newBags += taken;
  }
  const made = won >= contract;
  if (made) newBags += won - contract;
  const contractPoints = made
    ? (contract >= 10 && scoreRule(rules.ten_for)) || 100 * contract
    : -100 * contract;
  const bags = (deal.carry[side] ?? 0) + newBags;
  const limit = Number(rules.bag_limit);
  const fine = limit ? Math.floor(bags / limit) * (scoreRule(rules.bag_cost) ?? 100 * limit) : 0;
  const points = contractPoints + 10 * (nilPoints + newBags * Number(rules.bag_points)) - fine;
  return { points, bags: limit ? bags % limit : bags, made, fine };
}

/** @param {number} side @param {Rules} rules @returns {SumRule[]} */
function sumRules(side, rules) {
  const shared = {
    members: [idOf(CALL, side), idOf(CALL, side + 2)],
    hint: (/** @type {number} */ sum) => say("this side: %(sum)s", { sum }),
  };
  const least = Number(rules.min_side_call) || 0;
  return [
    {
      ...shared,
      bound: "at_most",
      total: 13,
      message: (sum) =>
        say("A side can call %(total)s at most, and that makes %(sum)s.", { sum, total: 13 }),
    },
    {
      ...shared,
      bound: "not_below",
      total: least,
      message: (sum) =>
        say("A side must call %(total)s at least, and that makes %(sum)s.", { sum, total: least }),
    },
  ];
}

/** @type {GameType} */
export const spades = {
  title: say("Spades"),
  fewestPlayers: 4,
  mostPlayers: 4,
  partners: true,
  entries: [CALL, TRICKS],

  questions: (deal) => [
    ...inTurn(deal).map((seat) => ({
      ...askOne(CALL, seat, CALLS),
      sums: sumRules(seat % 2, deal.rules),
    })),
    ...askTricks(inTurn(deal), 13, 13),
  ],

  score(deal) {
    const sides = [0, 1].map((side) => scoreSide(deal, side));
    const fines = sides
      .flatMap(({ fine }, side) =>
        fine ? `${sideName(deal.names, [side, side + 2])} ${showScore(-fine)}` : [],
      )
      .join(", ");
    return {
      scores: sides.map(({ points }) => points),
      missed: deal.seats.filter((seat) =>
        numberOf(deal, CALL, seat) ? !sides[seat % 2].made : numberOf(deal, TRICKS, seat) > 0,
      ),
      marks: sides.map(({ fine }) => fine > 0 && say("bags %(fine)s", { fine: showScore(-fine) })),
      carry: sides.map(({ bags }) => bags),
      news: fines && say("Too many bags: %(fines)s.", { fines }),
    };
  },

  hasFallenOut: (rules, totals) => Math.min(...totals) <= (scoreRule(rules.lose_at) ?? -Infinity),
  roundHeading: () => trumpHeading("spades"),
  cellDetail: (deal, seat) =>
    calledAndWon(
      deal,
      seat,
      keyFor(askOne(CALL, seat, CALLS), deal.answers[idOf(CALL, seat)]).label,
    ),
  carryLabel: (carry, side) =>
    carry[side] === 1 ? say("1 bag") : say("%(count)s bags", { count: carry[side] ?? 0 }),
};
