// Hearts: avoid the hearts and the queen of spades. Lowest total wins.
import { say } from "../../core/words.js";
import { askEach, askOne, leftOf, numberKeys } from "../questions.js";
import { inTurn, numberOf } from "./base.js";

/** @type {Entry} */
const QUEEN = {
  name: "queen",
  scope: "who",
  label: say("Queen"),
  prompt: () => say("Who took the queen of spades?"),
  ifMissing: say("Nobody is marked as taking the queen."),
  caption: () => "Q♠",
  noun: (_, value) => say("the queen, taken by %(value)s", { value }),
};
/** @type {Entry} */
const JACK = {
  name: "jack",
  scope: "who",
  label: say("Jack"),
  prompt: () => say("Who took the jack of diamonds?"),
  ifMissing: say("Nobody is marked as taking the jack."),
  caption: () => "J♦",
  noun: (_, value) => say("the jack, taken by %(value)s", { value }),
  canWait: true,
};
/** @type {Entry} */
const HEARTS = {
  name: "hearts",
  scope: "player",
  label: say("Hearts taken"),
  prompt: (player) => say("%(player)s’s hearts…", { player }),
  ifMissing: say("The hearts are missing."),
  caption: () => "♥",
  noun: (player, value) => say("%(player)s’s %(value)s ♥", { player, value }),
};

/** @param {Deal} deal @param {Entry} card @param {number} seat */
const took = (deal, card, seat) => deal.answers[card.name] === `${seat}`;

/** @param {Deal} deal */
const moonWasShot = (deal) =>
  deal.rules.moon !== "off" && numberOf(deal, HEARTS, Number(deal.answers.queen)) === 13;

/** @type {GameType} */
export const hearts = {
  title: say("Hearts"),
  fewestPlayers: 3,
  mostPlayers: 5,
  entries: [QUEEN, JACK, HEARTS],

  questions(deal) {
    const names = deal.seats.map((seat) => ({
      value: `${seat}`,
      label: deal.names[seat],
      number: 0,
    }));
    return [
      ...(deal.rules.jack === "yes" ? [QUEEN, JACK] : [QUEEN]).map((card) =>
        askOne(card, null, names),
      ),
      ...askEach(HEARTS, inTurn(deal), numberKeys(13), {
        bound: "exactly",
        total: 13,
        hint: leftOf(13),
        message: (sum) => say("The hearts add up to %(sum)s, not %(total)s.", { sum, total: 13 }),
      }),
    ];
  },

  score(deal) {
    const moon = moonWasShot(deal);
    const scores = deal.seats.map((seat) => {
      let score = numberOf(deal, HEARTS, seat) + (took(deal, QUEEN, seat) ? 13 : 0);
      if (moon) score = (deal.rules.moon === "add" ? 26 : 0) - score;
      return 10 * (score - (took(deal, JACK, seat) ? 10 : 0));
    });
    return {
      scores,
      news: moon
        ? say("%(player)s shot the moon!", { player: deal.names[Number(deal.answers.queen)] })
        : "",
    };
  },

  lowestWins: () => true,

  roundHeading({ seats, number }) {
    const passes = [
      say("pass left"),
      say("pass right"),
      ...(seats.length === 4 ? [say("pass across")] : []),
      say("no pass"),
    ];
    return [passes[(number - 1) % passes.length]];
  },

  cellDetail(deal, seat) {
    const [queen, jack] = [took(deal, QUEEN, seat) ? "Q♠" : "", took(deal, JACK, seat) ? "J♦" : ""];
    if (queen && moonWasShot(deal)) return say("moon %(jack)s", { jack });
    return [`${numberOf(deal, HEARTS, seat)}♥`, queen, jack].filter(Boolean).join(" ");
  },
};
