// Judgement: the hand changes size each round, and only an exact call is made.
import { range, sum } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import {
  askEach,
  askOne,
  askTricks,
  CALL,
  calledOf,
  callKeys,
  SUITS,
  TRICKS,
  TRUMP,
  wordKeys,
} from "../questions.js";
import {
  inTurn,
  numberOf,
  numbersOf,
  scoreRule,
  SUIT_SIGNS,
  tooLargeFor,
  trumpHeading,
  calledAndWon,
} from "./base.js";

const TRUMPS = [...SUITS, ...wordKeys({ none: say("No trumps") })];

/** @param {Rules} rules */
function handSizes(rules) {
  const up = range(Number(rules.max_cards) + 1).slice(1);
  const down = [...up].reverse();
  const shapes = {
    down,
    up,
    "down-up": [...down, ...up.slice(1)],
    "up-down": [...up, ...down.slice(1)],
  };
  return shapes[/** @type {"up"} */ (rules.hands)] ?? rules.hands.split(",").map(Number);
}

/** @param {Rules} rules @param {number} players */
const mostCards = (rules, players) => Math.floor((52 * Number(rules.packs)) / players);

/** @param {Deal} deal */
function handSize({ rules, number, seats }) {
  const sizes = handSizes(rules);
  const size =
    number <= sizes.length || rules.target !== "off"
      ? sizes[(number - 1) % sizes.length]
      : Math.max(...sizes);
  return Math.min(size, mostCards(rules, seats.length));
}

/** @param {Deal} deal */
function trumpOf({ rules, answers, number }) {
  if (rules.trump === "drawn") return answers.trump;
  return rules.trump === "spades"
    ? "spades"
    : TRUMPS[(number - 1) % (rules.trump === "rotate" ? 4 : 5)].value;
}

/** @param {number} call @param {Rules} rules */
function madePoints(call, rules) {
  const zero = scoreRule(rules.zero);
  if (call === 0 && zero !== null) return zero;
  if (rules.made === "numbers")
    return Number(scoreRule(rules.bonus)) + call * Number(scoreRule(rules.per_trick));
  /** @type {Record<string, number>} */
  const made = {
    "ten-plus-call": 10 + call,
    "ten-times-call": 10 * Math.max(call, 1),
    "ten-plus-square": 10 + call * call,
    "five-plus-call": 5 + call,
  };
  return 10 * made[rules.made];
}

/** @param {number} call @param {number} won @param {Rules} rules */
function missedPoints(call, won, rules) {
  const error = Math.abs(won - call);
  if (rules.miss === "numbers") return -error * Number(scoreRule(rules.per_error));
  /** @type {Record<string, number>} */
  const missed = {
    zero: 0,
    tricks: won,
    "minus-error": -error,
    "minus-ten-error": -10 * error,
    "minus-square": -error * error,
  };
  return 10 * missed[rules.miss];
}

/** @param {Deal} deal */
function handAndTrump(deal) {
  const count = handSize(deal);
  return [
    count === 1 ? say("1 card") : say("%(count)s cards", { count }),
    ...trumpHeading(trumpOf(deal)),
  ];
}

/** @type {GameType} */
export const judgement = {
  title: say("Judgement"),
  fewestPlayers: 2,
  mostPlayers: 10,
  entries: [TRUMP, CALL, TRICKS],

  questions(deal) {
    const { rules } = deal;
    const order = inTurn(deal);
    const cards = handSize(deal);
    const top = Math.min(Math.max(...handSizes(rules)), mostCards(rules, order.length));
    const hook = rules.hook === "yes";
    return [
      ...(rules.trump === "drawn" ? [askOne(TRUMP, null, TRUMPS, true)] : []),
      ...askEach(CALL, order, callKeys(top, 0, cards), {
        bound: hook ? "not" : "at_least",
        total: hook ? cards : 0,
        hint: calledOf(cards),
        message: () =>
          say("The calls may not add up to %(total)s, the number of cards in the hand.", {
            total: cards,
          }),
      }),
      ...askTricks(order, cards, top),
    ];
  },

  score(deal) {
    const missed = deal.seats.filter(
      (seat) => numberOf(deal, CALL, seat) !== numberOf(deal, TRICKS, seat),
    );
    const scores = deal.seats.map((seat) => {
      const call = numberOf(deal, CALL, seat);
      return missed.includes(seat)
        ? missedPoints(call, numberOf(deal, TRICKS, seat), deal.rules)
        : madePoints(call, deal.rules);
    });
    return { scores, missed };
  },

  length: (rules) => (rules.target === "off" ? handSizes(rules).length : null),
  roundHeading: handAndTrump,
  padBanner: handAndTrump,
  rowLabel: (deal) => handSize(deal) + (SUIT_SIGNS[trumpOf(deal)] ?? ""),
  cellDetail: calledAndWon,
  optionLimits: (rules, players) => ({ max_cards: mostCards(rules, players) }),

  findConflict(rules, players) {
    const most = mostCards(rules, players);
    return Math.max(...handSizes(rules)) > most ? ["hands", tooLargeFor(players, most)] : null;
  },

  padRemark(deal) {
    const calls = numbersOf(deal, CALL);
    if (calls.length < deal.seats.length) return "";
    const over = sum(calls) - handSize(deal);
    if (over === 0) return say("The calls match the hand.");
    return over > 0
      ? say("Over-called by %(count)s.", { count: over })
      : say("Under-called by %(count)s.", { count: -over });
  },
};
