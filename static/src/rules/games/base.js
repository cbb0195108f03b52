// What the games' scripts share.
import { toTenths } from "../../core/numbers.js";
import { say } from "../../core/words.js";
import { CALL, idOf, TRICKS } from "../questions.js";

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { spades: "♠", diamonds: "♦", clubs: "♣", hearts: "♥" };

/**
 * An option's value in tenths, or null if it is a word such as “off”.
 * @param {string | undefined} value
 */
export const scoreRule = (value) => (/^-?\d/.test(value ?? "") ? toTenths(value ?? "") : null);

/** @param {Rules} rules */
export const fixedRounds = (rules) => (rules.target === "off" && Number(rules.rounds)) || null;

/** @param {GameType} game @param {number} seat */
export const sideOf = (game, seat) => (game.partners ? seat % 2 : seat);

/** @param {string[]} names @param {number[]} seats */
export const sideName = (names, seats) => seats.map((seat) => names[seat]).join(" & ");

/** The seats in turn, ending with the dealer. @param {Deal} deal */
export const inTurn = ({ seats, dealer }) => [
  ...seats.filter((seat) => seat > dealer),
  ...seats.filter((seat) => seat <= dealer),
];

/** @param {Deal} deal @param {Entry} entry @param {number} seat */
export const numberOf = (deal, entry, seat) => Number(deal.answers[idOf(entry, seat)]);

/** The numbers entered so far, in seat order. @param {Deal} deal @param {Entry} entry */
export const numbersOf = (deal, entry) =>
  deal.seats.map((seat) => numberOf(deal, entry, seat)).filter((number) => !isNaN(number));

/** @param {Deal} deal @param {number} seat */
export const calledAndWon = (deal, seat, call = deal.answers[idOf(CALL, seat)]) =>
  say("called %(call)s, won %(won)s", { call, won: numberOf(deal, TRICKS, seat) });

/** @param {number} players @param {number} most */
export const tooLargeFor = (players, most) =>
  say("With %(players)s players the most is %(most)s.", { players, most });

/** @param {string | undefined} trump */
export function trumpHeading(trump) {
  if (!trump) return [];
  return [
    trump === "none" ? say("No trumps") : say("%(suit)s trumps", { suit: SUIT_SIGNS[trump] }),
  ];
}
