// Exact numbers: scores are whole tenths and money is whole hundredths.

export const MAX_SCORE = 1000000;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** From 0 up to but not including `count`. @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {string} text A score as the server spells it. */
export const toTenths = (text) => Math.round(Number(text) * 10);

/** @param {string} text */
export const withMinus = (text) => text.replace("-", "−");

/** With `tenths`, a whole score keeps its “.0”. @param {number} score */
export const showScore = (score, tenths = false) =>
  withMinus((score / 10).toFixed(tenths || score % 10 ? 1 : 0));

/** @param {number} score */
export const showSignedScore = (score, tenths = false) =>
  (score > 0 ? "+" : "") + showScore(score, tenths);

/**
 * As the server spells a number that is in units of 10 to the power of −`decimals`.
 * @param {number} number
 * @param {number} decimals
 */
export const writeNumber = (number, decimals) => String(number / 10 ** decimals);

/** Indian languages group the digits by lakhs. @param {number} amount */
export const showMoney = (amount) =>
  (amount / 100)
    .toFixed(amount % 100 ? 2 : 0)
    .replace(
      document.documentElement.lang === "en" ? /\d(?=(\d{3})+\b)/g : /\d(?=(\d\d)*\d{3}\b)/g,
      "$&,",
    );

/** @param {number} amount */
export const showSignedMoney = (amount) => (amount > 0 ? "+" : "") + withMinus(showMoney(amount));

/** Unicode lists the digits of every script in runs of ten, from zero. @param {string} digit */
function plainDigit(digit) {
  let zero = Number(digit.codePointAt(0));
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((Number(digit.codePointAt(0)) - zero) % 10);
}

/** The text with ASCII digits in place of any other script's. @param {string} text */
export const plainDigits = (text) => text.replace(/\p{Nd}/gu, plainDigit);

/**
 * The text in units of 10 to the power of −`decimals`, or null unless it is exactly such a number.
 * @param {string} text
 * @param {number} decimals
 */
export function readNumber(text, decimals) {
  const plain = plainDigits(text.trim())
    .replace(/[−–—‐‑﹣－]/g, "-")
    .replace("＋", "+")
    .replace("，", ",")
    .replace("．", ".");
  const [, sign, units, fraction = ""] =
    /^([+-]?) ?(\d{0,9})(?:[.,](\d{1,20}))?$/.exec(plain) ?? [];
  // 1,000 is a thousand to some and one to others.
  const isUnclear = fraction.length === 3 && plain.includes(",") && Number(units);
  if (!(units || fraction) || isUnclear || Number(fraction.slice(decimals))) return null;
  return Number(sign + units + fraction.slice(0, decimals).padEnd(decimals, "0")) || 0;
}
