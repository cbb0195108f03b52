// The watcher's screen: the book's current game, or every table if several are playing.
import { follow } from "../../live.js";
import { classes, drawIn, html } from "../core/html.js";
import { byId, embedded } from "../core/page.js";
import { say } from "../core/words.js";
import { tally } from "../rules/sheet.js";
import { payments } from "../rules/stakes.js";
import { person } from "../screen/avatar.js";
import { display, startDisplay } from "../screen/display.js";
import { asking, offer, roundBanner } from "../screen/keypad.js";
import { joinLink } from "../screen/notices.js";
import { heading, remarks } from "../screen/render.js";
import { hero, paymentLines, paymentList } from "../screen/result.js";
import { markedTotal, scoreTable, standingOfEachSide } from "../screen/score_table.js";
import { nextInTurn } from "../screen/selection.js";

/**
 * What scorebook/web/watch/view.py sends. The chart and the standings are HTML that Jinja has
 * escaped.
 * @typedef {object} WatchView
 * @property {string} tag
 * @property {string} book
 * @property {(GameLabel & { record: GameRecord })[]} games
 * @property {string} [currency]
 * @property {string} [chart]
 * @property {string} [standings]
 */

export function startWatching() {
  /** @type {WatchView} */
  let view = embedded("state");
  startDisplay(() => drawView(view));
  drawView(view);
  follow(location.pathname, {
    have: () => view.tag,
    show: (/** @type {WatchView} */ latest) => drawView((view = latest)),
    trouble(why, join) {
      const text = why || say("No connection. This may be out of date.");
      drawIn(
        byId("notices"),
        why !== null && html`<p class="alert" role="status">${text}${joinLink(join)}</p>`,
      );
    },
  });
}

/** @param {WatchView} view */
function drawView(view) {
  const games = view.games.map((state) => ({ state, sheet: tally(state.record) }));
  if (games.length === 1 && !view.standings)
    return display(oneGame(games[0], view), heading(games[0]));
  const content = games.length
    ? html`<div class="room tables-${games.length}">${games.map(totalsOf)}</div>
      <section class="day" .innerHTML=${view.standings}></section>`
    : html`<p class="empty">${say("No game yet. The next one will appear here.")}</p>`;
  const count = games.filter(({ sheet }) => sheet.playing).length;
  const subtitle = count ? say("Tables: %(count)s", { count }) : "";
  display(content, { title: view.book, subtitle });
}

/** @param {ShownGame} game @param {WatchView} view */
function oneGame(game, { currency = "", chart }) {
  const selection = nextInTurn(game.sheet);
  const panel = selection
    ? question(selection)
    : [
        hero(game),
        paymentList(paymentLines(payments(game.sheet), currency)),
        chart && html`<div .innerHTML=${chart}></div>`,
      ];
  const asked = selection && asking(selection).player ? selection : null;
  return html`${scoreTable(game, asked, { isWatching: true })}
    <section class="panel">${remarks(game.sheet)}${panel}</section>`;
}

/** @param {PadSelection} selection */
function question(selection) {
  return html`${roundBanner(selection.line)}<div class="ask">
    <h2>${asking(selection).prompt}</h2>
    <span class="hint">${offer(selection).hint}</span>
  </div>`;
}

/** @param {ShownGame} game */
function totalsOf(game) {
  const { state, sheet } = game;
  const rows = standingOfEachSide(sheet).map(({ total, money, leads }, side) => {
    return html`<li class=${leads && "leads"}>
      ${person(game, side, sheet.sideName(side))} <b>${markedTotal(sheet, side, total)}</b>${money}
    </li>`;
  });
  return html`<section class=${classes(rows.length > 5 && "several", rows.length > 7 && "many")}>
    <h2>${state.title || sheet.game.title}
      <small>${heading(game)[sheet.playing ? "title" : "subtitle"]}</small></h2>
    <ul>${rows}</ul>
  </section>`;
}
