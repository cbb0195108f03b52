// A plain sheet for any other game: one signed number for each player in each round.
import { showScore, toTenths } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import { askEach, idOf, SCORE } from "../questions.js";
import { fixedRounds } from "./base.js";

/** @type {Entry} */
const POINTS = { ...SCORE, scope: "player" };
/** @type {Omit<SumRule, "members">} */
const ZERO_SUM = {
  bound: "balanced",
  total: 0,
  hint: (sum) => say("%(sum)s so far", { sum: showScore(sum) }),
  message: (sum) => say("The scores add up to %(sum)s, not 0.", { sum: showScore(sum) }),
};

/** @type {GameType} */
export const points = {
  title: say("Other game"),
  fewestPlayers: 2,
  mostPlayers: 10,
  takesAName: true,
  entries: [POINTS],
  questions: ({ seats, rules }) =>
    askEach(POINTS, seats, [], rules.zero_sum === "yes" ? ZERO_SUM : null),
  score: ({ seats, answers }) => ({
    scores: seats.map((seat) => toTenths(answers[idOf(POINTS, seat)])),
  }),
  lowestWins: (rules) => rules.wins === "lowest",
  length: fixedRounds,
};
