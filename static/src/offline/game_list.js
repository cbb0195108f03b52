// The offline page's list of the games that this phone holds.
import { OFFLINE_PAGE } from "../core/book.js";
import { showDay } from "../core/dates.js";
import { classes, html } from "../core/html.js";
import { say } from "../core/words.js";
import { avatar } from "../screen/avatar.js";
import { actionButton, decisionNotice } from "../screen/notices.js";
import { gameIn } from "../sync/current.js";
import { heldGames, isSettled } from "../sync/storage.js";

const SOME_DAYS = 2 * 24 * 3600 * 1000;

export function gameList() {
  const games = heldGames()
    .reverse()
    .flatMap(({ held }) => {
      const game = gameIn(held);
      return game && !(game.isDeleted && isSettled(held)) ? [{ ...game, held }] : [];
    });
  games.sort((one, other) => Number(!one.sheet.playing) - Number(!other.sheet.playing));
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
  if (!games.length)
    return html`${orphans}<p class="note">${say("This phone holds no game yet.")}</p>`;
  const saveFile =
    games.some(({ held }) => !isSettled(held)) &&
    actionButton("file", say("Save unsent games as a file"));
  return html`${orphans}<ul class="list">${games.map(listed)}</ul>${saveFile}`;
}

/** @param {CurrentGame & { held: HeldGame }} game */
function listed({ state, sheet, held }) {
  const showsTotals = sheet.scored.length > 0 && !sheet.totalsHidden;
  const players = sheet.record.players.map(
    (name, seat) => html`<span>${avatar({ state, sheet }, seat)}<bdi>${name}</bdi>
    <b>${showsTotals && sheet.formatScore(sheet.totals[seat])}</b></span> `,
  );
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
  const progress = sheet.playing
    ? say("In play, round %(number)s", { number: sheet.playing.number })
    : showDay(state.date);
  const warning = say(
    "This has waited for days. Safari may clear it after a week, so save it as a file.",
  );
  return html`<li class=${classes(sheet.playing && "playing")}>
    <a href="${OFFLINE_PAGE}#${state.uid}">
      <span class="split">
        <b>${state.title || sheet.game.title}</b> <span class="state">${progress}</span>
      </span>
      <span class="finishes">${players}</span>
      ${!isSettled(held) && html`<span class="note">${mark}</span>`}
    </a>
    ${isLost && decisionNotice(state.uid)}${isOld && html`<p class="notice">${warning}</p>`}
  </li>`;
}
