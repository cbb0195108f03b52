// The pad: the question, its keys, and what stands above them.
import { gameAddress } from "../core/book.js";
import { classes, html } from "../core/html.js";
import { sum } from "../core/numbers.js";
import { say } from "../core/words.js";
import { isExact } from "../rules/questions.js";
import { digitKeys, typedScore } from "./digit_pad.js";
import { suitInColour } from "./score_table.js";
import { answerable } from "./selection.js";
import { shortcutsFor, winnerKeys } from "./shortcuts.js";

/** @param {CurrentGame} game */
export const undoKey = ({ history }) =>
  html`<button class="undo" name="undo" ?disabled=${history.length < 2}>${say("Undo")}</button>`;

/**
 * The hint, and the only number that would add up. We offer it and do not fill it in, so that a
 * miscount is noticed.
 * @param {PadSelection} selection
 */
export function offer({ line, question, draft }) {
  const [rule] = question.sums;
  // In a played round there is nothing to offer until a trick has been taken from another cell.
  if (!rule || (line.result && Object.keys(draft).every((id) => id === question.id)))
    return { hint: "", offered: null };
  const others = line.numbersIn(rule, question.id);
  const left = rule.total - sum(others);
  const isCertain =
    others.length + 1 === rule.members.length || (left === 0 && rule.bound === "exactly");
  return { hint: rule.hint(sum(others)), offered: isExact(rule) && isCertain ? left : null };
}

/** What the table should keep in mind throughout a round. @param {Line} line */
export function roundBanner({ game, deal }) {
  const texts = game.padBanner?.(deal);
  return texts && html`<p class="banner">${texts.map(suitInColour)}</p>`;
}

/**
 * @param {CurrentGame} game
 * @param {PadSelection} selection
 * @param {{ typed: string, byWinner: boolean }} modes The digits of a score so far, and whether
 *   tricks go in by their winners.
 */
export function keypad(game, selection, { typed, byWinner }) {
  const { line, question, isPicked } = selection;
  const { hint, offered } = offer(selection);
  const winners = isPicked ? null : winnerKeys(line, question);
  const naming = byWinner ? winners : null;
  const player = naming ? "" : line.playerName(question);
  const prompt = naming
    ? say("Who won trick %(count)s?", { count: naming.trick })
    : question.entry.prompt(player);
  const otherMode = naming ? say("Use numbers") : say("Tap each trick’s winner");
  const shortcuts = [
    ...(winners ? [html`<button name="mode" class="mode">${otherMode}</button>`] : []),
    ...(isPicked || naming ? [] : shortcutsFor(line, question).map(cellsKey)),
  ];
  const isTyped = !question.keys.length;
  let keys = question.keys.map((key) => numberKey(line, question, key, offered));
  if (naming) keys = naming.keys.map(cellsKey);
  else if (isTyped) keys = digitKeys(typed, offered);
  const grid = naming
    ? `winners columns-${naming.keys.length > 8 ? 4 : 3}`
    : layout(line, question);
  return html`${roundBanner(line)}${isPicked && tabs(game.state.uid, selection)}
    ${shortcuts.length > 0 && html`<div class="shortcuts">${shortcuts}</div>`}
    <div class="ask">
      <h2 data-asks=${question.entry.name} data-player=${player || null}>${prompt}</h2>
      <span class="hint">${hint}</span>
      ${isTyped && typedScore(typed, offered, line.answers[question.id])}
    </div>
    <div class="keys ${grid}" role="group" aria-label=${say("Number pad")}>
      ${keys}${!isPicked && undoKey(game)}
    </div>`;
}

/** @param {Line} line @param {Question} question @param {Key} key @param {number | null} offered */
function numberKey(line, question, key, offered) {
  let state = line.whyDisabled(question, key) && "dim";
  if (key.value === line.answers[question.id]) state = "given";
  else if (key.number === offered) state = "offered";
  const look = classes(state, !/^\d+$/.test(key.label) && "word");
  return html`<button name="value" value=${key.value} class=${look}>${key.label}</button>`;
}

/** @param {import("./shortcuts.js").Shortcut} shortcut */
const cellsKey = ({ label, cells, pressed }) =>
  html`<button name="cells" value=${cells} aria-pressed=${pressed?.toString()}>${label}</button>`;

/**
 * All of a round's numbers share a grid, so keys keep their places.
 * @param {Line} line
 * @param {Question} question
 */
function layout(line, { keys, seat, entry }) {
  if (!keys.length) return "digits";
  if (seat === null || !keys.some(({ value }) => value === "1")) return "words";
  const columns = Math.ceil((Math.max(...line.questions.map((each) => each.keys.length)) + 1) / 3);
  return classes(`columns-${Math.min(Math.max(columns, 4), 7)}`, entry.beforePlay && "calling");
}

/**
 * The questions that the pad can switch to: a player's call, their tricks, the trump.
 * @param {string} uid
 * @param {PadSelection} selection
 */
function tabs(uid, { line, question }) {
  const links = answerable(line)
    .filter(({ seat }) => seat === question.seat || seat === null)
    .map(
      ({ id, seat, entry }) => html`<a href="?round=${line.number}&ask=${id}&seat=${String(seat)}"
      aria-current=${id === question.id}>${entry.label}</a>`,
    );
  const adjustment =
    question.seat !== null &&
    question.seat in line.round.adjustments &&
    html`<a href="${gameAddress(uid)}/adjust">${say("Penalty or bonus")}</a>`;
  return html`<div class="tabs">
    <b>${say("Round %(number)s", { number: line.number })}</b>${links}${adjustment}
    <a class="cancel" href="?">${say("Cancel")}</a>
  </div>`;
}
