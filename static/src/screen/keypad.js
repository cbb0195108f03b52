// The pad: the question, its keys, and what stands above them.
import { gameAddress } from "../core/book.js";
import { classes, html } from "../core/html.js";
import { sum } from "../core/numbers.js";
import { say } from "../core/words.js";
import { isExact } from "../rules/questions.js";
import { digitKeys, typedScore } from "./digit_pad.js";
import { lastEntry } from "./last_entry.js";
import { suitInColour } from "./score_table.js";
import { answerable } from "./selection.js";
import { asShortcut, shortcutsFor, winnerKeys } from "./shortcuts.js";

// A question with more numbers than this shows them a page at a time.
const MOST_KEYS = 28;
const KEYS_A_PAGE = 16;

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
 * What the pad asks. `player` is empty if the answer is someone's name.
 * @param {PadSelection} selection
 * @param {boolean} [byWinner] Tricks go in by naming each one's winner.
 */
export function asking({ line, question, isPicked }, byWinner) {
  const winners = byWinner && !isPicked && winnerKeys(line, question);
  if (winners) {
    const prompt = say("Who won trick %(count)s?", { count: winners.trick });
    return { prompt, player: "", words: winners.keys, hasNumbers: false };
  }
  const own = line.game.pad?.(line.deal, question, isPicked);
  const player = own?.prompt ? "" : line.playerName(question);
  return {
    prompt: own?.prompt ?? question.entry.prompt(player),
    player,
    words: own?.words.map((each) => asShortcut(line, question, each)),
    hasNumbers: !own || Boolean(own.hasNumbers),
  };
}

/**
 * What comes and goes is above the last entry, so that Undo stays under the thumb.
 * @param {CurrentGame} game
 * @param {PadSelection} selection
 * @param {PadModes} modes
 */
export function keypad(game, selection, { typed, byWinner, page, ignored }) {
  const { line, question, isPicked } = selection;
  const { hint, offered } = offer(selection);
  const { prompt, player, words, hasNumbers } = asking(selection, byWinner);
  const otherMode = byWinner ? say("Use numbers") : say("Tap each trick’s winner");
  const shortcuts = [
    !isPicked &&
      winnerKeys(line, question) &&
      html`<button name="mode" class="mode">${otherMode}</button>`,
    ...(isPicked || words || typed ? [] : shortcutsFor(line, question).map(cellsKey)),
  ].filter(Boolean);
  const isTyped = !question.keys.length;
  const keys = isTyped ? digitKeys(typed, offered) : numberKeys(selection, offered, page);
  const wordsLook = hasNumbers
    ? "beside"
    : classes(`winners columns-${Number(words?.length) > 8 ? 4 : 3}`, line.game.pad && "tall");
  return html`${isPicked && [tabs(game.state.uid, selection), working(selection)]}
    ${roundBanner(line)}
    ${shortcuts.length > 0 && html`<div class="shortcuts">${shortcuts}</div>`}
    ${!isPicked && lastEntry(game, ignored)}
    <div class="ask">
      <h2 data-asks=${question.entry.name} data-player=${player || null}>${prompt}</h2>
      <span class="hint">${hint}</span>
      ${isTyped && typedScore(typed, offered, line.answers[question.id])}
    </div>
    ${hasNumbers && html`<div class="keys ${layout(line, question)}">${keys}</div>`}
    ${words && html`<div class="keys ${wordsLook}">${words.map(cellsKey)}</div>`}`;
}

/** The working is what tables argue about. @param {PadSelection} selection */
function working({ line, question, draft }) {
  const isScored = line.result && !(line.round.copied || line.awaitsEntries);
  if (!isScored || Object.keys(draft).length || !line.game.working) return null;
  const [figures, words] = line.game.working(line.deal, Number(question.seat));
  return html`<p class="working"><b>${figures}</b> <span class="hint">${words}</span></p>`;
}

/**
 * The keys of other pages are there but hidden, so that a keyboard can press them.
 * @param {PadSelection} selection
 * @param {number | null} offered
 * @param {number} turned How many pages on from the one that has the present answer.
 */
function numberKeys({ line, question }, offered, turned) {
  const { keys } = question;
  const answer = line.answers[question.id];
  const pageOf = (/** @type {number} */ index) =>
    keys.length > MOST_KEYS ? Math.floor(Math.max(index - 1, 0) / KEYS_A_PAGE) : 0;
  const page = pageOf(keys.findIndex(({ value }) => value === answer)) + turned;
  const buttons = keys.map((key, index) => {
    let state = line.whyDisabled(question, key) && "dim";
    if (key.value === answer) state = "given";
    else if (key.number === offered) state = "offered";
    return html`<button name="value" value=${key.value} ?hidden=${pageOf(index) !== page}
      class=${classes(state, !/^\d+$/.test(key.label) && "word")}>${key.label}</button>`;
  });
  /** @param {number} by @param {string} label */
  const turn = (by, label) => html`<button name="page" value=${by} class="word">${label}</button>`;
  return [
    page > 0 && turn(-1, say("Less")),
    buttons,
    page < pageOf(keys.length - 1) && turn(1, say("More")),
  ];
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
  if (keys.length > MOST_KEYS) return "columns-6 paged";
  const columns = Math.ceil(Math.max(...line.questions.map((each) => each.keys.length)) / 3);
  return classes(`columns-${Math.min(Math.max(columns, 4), 7)}`, entry.beforePlay && "calling");
}

/**
 * The questions that the pad can switch to: a player's call, their tricks, the trump.
 * @param {string} uid
 * @param {PadSelection} selection
 */
function tabs(uid, { line, question }) {
  // A game's own pad has all of a player's answers at once.
  const links = (line.game.pad ? [] : answerable(line))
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
