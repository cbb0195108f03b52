// The amounts that people type.
import { plainDigits, readNumber } from "../core/numbers.js";
import { say } from "../core/words.js";
import { Refusal } from "./refusal.js";

// Any other word may change the amount, as in “5 lakh” or “2k”, so it is refused.
const CURRENCY_WORDS = [
  "rupees",
  "rupee",
  "npr",
  "nrs",
  "inr",
  "bdt",
  "taka",
  "rs",
  "tk",
  "रुपैयाँ",
  "रुपये",
  "रुपए",
  "रु",
  "रू",
  "টাকা",
];
// Thousands are grouped in threes, or in twos above the first three, as in 1,25,000.
const GROUPED = /^-?\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?$/;
const THOUSANDS_OR_DECIMALS = /^-?\d+[.,]\d{3,}$/;

/** Reads 1,250, Rs 50 and ५० as people mean them, in hundredths. @param {string} value */
export function readAmount(value) {
  const words = CURRENCY_WORDS.join("|");
  const signless = value
    .toLowerCase()
    .replace(/\p{Sc}/gu, "")
    .trim()
    .replace(/\/-$/, "")
    .trim();
  const bare = plainDigits(
    signless.replace(new RegExp(`^(${words})\\.?|(${words})\\.?$`, "g"), "").trim(),
  );
  const amount = GROUPED.test(bare)
    ? readNumber(bare.replace(/,/g, ""), 2)
    : THOUSANDS_OR_DECIMALS.test(bare)
      ? null
      : readNumber(bare, 2);
  if (amount === null)
    throw new Refusal(
      say("“%(value)s” is not an amount. Write it like 50, 12.50 or 1,250.", { value }),
    );
  return amount;
}
