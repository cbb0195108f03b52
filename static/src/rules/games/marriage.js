// Marriage: the Nepali rummy of three packs, in which everyone pays everyone for their maal.
import { showScore, sum } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import { askEach, idOf, numberKeys } from "../questions.js";

/** @type {Entry} */
const SHOW = {
  name: "show",
  scope: "player",
  label: say("Outcome"),
  prompt: (player) => player,
  ifMissing: say("It is not said who won, or who had seen."),
  noun: (player, value) => say("%(player)s: %(value)s", { player, value }),
  said: (player, label, value) =>
    ({
      won: say("%(player)s won", { player }),
      unseen: say("%(player)s has not seen", { player }),
    })[value] ?? SHOW.noun(player, label),
  isAssumed: (value) => value === "seen",
};
/** @type {Entry} */
const MAAL = {
  name: "maal",
  scope: "player",
  label: say("Maal"),
  prompt: (player) => say("%(player)s’s maal…", { player }),
  ifMissing: say("The maal is missing."),
  noun: (player, value) => say("%(player)s’s maal of %(value)s", { player, value }),
  said: (player, value) => say("%(player)s has %(value)s maal", { player, value }),
  canWait: true,
};

/** @type {Record<string, string>} */
const SHOWS = {
  won: say("Won"),
  "won-dublee": say("Won by dublee"),
  seen: say("Seen"),
  dublee: say("Dublee"),
  unseen: say("Unseen"),
  foul: say("Foul"),
};
const hasWon = (show = "") => show.startsWith("won");
const SHOW_KEYS = Object.entries(SHOWS).map(([value, label]) => ({
  value,
  label,
  number: Number(hasWon(value)),
}));
const MAAL_KEYS = numberKeys(200);

/** @param {Deal} deal @param {number} seat */
const showOf = (deal, seat) => deal.answers[idOf(SHOW, seat)];

/** @param {Deal} deal */
const winnerOf = (deal) => deal.seats.find((seat) => hasWon(showOf(deal, seat)));

/** @param {Deal} deal @param {number} seat */
const needsMaal = (deal, seat) =>
  showOf(deal, seat) !== "foul" &&
  (showOf(deal, seat) !== "unseen" || deal.rules.unseen_maal !== "murder");

/** What each seat's score is made of. The winner's fee is minus the others'. @param {Deal} deal */
function reckon(deal) {
  const { rules, seats } = deal;
  const winner = Number(winnerOf(deal));
  const held = (/** @type {number} */ seat) => Number(deal.answers[idOf(MAAL, seat)] ?? 0);
  const victims = seats.filter(
    (seat) => rules.unseen_maal === "kidnap" && showOf(deal, seat) === "unseen",
  );
  const kidnapped = sum(victims.map(held));
  const bonus = showOf(deal, winner) === "won-dublee" ? Number(rules.dublee_bonus) : 0;
  const feeOf = (/** @type {number} */ seat) => Number(rules[`${showOf(deal, seat)}_fee`]) + bonus;
  const fees = sum(seats.filter((seat) => seat !== winner).map(feeOf));
  const total = sum(seats.map(held));
  return seats.map((seat) => {
    const maal = victims.includes(seat) ? 0 : held(seat) + (seat === winner ? kidnapped : 0);
    const fee = seat === winner ? -fees : feeOf(seat);
    return { maal, total, fee, bonus, kidnapped, score: seats.length * maal - total - fee };
  });
}

/**
 * Everyone else is taken to have seen, until their turn to count comes.
 * @param {Deal} deal
 * @param {number} winner
 * @returns {Answers}
 */
function wonBy(deal, winner) {
  const shows = deal.seats.map((seat) => {
    const show = showOf(deal, seat);
    const own = seat === winner ? (hasWon(show) ? show : "won") : hasWon(show) ? "seen" : show;
    return [idOf(SHOW, seat), own ?? "seen"];
  });
  return Object.fromEntries(shows);
}

