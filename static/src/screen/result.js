// How a game came out: the winner, who pays, and what to do next.
import { CURRENCY, gameAddress } from "../core/book.js";
import { classes, html } from "../core/html.js";
import { range, showMoney } from "../core/numbers.js";
import { say } from "../core/words.js";
import { netsOf, payments } from "../rules/stakes.js";
import { avatar, person } from "./avatar.js";
import { lastEntry } from "./last_entry.js";
import { signedMoney } from "./score_table.js";

/**
 * @param {CurrentGame} game
 * @param {unknown} banner The way to the next game, if that has begun.
 * @param {string} ignored
 */
export function result(game, banner, ignored) {
  const { sheet } = game;
  const address = gameAddress(game.state.uid);
  const paying = paymentLines(payments(sheet));
  /** @param {string} page @param {string} label */
  const link = (page, label) => html`<a href="${address}/${page}"
    class=${!["send", "course"].includes(page) && "needs-computer"}>${label}</a>`;
  return html`${hero(game)}${sheet.hasResult && ranking(game)}${paymentList(paying)}
    <div class="foot">${banner}${lastEntry(game, ignored)}
      <div class="links">
        ${sheet.hasResult && link("send", say("Send result"))}
        ${paying.length ? link("settle", say("Settle up")) : link("course", say("More rounds"))}
        ${link("game.csv", "CSV")}${link("sheet.csv", say("Sheet file"))}
      </div>
      <div class="actions">
        <a class="button needs-computer" href="${address}/next">${say("Change players")}</a>
        <button class="primary" data-do="again">${say("Play again")}</button>
      </div>
    </div>`;
}

/** Who won, and by how much. @param {ShownGame} game */
export function hero(game) {
  const { sheet } = game;
  const [headline, margin] = winner(sheet);
  const winners = sheet.hasResult
    ? sheet.standings().flatMap((side) => (sheet.places[side] === 1 ? sheet.sides[side] : []))
    : [];
  return html`<div class=${classes("hero", winners.length > 2 && "shared")}>
    <span class="avatars">${winners.map((seat) => avatar(game, seat))}</span>
    <div class="ask"><h2 tabindex="-1">${headline}</h2><span class="hint">${margin}</span></div>
  </div>`;
}

/** @param {ReturnType<typeof payments>} paying */
export const paymentLines = (paying, currency = CURRENCY) =>
  paying.map(({ payer, payee, amount }) =>
    say("%(payer)s pays %(payee)s %(amount)s", {
      payer,
      payee,
      amount: `${currency} ${showMoney(amount)}`.trim(),
    }),
  );

/** @param {string[]} lines */
export const paymentList = (lines) =>
  lines.length > 0 &&
  html`<p class="note payments">${lines.map((each) => html`<span>${each}</span> `)}</p>`;

/** First place first, and then those who have none. @param {Sheet} sheet */
export const inOrder = (sheet) => [
  ...sheet.standings(),
  ...range(sheet.sides.length).filter((side) => !sheet.places[side]),
];

/** @param {ShownGame} game */
export function ranking(game) {
  const { sheet } = game;
  const nets = netsOf(sheet);
  const rows = inOrder(sheet)
    .flatMap((side) => sheet.sides[side])
    .map((seat) => {
      const money = nets.length > 0 && signedMoney(nets[seat]);
      return html`<li>
      <span class="state">${sheet.places[seat] || "–"}</span>${person(game, seat)}
      <b>${sheet.formatScore(sheet.totals[seat])}</b>${money}
    </li>`;
    });
  return html`<ol class="list ranking">${rows}</ol>`;
}

/** The headline and the margin. @param {Sheet} sheet */
export function winner(sheet) {
  if (!sheet.hasResult) return [say("No round was played"), ""];
  const [first, second = first] = sheet.standings();
  const winners = sheet.standings().filter((side) => sheet.places[side] === 1);
  const names = winners.map((side) => sheet.sideName(side)).join(", ");
  if (winners.length > 1) return [say("%(names)s share the win", { names }), ""];
  const lead = sheet.merit(sheet.totals[first] - sheet.totals[second]);
  return [
    sheet.game.partners ? say("%(names)s win", { names }) : say("%(names)s wins", { names }),
    lead > 0 ? say("by %(points)s", { points: sheet.formatScore(lead) }) : "",
  ];
}
