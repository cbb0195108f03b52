// The pad for a score of several digits, so that the phone's keyboard never comes up.

const LARGEST = 100000;
const KEYS = ["1", "2", "3", "erase", "4", "5", "6", "enter", "7", "8", "9", "sign", "0", "point"];
/** @type {Record<string, string>} */
const SIGNS = { erase: "⌫", sign: "±", point: "." };

/** @param {string} text */
export const withMinus = (text) => text.replace("-", "−");

/**
 * What has been typed after one more key, or null if that would not be a score.
 * @param {string} text
 * @param {string} key
 */
export function afterKey(text, key) {
  if (key === "erase") return text.slice(0, -1);
  if (key === "sign") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  const longer = key === "point" ? `${text}${/\d/.test(text) ? "" : "0"}.` : text.replace(/^(-?)0$/, "$1") + key;
  return /^-?\d+(\.\d?)?$/.test(longer) && Math.abs(parseFloat(longer)) <= LARGEST ? longer : null;
}

/** The score as the server spells it, or "" if no digit has been typed. @param {string} text */
export const scoreOf = (text) => (/\d/.test(text) ? String(parseFloat(text) || 0) : "");

/**
 * Puts digit keys in the place of the text box that a page without scripts has.
 * @param {Element} panel
 * @param {string} text What has been typed so far.
 * @param {Record<string, string>} words
 */
export function paintDigitPad(panel, text, words) {
  const pad = /** @type {HTMLElement | null} */ (panel.querySelector(".keys.digits"));
  if (!pad) return;
  const { offered = "", entered = "" } = pad.dataset;
  const offering = !text && offered;
  const buttons = KEYS.map((key) => {
    const button = Object.assign(document.createElement("button"), { name: "digit", value: key, className: key.length > 1 ? key : "" });
    button.dataset.part = key;
    button.textContent = key === "enter" ? words.ok : (SIGNS[key] ?? key);
    if (key in SIGNS) button.setAttribute("aria-label", words[key]);
    if (key === "enter" && (offering || scoreOf(text))) button.classList.add("offered");
    return button;
  });
  pad.replaceChildren(...buttons, ...pad.querySelectorAll(".undo"));
  const shown = Object.assign(document.createElement("span"), { className: text || offering ? "typed" : "typed old" });
  shown.textContent = withMinus(text || offered || entered);
  panel.querySelector(".ask")?.append(shown);
}

/**
 * The digit pad's key for a key of a keyboard, if it has one.
 * @param {string} key
 * @returns {HTMLElement | null}
 */
export function digitKeyFor(key) {
  /** @type {Record<string, string>} */
  const names = { "-": "sign", "−": "sign", ".": "point", ",": "point", Backspace: "erase", Enter: "enter" };
  const name = names[key] ?? key;
  return KEYS.includes(name) ? document.querySelector(`.digits [value="${name}"]`) : null;
}