/**
 * Tapping the one that is on turns it off again.
 * @param {Deal} deal
 * @param {number} seat
 * @param {string} show
 * @returns {WordKey}
 */
function showKey(deal, seat, show) {
  const pressed = showOf(deal, seat) === show;
  const value = pressed ? (hasWon(show) ? "won" : "seen") : show;
  return { label: SHOWS[show], values: { [idOf(SHOW, seat)]: value }, pressed };
}

/** @param {Deal} deal @param {number} seat */
function detail(deal, seat) {
  const [show, maal] = [showOf(deal, seat), deal.answers[idOf(MAAL, seat)]];
  const mark = { won: "★", "won-dublee": "★★", seen: "" }[show] ?? SHOWS[show]?.toLowerCase();
  return [mark, maal].filter(Boolean).join(" ");
}

/** @type {GameType} */
export const marriage = {
  title: say("Marriage"),
  fewestPlayers: 2,
  mostPlayers: 6,
  entries: [SHOW, MAAL],

  questions(deal) {
    const { seats } = deal;
    const first = Math.max(seats.indexOf(winnerOf(deal) ?? -1), 0);
    const counting = [...seats.slice(first), ...seats.slice(0, first)];
    return [
      ...askEach(SHOW, seats, SHOW_KEYS, {
        bound: "exactly",
        total: 1,
        hint: () => "",
        message: (sum) => say("A round has one winner, not %(sum)s.", { sum }),
      }),
      ...askEach(
        MAAL,
        counting.filter((seat) => needsMaal(deal, seat)),
        MAAL_KEYS,
        null,
      ),
    ];
  },

  score: (deal) => ({ scores: reckon(deal).map(({ score }) => 10 * score) }),
  length: (rules) => Number(rules.rounds) || null,
  cellDetail: detail,
  cellInPlay: detail,

  pad(deal, question, isCorrection) {
    const seat = Number(question.seat);
    if (!showOf(deal, seat)) {
      const words = deal.seats.map((each) => ({
        label: deal.names[each],
        values: wonBy(deal, each),
      }));
      return { prompt: say("Who won?"), words };
    }
    const hasNumbers = question.entry === MAAL;
    if (seat === winnerOf(deal)) return { hasNumbers, words: [showKey(deal, seat, "won-dublee")] };
    const shows = [...(hasNumbers ? [] : ["seen"]), "unseen", "dublee", "foul"];
    const words = shows.map((show) => showKey(deal, seat, show));
    const rest = deal.seats.filter(
      (each) => showOf(deal, each) === "seen" && !(idOf(MAAL, each) in deal.answers),
    );
    if (isCorrection) words.push({ label: SHOWS.won, values: wonBy(deal, seat) });
    else if (rest.length) {
      const values = Object.fromEntries(rest.map((each) => [idOf(SHOW, each), "unseen"]));
      words.push({ label: say("The rest unseen"), values });
    }
    return { hasNumbers, words };
  },

  working(deal, seat) {
    const players = deal.seats.length;
    const { maal, total, fee, bonus, kidnapped, score } = reckon(deal)[deal.seats.indexOf(seat)];
    const isWinner = seat === winnerOf(deal);
    const show = SHOWS[showOf(deal, seat)].toLowerCase();
    const words = [
      say("%(players)s players × own maal %(maal)s", { players, maal }),
      isWinner && kidnapped > 0 && say("(%(count)s kidnapped)", { count: kidnapped }),
      say("− all maal %(total)s", { total }),
      isWinner
        ? say("+ the losers’ fees %(fee)s", { fee: -fee })
        : say("− fee %(fee)s (%(why)s)", {
            fee,
            why: bonus ? say("%(show)s, and %(bonus)s for the dublee win", { show, bonus }) : show,
          }),
    ];
    const sign = isWinner ? "+" : "−";
    return [
      `${players} × ${maal} − ${total} ${sign} ${Math.abs(fee)} = ${showScore(10 * score)}`,
      words.filter(Boolean).join(" "),
    ];
  },
};
