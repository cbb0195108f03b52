// What a round asks, and which answers are legal.
import { range, showScore, sum, toTenths } from "../core/numbers.js";
import { say } from "../core/words.js";

/** @type {Entry} */
export const CALL = {
  name: "call",
  scope: "player",
  label: say("Call"),
  prompt: (player) => say("%(player)s calls…", { player }),
  ifMissing: say("The call is missing."),
  caption: (value) => say("called %(value)s", { value }),
  noun: (player, value) => say("%(player)s’s call of %(value)s", { player, value }),
  said: (player, value) => say("%(player)s called %(value)s", { player, value }),
  beforePlay: true,
};
/** @type {Entry} */
export const TRICKS = {
  name: "tricks",
  scope: "player",
  label: say("Tricks"),
  prompt: (player) => say("%(player)s won…", { player }),
  ifMissing: say("The tricks are missing."),
  noun: (player, value) =>
    value === "1"
      ? say("%(player)s’s 1 trick", { player })
      : say("%(player)s’s %(value)s tricks", { player, value }),
  said: (player, value) => say("%(player)s won %(value)s", { player, value }),
  foretoldBy: CALL,
};
/** @type {Entry} */
export const TRUMP = {
  name: "trump",
  scope: "round",
  label: say("Trump"),
  prompt: () => say("Which suit is trumps?"),
  ifMissing: say("The trump is missing."),
  noun: (_, value) => say("%(value)s as trumps", { value }),
  beforePlay: true,
};
/** @type {Entry} */
export const SCORE = {
  name: "score",
  scope: "side",
  label: say("Score"),
  prompt: (player) => say("%(player)s scored…", { player }),
  ifMissing: say("The score is missing."),
  noun: (player, value) => say("%(player)s’s score of %(value)s", { player, value }),
  said: (player, value) => say("%(player)s scored %(value)s", { player, value }),
};

/** @param {Record<string, string>} labels @returns {Key[]} */
export const wordKeys = (labels) =>
  Object.entries(labels).map(([value, label]) => ({ value, label, number: 0 }));

export const SUITS = wordKeys({
  spades: say("♠ Spades"),
  diamonds: say("♦ Diamonds"),
  clubs: say("♣ Clubs"),
  hearts: say("♥ Hearts"),
});

/**
 * Keys from 0 to `top`, of which those from `low` to `high` are legal.
 * @param {number} top
 * @returns {Key[]}
 */
export const numberKeys = (top, low = 0, high = top, why = "") =>
  range(top + 1).map((number) => ({
    value: `${number}`,
    label: `${number}`,
    number,
    whyIllegal: low <= number && number <= high ? "" : why,
  }));

/** @param {number} top @param {number} low @param {number} high */
export const callKeys = (top, low, high) =>
  numberKeys(top, low, high, say("A call must be from %(low)s to %(high)s.", { low, high }));

/** @param {Entry} entry @param {number | null} seat */
export const idOf = (entry, seat) => (seat === null ? entry.name : `${entry.name}.${seat}`);

/** @param {Entry} entry @param {number | null} seat @param {Key[]} keys @returns {Question} */
export const askOne = (entry, seat, keys, optional = false) => ({
  id: idOf(entry, seat),
  entry,
  seat,
  keys,
  sums: [],
  optional,
});

/**
 * One question for each of `seats`, with `rule` over all their answers.
 * @param {Entry} entry
 * @param {number[]} seats
 * @param {Key[]} keys
 * @param {Omit<SumRule, "members"> | null} rule
 */
export function askEach(entry, seats, keys, rule) {
  const sums = rule ? [{ ...rule, members: seats.map((seat) => idOf(entry, seat)) }] : [];
  return seats.map((seat) => ({ ...askOne(entry, seat, keys), sums }));
}

/** @param {number} tricks */
export const calledOf = (tricks) => (/** @type {number} */ sum) =>
  say("%(sum)s of %(tricks)s called", { sum, tricks });

/** @param {number} total */
export const leftOf = (total) => (/** @type {number} */ sum) =>
  say("%(left)s of %(total)s left", { left: total - sum, total });

/** @param {number[]} seats @param {number} total @param {number} top */
export const askTricks = (seats, total, top) =>
  askEach(
    TRICKS,
    seats,
    numberKeys(top, 0, total, say("This round has only %(high)s to win.", { high: total })),
    {
      bound: "exactly",
      total,
      hint: leftOf(total),
      message: (sum) => say("The tricks add up to %(sum)s, not %(total)s.", { sum, total }),
      tapMessage:
        total > 7
          ? (sum) => say("That makes %(sum)s tricks and there are %(total)s.", { sum, total })
          : undefined,
    },
  );

/**
 * A score is typed, so its key is made up when it is needed.
 * @param {Question} question
 * @param {string} value
 * @returns {Key}
 */
export const keyFor = ({ keys }, value) =>
  keys.find((key) => key.value === value) ?? {
    value,
    label: keys.length ? value : showScore(toTenths(value)),
    number: toTenths(value),
  };

/** @param {SumRule} rule */
export const isExact = ({ bound }) => bound === "exactly" || bound === "balanced";

/** @param {SumRule} rule @param {number[]} numbers */
export function isBroken({ bound, total, members }, numbers) {
  const entered = sum(numbers);
  const complete = numbers.length === members.length;
  if (bound === "exactly") return entered > total || (complete && entered !== total);
  if (bound === "at_most") return entered > total;
  if (bound === "balanced") return complete && entered !== total;
  return complete && (bound === "not" ? entered === total : entered < total);
}

/** @param {SumRule} rule @param {boolean} played */
export const isEnforced = ({ bound }, played) =>
  bound === "not" || bound === "not_below" ? !played : bound !== "at_least";
