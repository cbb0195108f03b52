// The offline page: the games that this phone holds, by evening.
import { OFFLINE_PAGE } from "../core/book.js";
import { dayBefore, dayOf, showDay, today } from "../core/dates.js";
import { classes, html } from "../core/html.js";
import { say } from "../core/words.js";
import { avatar } from "../screen/avatar.js";
import { actionButton, decisionNotice } from "../screen/notices.js";
import { inOrder } from "../screen/result.js";
import { gameNameOf } from "../sync/changes.js";
import { gameIn } from "../sync/current.js";
import { heldGames, isSettled } from "../sync/storage.js";
import { winsAndBalances } from "./money.js";

const LONGEST_PAUSE = 6 * 3600 * 1000;
const SOME_DAYS = 2 * 24 * 3600 * 1000;

/** @typedef {CurrentGame & { held: HeldGame, startedAt: number }} ListedGame */

export function gameList() {
  const games = heldGames().flatMap(({ held }) => {
    const game = gameIn(held);
    const startedAt = held.start?.at ?? held.state?.startedAt ?? 0;
    return game && !(game.isDeleted && isSettled(held)) ? [{ ...game, held, startedAt }] : [];
  });
  games
    .reverse()
    .sort(
      (one, other) =>
        other.state.date.localeCompare(one.state.date) || other.startedAt - one.startedAt,
    );
  // Of taps that format 1 left for a game that the book lacks, or of an unreadable game, there is
  // nothing to show.
  const orphans = heldGames().flatMap(({ uid, held }) => {
    const [{ isFinal, isUnreadable, reason } = { reason: "" }] = held.disputes;
    if (held.state || !(isFinal || isUnreadable)) return [];
    const text = isUnreadable
      ? reason
      : say("The book cannot take some scores from this phone. %(reason)s", { reason });
    return html`<div class="card">
      <p>${text}</p>${actionButton("forget", say("Discard them"), uid)}
    </div>`;
  });
  const saveFile =
    games.some(({ held }) => !isSettled(held)) &&
    actionButton("file", say("Save unsent games as a file"));
  const inPlay = games.filter(({ sheet }) => sheet.playing);
  const over = games.filter(({ sheet }) => !sheet.playing);
  const days = over.map((game) => eveningOf(game, games));
  const evenings = [...new Set(days)].map((day) => {
    const name = { [today()]: say("Today"), [dayBefore(today())]: say("Yesterday") }[day];
    return html`<h2>${name ?? showDay(day)} <span class="note">${name && showDay(day)}</span></h2>
      ${list(over.filter((_, index) => days[index] === day))}`;
  });
  const newGame = html`<div class="at-foot">${actionButton("new", say("New game"))}</div>`;
  return html`${orphans}${list(inPlay)}${winsAndBalances(games)}${evenings}${saveFile}
    ${!games.length && html`<p class="note">${say("This phone holds no game yet.")}</p>`}
    ${over.length > 0 && newGame}`;
}

/** An evening goes on past midnight, as in the book. @param {ListedGame} game */
function eveningOf({ state, startedAt }, /** @type {ListedGame[]} */ games) {
  const before = dayBefore(state.date);
  const goesOn =
    dayOf(startedAt) === state.date &&
    games.some(
      (other) =>
        other.state.date === before &&
        dayOf(other.startedAt) === before &&
        Math.abs(startedAt - other.startedAt) <= LONGEST_PAUSE,
    );
  return goesOn ? before : state.date;
}

/** @param {ListedGame[]} games */
const list = (games) => games.length > 0 && html`<ul class="list games">${games.map(listed)}</ul>`;

/** @param {ListedGame} game */
function listed({ state, sheet, held }) {
  const showsTotals = sheet.scored.length > 0 && !sheet.totalsHidden;
  const { players } = sheet.record;
  const totals = (showsTotals ? inOrder(sheet) : [...sheet.sides.keys()])
    .flatMap((side) => sheet.sides[side])
    .map(
      (seat) => html`<span><bdi>${players[seat]}</bdi>
      ${showsTotals && sheet.formatScore(sheet.totals[seat])}</span> `,
    );
  const winners = sheet.hasResult ? players.filter((_, seat) => sheet.places[seat] === 1) : [];
  const won = { names: winners.join(", "), game: gameNameOf(state) || sheet.game.title };
  const headline =
    winners.length > 1
      ? say("%(names)s have won %(game)s", won)
      : say("%(names)s won %(game)s", won);
  const mark = held.disputes.length ? say("Needs a decision") : say("Only on this phone");
  const unsent = [
    ...held.queue,
    ...held.disputes.flatMap(({ changes }) => changes),
    ...(held.start ? [held.start] : []),
  ];
  const isOld = unsent.some(({ at }) => Date.now() - at > SOME_DAYS);
  const isLost = held.disputes.some(
    ({ isMissing, changes: [first] }) => isMissing || (first?.kind === "replace" && first.wasLost),
  );
  const about = [
    state.title !== gameNameOf(state) && state.title,
    sheet.playing && say("In play, round %(number)s", { number: sheet.playing.number }),
    !isSettled(held) && mark,
  ].filter(Boolean);
  const warning = say(
    "This has waited for days. Safari may clear it after a week, so save it as a file.",
  );
  return html`<li class=${classes(sheet.playing && "playing")}>
    <a href="${OFFLINE_PAGE}#${state.uid}">
      ${winners.length > 0 && avatar({ state, sheet }, players.indexOf(winners[0]))}
      <span>
        <b>${winners.length ? headline : won.game}</b>
        <span class="note">${about.join(" · ")}</span><span class="note totals">${totals}</span>
      </span>
    </a>
    ${isLost && decisionNotice(state.uid)}${isOld && html`<p class="notice">${warning}</p>`}
  </li>`;
}
