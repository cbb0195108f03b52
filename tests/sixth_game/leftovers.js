// Leftovers: the script of the made-up game in leftovers.py.
import { say } from "../../core/words.js";
import { askEach, numberKeys, SCORE } from "../questions.js";
import { inTurn, numbersOf } from "./base.js";

/** @type {Entry} */
const CARDS_LEFT = { ...SCORE, scope: "player" };

/** @type {GameType} */
export const leftovers = {
  title: say("Leftovers"),
  fewestPlayers: 5,
  mostPlayers: 7,
  entries: [CARDS_LEFT],
  questions: (deal) => askEach(CARDS_LEFT, inTurn(deal), numberKeys(9), null),
  score: (deal) => ({ scores: numbersOf(deal, CARDS_LEFT).map((cards) => 10 * cards) }),
  lowestWins: () => true,
  length: (rules) => Number(rules.rounds),
};
