// Text that people type: names, titles and notes.
import { say } from "../core/words.js";
import { Refusal } from "./refusal.js";

export const MAX_TITLE = 80;
const MAX_NAME = 40;

/**
 * Makes it one line, with single spaces and no control characters.
 * @param {string} text
 * @param {number} limit
 */
export function cleanText(text, limit) {
  const kept = text
    .replace(/[\p{White_Space}\x1c-\x1f]/gu, " ") // eslint-disable-line no-control-regex
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffe\uffff]/gu, "");
  const line = kept.replace(/ +/g, " ").trim().normalize();
  const letters = [...line];
  if (letters.length > limit)
    throw new Refusal(
      say("“%(start)s…” is longer than %(limit)s characters.", {
        start: letters.slice(0, 20).join(""),
        limit,
      }),
    );
  return /[^\s\p{Cf}]/u.test(line) ? line : "";
}

/**
 * As Python folds case. The way through capitals makes ẞ “ss”, but would make a dotless ı an i.
 * @param {string} letter
 */
const foldCase = (letter) =>
  letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();

/** A key that is the same for every way of writing one person's name. @param {string} name */
export const identity = (name) =>
  [...name.replace(/\p{Cf}/gu, "").normalize("NFKD")]
    .map(foldCase)
    .join("")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();

/** @param {string[]} names */
export function cleanPlayers(names) {
  const players = names.map((name) => cleanText(name, MAX_NAME));
  if (players.includes("")) throw new Refusal(say("A name is missing."));
  const name = players.find((each, seat) => players.map(identity).indexOf(identity(each)) < seat);
  if (name)
    throw new Refusal(
      say("%(name)s cannot take two seats. If they are two people, add an initial to one.", {
        name,
      }),
    );
  return players;
}
