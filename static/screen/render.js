// The game screen as HTML. scorebook/web/screen/ draws the same for pages without scripts.
import { gameAddress } from "../core/book.js";
import { showDay } from "../core/dates.js";
import { classes, html } from "../core/html.js";
import { say } from "../core/words.js";
import { words } from "../screen.js";
import { keypad } from "./keypad.js";
import { result } from "./result.js";
import { scoreTable } from "./score_table.js";
import { winnerKeys } from "./shortcuts.js";

/**
 * @param {CurrentGame} game
 * @param {PadSelection | null} selection
 * @param {{ typed: string, byWinner: boolean, unsentRounds: number[], mark: unknown, hasDispute: boolean }} extras
 */
export function render(game, selection, extras) {
  // A decision comes first, and there is not room for both.
  const { newer } = game.state;
  const banner = newer && !extras.hasDispute && html`<a class="notice newer" data-part="newer" href="${gameAddress(newer)}">${say("The next game has started. Go to it.")}</a>`;
  const isOver = !selection && !game.isDeleted;
  const isNamingWinners = extras.byWinner && selection && !selection.isPicked && winnerKeys(selection.line, selection.question);
  return html`${scoreTable(game, isNamingWinners ? null : selection, extras.unsentRounds, isOver)}
    ${!isOver && banner}
    <section class="${classes("panel", selection && "asking", isOver && "result")}" data-part="panel">${panel(game, selection, extras, banner)}${extras.mark}</section>`;
}

/** @param {CurrentGame} game @param {PadSelection | null} selection @param {{ typed: string, byWinner: boolean }} modes @param {unknown} banner */
function panel(game, selection, modes, banner) {
  if (game.isDeleted) return html`<h2>${say("The game was deleted.")}</h2><button class="primary" data-do="restore">${say("Bring it back")}</button>`;
  const remarks = selection?.isPicked ? selection.problem && html`<p class="remark draft">${selection.problem}</p>` : news(game.sheet).map((each) => each && html`<p class="remark">${each}</p>`);
  return html`${remarks}${selection ? keypad(game, selection, modes) : result(game, banner)}`;
}

/** What is worth saying just now: the last round's news, or how the calls stand. @param {Sheet} sheet */
function news({ game, playing, scored }) {
  const hasBegun = playing && Object.keys(playing.answers).length > 0;
  return [!hasBegun && scored[scored.length - 1]?.result?.news, playing && game.padRemark?.(playing.deal)];
}

/** The page's title and subtitle. @param {CurrentGame} game */
export function heading({ state, sheet }) {
  const { game, playing, length } = sheet;
  if (!playing) {
    return { title: state.title || game.title, subtitle: `${sheet.isFinished ? say("Finished") : say("Ended early")} · ${showDay(state.date, words.months)}` };
  }
  const { number, names, dealer, rules } = playing.deal;
  const { target = "off" } = rules;
  const open = target === "off" ? say("Round %(number)s", { number }) : say("Round %(number)s (to %(target)s pts)", { number, target });
  const parts = [game.takesAName && state.title, ...(game.roundHeading?.(playing.deal) ?? []), say("%(player)s deals", { player: names[dealer] })];
  return { title: length ? say("Round %(number)s of %(count)s", { number, count: length }) : open, subtitle: parts.filter(Boolean).join(" · ") };
}
