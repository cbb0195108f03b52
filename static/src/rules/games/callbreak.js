// Call Break: call your tricks, then win at least that many.
import { range, sum } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import {
  askEach,
  askOne,
  askTricks,
  CALL,
  calledOf,
  callKeys,
  idOf,
  SUITS,
  TRICKS,
  TRUMP,
  wordKeys,
} from "../questions.js";
import {
  fixedRounds,
  inTurn,
  numberOf,
  numbersOf,
  scoreRule,
  tooLargeFor,
  trumpHeading,
  calledAndWon,
} from "./base.js";

const BIG_CALL = 8;

/** @type {Entry} */
const AWARDED = {
  name: "awarded",
  scope: "round",
  label: say("Awarded"),
  prompt: () => say("Too few tricks were called"),
  ifMissing: say("Too few tricks were called, and the round is neither played nor awarded."),
  noun: () => say("the award of everyone’s call"),
  excusesCalls: true,
};
/** @type {Entry} */
const REDEAL = {
  ...AWARDED,
  name: "redeal",
  label: say("Deal again"),
  beforePlay: true,
  ifMissing: say("Too few tricks were called, so the round must be dealt again."),
};
/** @type {Entry} */
const BLIND = {
  ...CALL,
  name: "blind",
  label: say("Blind call"),
  prompt: (player) => say("Did %(player)s call blind?", { player }),
  caption: () => say("blind"),
  noun: (player) => say("%(player)s’s blind call", { player }),
  isFlag: true,
};

/** @param {number} players */
const tricksInRound = (players) => Math.floor(52 / players);

/** @param {Rules} rules @param {number} players */
const highestCall = (rules, players) => Math.min(Number(rules.max_call), tricksInRound(players));

/** @param {number} call @param {number} won @param {Rules} rules */
const made = (call, won, { bust }) =>
  won >= call && (bust === "never" || won < call + (bust === "double" ? call : Number(bust)));

/** @param {number} call @param {number} won @param {Rules} rules */
function callPoints(call, won, rules) {
  if (won < call && rules.miss === "shortfall") return -10 * (call - won);
  if (!made(call, won, rules)) return -10 * call;
  return (
    (call >= BIG_CALL && scoreRule(rules.big_call)) ||
    10 * call + (won - call) * Number(scoreRule(rules.overtrick))
  );
}

/** @param {number} call @param {number} won @param {Rules} rules */
function blindPoints(call, won, rules) {
  const usual = callPoints(call, won, rules);
  if (made(call, won, rules)) return usual + callPoints(call, call, rules);
  return rules.blind === "both-double" ? 2 * usual : usual;
}

/** @param {number} call @param {Rules} rules */
const winsGame = (call, rules) => rules.big_call === "wins" && call >= BIG_CALL;

/** @type {GameType} */
export const callbreak = {
  title: say("Call Break"),
  fewestPlayers: 3,
  mostPlayers: 5,
  entries: [TRUMP, BLIND, CALL, AWARDED, TRICKS],

  questions(deal) {
    const { rules, answers } = deal;
    const order = inTurn(deal);
    const count = tricksInRound(order.length);
    const least = Number(rules.min_total) || 0;
    const calls = [
      ...(rules.trump === "drawn" ? [askOne(TRUMP, null, SUITS, true)] : []),
      ...(rules.blind === "no"
        ? []
        : order.map((seat) =>
            askOne(BLIND, seat, wordKeys({ yes: say("Yes"), no: say("No") }), true),
          )),
      ...askEach(
        CALL,
        order,
        callKeys(count, Number(rules.min_call), highestCall(rules, order.length)),
        {
          bound: "at_least",
          total: least,
          hint: calledOf(count),
          message: (sum) =>
            say("The calls add up to %(sum)s, fewer than the %(total)s these rules need.", {
              sum,
              total: least,
            }),
        },
      ),
    ];
    const tricks = askTricks(order, count, count);
    if (!least || tricks.some(({ id }) => id in answers)) return [...calls, ...tricks];
    const confirm =
      rules.low_total === "award"
        ? askOne(AWARDED, null, wordKeys({ yes: say("Everyone scores their call") }))
        : askOne(REDEAL, null, [
            { value: "yes", label: REDEAL.label, number: 0, dealsAgain: true },
          ]);
    if (confirm.id in answers)
      return [...calls, confirm, ...tricks.map((each) => ({ ...each, optional: true }))];
    const called = numbersOf(deal, CALL);
    return called.length === order.length && sum(called) < least
      ? [...calls, confirm, ...tricks]
      : [...calls, ...tricks];
  },

  score(deal) {
    const { rules, seats } = deal;
    if (deal.answers.awarded) {
      const calls = numbersOf(deal, CALL);
      const enough = sum(calls) >= Number(rules.min_total);
      return {
        scores: calls.map((call) => 10 * call),
        warning: enough ? say("It was awarded, though its calls are now enough to play.") : "",
      };
    }
    const call = (/** @type {number} */ seat) => numberOf(deal, CALL, seat);
    const won = (/** @type {number} */ seat) => numberOf(deal, TRICKS, seat);
    const isBlind = (/** @type {number} */ seat) => deal.answers[idOf(BLIND, seat)] === "yes";
    const missed = seats.filter((seat) => !made(call(seat), won(seat), rules));
    const outright = seats.filter((seat) => winsGame(call(seat), rules) && !missed.includes(seat));
    return {
      scores: seats.map((seat) =>
        (isBlind(seat) ? blindPoints : callPoints)(call(seat), won(seat), rules),
      ),
      missed,
      outright,
      marks: deal.names.map((_, seat) => isBlind(seat) && say("blind")),
      news: outright.length ? say("A made call of 8 or more wins the game.") : "",
    };
  },

  length: fixedRounds,
  roundHeading: ({ rules, answers }) =>
    trumpHeading(rules.trump === "drawn" ? answers.trump : "spades"),
  cellDetail: (deal, seat) => (deal.answers.awarded ? say("awarded") : calledAndWon(deal, seat)),
  hasTenths: (rules) => rules.overtrick === "0.1",
  optionLimits: (_, players) => ({ max_call: tricksInRound(players) }),

  findConflict(rules, players) {
    const highest = highestCall(rules, players);
    if (highest < Number(rules.min_call))
      return ["max_call", say("It cannot be less than the lowest call.")];
    return Number(rules.min_total) > players * highest
      ? ["min_total", tooLargeFor(players, players * highest)]
      : null;
  },

  neededToLead(rules, players, behind) {
    const calls = range(highestCall(rules, players) + 1).slice(Number(rules.min_call));
    const call = calls.find(
      (each) => winsGame(each, rules) || callPoints(each, each, rules) > behind,
    );
    return call ? say("call %(call)s to lead", { call }) : "";
  },
};
