// The scorer's screen: the sheet, and under it the pad or the result.
import { gameAddress } from "../core/book.js";
import { showDay } from "../core/dates.js";
import { classes, html } from "../core/html.js";
import { say } from "../core/words.js";
import { asking, keypad } from "./keypad.js";
import { largeView } from "./large_view.js";
import { result } from "./result.js";
import { scoreTable } from "./score_table.js";
import { currentView } from "./view_choice.js";

/**
 * @param {CurrentGame} game
 * @param {PadSelection | null} selection
 * @param {PadModes & { unsentRounds: number[], mark: unknown, hasDispute: boolean }} extras
 */
export function render(game, selection, extras) {
  // A decision comes first, and there is not room for both.
  const { newer } = game.state;
  const banner =
    newer &&
    !extras.hasDispute &&
    html`<a class="notice newer"
    href=${gameAddress(newer)}>${say("The next game has started. Go to it.")}</a>`;
  const isOver = !selection && !game.isDeleted;
  const isOfTheTable =
    selection && !selection.isPicked && !asking(selection, extras.byWinner).player;
  const isLarge = selection && game.sheet.playing && currentView() === "large";
  const sheet = isLarge
    ? largeView(game, selection, !isOfTheTable)
    : scoreTable(game, isOfTheTable ? null : selection, {
        unsentRounds: extras.unsentRounds,
        isOver,
      });
  const look = classes(
    "panel",
    selection && "asking",
    isOver && "result",
    extras.hasDispute && "brief",
  );
  return html`${sheet}${!isOver && banner}
    <section class=${look}>${panel(game, selection, extras, banner)}${extras.mark}</section>`;
}

/**
 * @param {CurrentGame} game
 * @param {PadSelection | null} selection
 * @param {PadModes} modes
 * @param {unknown} banner
 */
function panel(game, selection, modes, banner) {
  if (game.isDeleted) {
    return html`<h2>${say("The game was deleted.")}</h2>
      <button class="primary" data-do="restore">${say("Bring it back")}</button>`;
  }
  if (!selection) return [remarks(game.sheet), result(game, banner, modes.ignored)];
  const problem = selection.problem && html`<p class="remark draft">${selection.problem}</p>`;
  return html`<div class="pad" role="group" aria-label=${say("Number pad")}>
    ${selection.isPicked ? problem : remarks(game.sheet)}
    ${keypad(game, selection, modes)}
  </div>`;
}

/**
 * What is worth saying just now: the last round's news, or how the calls stand.
 * @param {Sheet} sheet
 */
export function remarks({ game, playing, scored }) {
  const hasBegun = playing && Object.keys(playing.answers).length > 0;
  const texts = [
    !hasBegun && scored[scored.length - 1]?.result?.news,
    playing && game.padRemark?.(playing.deal),
  ];
  return texts.filter(Boolean).map((text) => html`<p class="remark">${text}</p>`);
}

/** The page's title and subtitle. @param {ShownGame} game */
export function heading({ state, sheet }) {
  const { game, playing, length } = sheet;
  if (!playing) {
    const status = sheet.isFinished ? say("Finished") : say("Ended early");
    return { title: state.title || game.title, subtitle: `${status} · ${showDay(state.date)}` };
  }
  const { number, names, dealer, rules } = playing.deal;
  const { target = "off" } = rules;
  const open =
    target === "off"
      ? say("Round %(number)s", { number })
      : say("Round %(number)s (to %(target)s pts)", { number, target });
  const parts = [
    game.takesAName && state.title,
    ...(game.roundHeading?.(playing.deal) ?? []),
    say("%(player)s deals", { player: names[dealer] }),
  ];
  return {
    title: length ? say("Round %(number)s of %(count)s", { number, count: length }) : open,
    subtitle: parts.filter(Boolean).join(" · "),
  };
}
