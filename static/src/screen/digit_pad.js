// The pad for a score of several digits, so that the phone's keyboard never comes up.
import { classes, html } from "../core/html.js";
import { MAX_SCORE, showScore, withMinus } from "../core/numbers.js";
import { say } from "../core/words.js";

const DIGIT_KEYS = [
  "1",
  "2",
  "3",
  "erase",
  "4",
  "5",
  "6",
  "enter",
  "7",
  "8",
  "9",
  "sign",
  "0",
  "point",
];
/** @type {Record<string, string>} */
const SIGNS = { erase: "⌫", sign: "±", point: ".", enter: say("OK") };
/** @type {Record<string, string>} */
const SPOKEN = { erase: say("Erase"), sign: say("Plus or minus"), point: say("Decimal point") };

/**
 * What has been typed after one more key, or null if that would not be a score.
 * @param {string} text
 * @param {string} key
 */
export function afterKey(text, key) {
  if (key === "erase") return text.slice(0, -1);
  if (key === "sign") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  const longer =
    key === "point" ? `${text}${/\d/.test(text) ? "" : "0"}.` : text.replace(/^(-?)0$/, "$1") + key;
  return /^-?\d+(\.\d?)?$/.test(longer) && Math.abs(parseFloat(longer)) <= MAX_SCORE / 10
    ? longer
    : null;
}

/** The score as the server spells it, or "" if no digit has been typed. @param {string} text */
export const scoreOf = (text) => (/\d/.test(text) ? String(parseFloat(text) || 0) : "");

/** @param {string} text What has been typed so far. @param {number | null} offered */
export const digitKeys = (text, offered) =>
  DIGIT_KEYS.map((key) => {
    const look = classes(
      key.length > 1 && key,
      key === "enter" && (text ? scoreOf(text) : offered !== null) && "offered",
    );
    return html`<button name="digit" value=${key} class=${look}
      aria-label=${SPOKEN[key]}>${SIGNS[key] ?? key}</button>`;
  });

/** @param {string} text @param {number | null} offered */
export function typedScore(text, offered, entered = "") {
  const fresh = text || (offered === null ? "" : showScore(offered));
  const look = classes("typed", !fresh && "old");
  return html`<span class=${look}>${withMinus(fresh || entered)}</span>`;
}

/**
 * The digit pad's key for a key of a keyboard, if it has one.
 * @param {string} key
 * @returns {HTMLElement | null}
 */
export function digitKeyFor(key) {
  /** @type {Record<string, string>} */
  const names = {
    "-": "sign",
    "−": "sign",
    ".": "point",
    ",": "point",
    Backspace: "erase",
    Enter: "enter",
  };
  const name = names[key] ?? key;
  return DIGIT_KEYS.includes(name) ? document.querySelector(`.digits [value="${name}"]`) : null;
}
