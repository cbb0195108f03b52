// How a game came out: the winner, who pays, and what to do next.
import { gameAddress } from "../core/book.js";
import { showDay } from "../core/dates.js";
import { html } from "../core/html.js";
import { range, showMoney } from "../core/numbers.js";
import { say } from "../core/words.js";
import { payments } from "../rules/stakes.js";
import { words } from "../screen.js";
import { chart } from "./chart.js";
import { undoKey } from "./keypad.js";

/** @param {CurrentGame} game */
export function result(game) {
  const { sheet } = game;
  const address = gameAddress(game.state.uid);
  const [headline, margin] = winner(sheet);
  const paying = payments(sheet).map(({ payer, payee, amount }) => say("%(payer)s pays %(payee)s %(amount)s", { payer, payee, amount: showMoney(amount) }));
  const link = (/** @type {string} */ page, /** @type {string} */ label) => html`<a class="button" href="${address}/${page}">${label}</a>`;
  const copy = html`<a class="button" href="${address}/chart" data-copy="${resultText(game, paying)}" data-done="${say("Copied")}">${say("Copy result")}</a>`;
  return html`<div class="ask" data-part="ask"><h2 tabindex="-1">${headline}</h2><span class="hint">${margin}</span></div>
    ${paying.length > 0 && html`<p class="remark payments">${paying.map((each) => html`<span>${each}</span> `)}</p>`}${sheet.hasResult && chart(sheet)}
    <div class="actions"><button class="primary" data-do="again">${say("Play again")}</button>${sheet.hasResult && copy}${link("game.csv", "CSV")}</div>
    <div class="actions quiet">${link("next", say("Who plays?"))}${sheet.hasResult && link("chart", say("Picture"))}${paying.length ? link("settle", say("Settle up")) : link("course", say("Play on"))}${undoKey(game)}</div>`;
}

/** The headline and the margin. @param {Sheet} sheet */
function winner(sheet) {
  if (!sheet.hasResult) return [say("No round was played"), ""];
  const [first, second = first] = sheet.standings();
  const winners = sheet.standings().filter((side) => sheet.places[side] === 1);
  const names = winners.map((side) => sheet.sideName(side)).join(", ");
  if (winners.length > 1) return [say("%(names)s share the win", { names }), ""];
  const lead = sheet.merit(sheet.totals[first] - sheet.totals[second]);
  return [sheet.game.partners ? say("%(names)s win", { names }) : say("%(names)s wins", { names }), lead > 0 ? say("by %(points)s", { points: sheet.formatScore(lead) }) : ""];
}

/** The result as plain text, to paste into a chat. @param {CurrentGame} game @param {string[]} paying */
function resultText({ state, sheet }, paying) {
  const { game, places } = sheet;
  const title = [state.title, !(game.namedByTitle && state.title) && game.title, showDay(state.date, words.months)].filter(Boolean).join(" · ");
  const sides = [...sheet.standings(), ...range(sheet.sides.length).filter((side) => !places[side])];
  const standings = sides.map((side) => `${places[side] ? `${places[side]}.` : "–"} ${sheet.sideName(side)} ${sheet.formatScore(sheet.totals[side])}`);
  return [title, winner(sheet).join(" ").trim(), ...standings, ...paying].join("\n");
}
