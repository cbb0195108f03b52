// The offline page's wins and balances, and who would pay whom.
import { showDay } from "../core/dates.js";
import { html } from "../core/html.js";
import { showSignedMoney } from "../core/numbers.js";
import { say } from "../core/words.js";
import { paymentsFor } from "../rules/stakes.js";
import { paymentLines, paymentList } from "../screen/result.js";
import { signedMoney } from "../screen/score_table.js";
import { balancesNow, latestNames } from "../sync/balances.js";

/** @param {CurrentGame[]} games Those that this phone holds. */
export function winsAndBalances(games) {
  const { date, balances } = balancesNow();
  const [owed, latest] = [new Map(balances), latestNames(games)];
  /** @type {Map<string, number>} */
  const wins = new Map();
  for (const { sheet } of games.filter((game) => game.sheet.hasResult && !game.isDeleted)) {
    const players = sheet.record.players.map((name) => latest(name, sheet.record.namesAsOf));
    for (const [seat, name] of players.entries())
      wins.set(name, (wins.get(name) ?? 0) + Number(sheet.places[seat] === 1));
  }
  const mostWins = [...wins].sort(([, one], [, other]) => other - one);
  const names = [...new Set([...balances, ...mostWins].map(([name]) => name))];
  const rows = names.map(
    (name) => html`<li><bdi class="person">${name}</bdi>
      <span class="note">${say("%(count)s won", { count: wins.get(name) ?? 0 })}</span>
      ${owed.size > 0 && balance(name, owed.get(name) ?? 0)}</li>`,
  );
  const basis = date
    ? say("The book’s balances on %(day)s, with this phone’s games since.", { day: showDay(date) })
    : say("From this phone’s games alone.");
  return (
    rows.length > 0 &&
    html`<h2>${owed.size ? say("Wins and balances") : say("Wins")}</h2>
      <ul class="list ranking">${rows}</ul>${paymentList(paymentLines(paymentsFor(balances)))}
      <p class="note">${owed.size > 0 && basis}
        ${say("Wins are those of the games on this page.")}</p>`
  );
}

/** Programs and screen readers get it without its commas. @param {string} name */
function balance(name, amount = 0) {
  const shown = showSignedMoney(amount);
  return shown.includes(",")
    ? html`<span aria-hidden="true">${signedMoney(amount)}</span>
      <span class="unseen" data-balance=${name}>${shown.replace(/,/g, "")}</span>`
    : html`<span data-balance=${name}>${signedMoney(amount)}</span>`;
}
