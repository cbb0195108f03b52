// Mendicot: two sides fight over the four tens.
import { toTenths } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import { askOne, numberKeys, TRICKS } from "../questions.js";
import { inTurn, numberOf, sideName } from "./base.js";

/** @type {Entry} */
const TENS = {
  name: "tens",
  scope: "side",
  label: say("Tens"),
  prompt: (player) => say("Tens taken by %(player)s…", { player }),
  ifMissing: say("The tens are missing."),
  caption: () => say("tens"),
  noun: (player, value) =>
    value === "1"
      ? say("%(player)s’s 1 ten", { player })
      : say("%(player)s’s %(value)s tens", { player, value }),
  splitTotal: 4,
};
/** @type {Entry} */
const SIDE_TRICKS = {
  name: "tricks",
  scope: "side",
  label: TRICKS.label,
  prompt: (player) => say("Tricks won by %(player)s…", { player }),
  ifMissing: TRICKS.ifMissing,
  noun: TRICKS.noun,
  splitTotal: 13,
  whyOutside: (low, high) =>
    say("A side that took a ten won a trick, so the tricks are from %(low)s to %(high)s.", {
      low,
      high,
    }),
};

/** @param {number} tens */
const tricksMatter = (tens) => tens % 2 === 0;

/** @param {Deal} deal */
function outcome(deal) {
  const [tens, tricks] = [numberOf(deal, TENS, 0), numberOf(deal, SIDE_TRICKS, 0)];
  const winner = tens > 2 || (tens === 2 && tricks >= 7) ? 0 : 1;
  return {
    tens,
    tricks,
    winner,
    isMendicot: tens % 4 === 0,
    isWhitewash: tricksMatter(tens) && tricks % 13 === 0,
  };
}

/** @type {GameType} */
export const mendicot = {
  title: say("Mendicot"),
  fewestPlayers: 4,
  mostPlayers: 4,
  partners: true,
  entries: [TENS, SIDE_TRICKS],

  questions(deal) {
    const tens = Number(deal.answers["tens.0"] ?? 1);
    const [low, high] = [tens > 0 ? 1 : 0, tens < 4 ? 12 : 13];
    return [
      askOne(TENS, 0, numberKeys(4)),
      askOne(
        SIDE_TRICKS,
        0,
        numberKeys(13, low, high, SIDE_TRICKS.whyOutside?.(low, high)),
        !tricksMatter(tens),
      ),
    ];
  },

  score(deal) {
    const { winner, isMendicot, isWhitewash } = outcome(deal);
    const points = Math.max(
      10,
      isMendicot ? toTenths(deal.rules.mendicot) : 0,
      isWhitewash ? toTenths(deal.rules.whitewash) : 0,
    );
    const side = sideName(deal.names, [winner, winner + 2]);
    const news = isWhitewash
      ? say("A whitewash for %(side)s!", { side })
      : isMendicot
        ? say("A mendicot for %(side)s!", { side })
        : "";
    return { scores: winner ? [0, points] : [points, 0], news };
  },

  nextDealer(deal) {
    const { winner, isWhitewash } = outcome(deal);
    if (winner === deal.dealer % 2) return inTurn(deal)[0];
    return isWhitewash ? inTurn(deal)[1] : deal.dealer;
  },

  cellDetail(deal, seat) {
    const { tens, tricks, winner, isMendicot, isWhitewash } = outcome(deal);
    if (winner === seat && isMendicot) return isWhitewash ? say("whitewash") : say("mendicot");
    if (tens === 2) return say("2 tens, won %(tricks)s", { tricks: seat ? 13 - tricks : tricks });
    const count = seat ? 4 - tens : tens;
    return count === 1 ? say("1 ten") : say("%(count)s tens", { count });
  },
};
