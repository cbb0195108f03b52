// What the screen has to tell its user, above the pad.
import { OFFLINE_PAGE } from "../core/book.js";
import { html } from "../core/html.js";
import { sum } from "../core/numbers.js";
import { say } from "../core/words.js";
import { connection } from "../sync/connection.js";
import { decisionFor, disputesAhead } from "../sync/disputes.js";
import { announceChange, hasRoom, heldGames, isAtRisk, isSettled, load } from "../sync/storage.js";

const BRIEFLY = 5000;
const LATE = 700;

/** @type {{ text: unknown, isCalm: boolean, buttons?: unknown } | null} */
let message = null;
/** It is null until storage has been tried. @type {boolean | null} */
let warnsOfStorage = null;

/** With no text, the message goes. @param {unknown} [text] @param {unknown} [buttons] */
export function tell(text, isCalm = false, buttons = null) {
  message = text ? { text, isCalm, buttons } : null;
}

/** @param {unknown} text */
export function tellBriefly(text) {
  tell(text, true);
  const told = message;
  setTimeout(() => {
    if (message !== told) return;
    tell();
    announceChange(false);
  }, BRIEFLY);
}

/** @param {string} text */
export const isTelling = (text) => message?.text === text;

export const isAlerting = () => message?.isCalm === false;

export const dismissStorageWarning = () => (warnsOfStorage = false);

let lateTimer = 0;

/** Whether to show what is unsent. A tap that is saved at once must make no flicker. */
export function isSavingLate() {
  const times = heldGames().map(({ held }) => (held.start ?? held.queue[0])?.at);
  const ages = times.filter(Boolean).map((at) => Math.abs(Date.now() - at));
  const isLate = connection.trouble !== null || ages.some((age) => age >= LATE);
  clearTimeout(lateTimer);
  if (ages.length && !isLate)
    lateTimer = setTimeout(() => announceChange(false), LATE - Math.max(...ages));
  return isLate;
}

/**
 * The quiet mark on the pad. A round that is in dispute has its own notice, and is not counted.
 * @param {boolean} isInView
 * @param {Unsent[]} waiting The changes that wait for such a round.
 */
export function unsentMark(isInView = true, waiting = []) {
  const held = heldGames().map(({ held }) => held);
  const games = held.filter(({ start }) => start).length;
  const rounds = sum(
    [waiting, ...held.map(({ start, queue }) => (start ? [] : queue))].map(roundsIn),
  );
  const unsent = [
    games > 0 && (games === 1 ? say("1 game") : say("%(count)s games", { count: games })),
    rounds > 0 && (rounds === 1 ? say("1 round") : say("%(count)s rounds", { count: rounds })),
  ].filter(Boolean);
  const parts = [
    connection.trouble === "" && say("No connection."),
    unsent.length && say("Only on this phone: %(count)s", { count: unsent.join(", ") }),
  ];
  const text = isInView && parts.filter(Boolean).join(" ");
  return html`<span class=${text ? "mark" : "unseen"}
    ?data-unsaved=${unsent.length > 0}>${text}</span>`;
}

/** Ending a game is part of its last round. @param {Unsent[]} changes */
function roundsIn(changes) {
  const numbers = changes.map((each) => each.kind !== "end" && "round" in each && each.round);
  return new Set(numbers.filter(Boolean)).size || Math.min(changes.length, 1);
}

/** @param {boolean} isAlert @param {unknown} text @param {unknown} [more] */
const notice = (isAlert, text, more) =>
  html`<div class=${isAlert ? "alert" : "notice"}
    role=${isAlert ? "alert" : "status"}><span>${text}</span>${more}</div>`;

/** @param {string} action @param {string} label @param {string} [value] */
export const actionButton = (action, label, value) =>
  html`<button type="button" data-do=${action} value=${value}>${label}</button>`;

/** @param {string} address */
export const decisionLink = (address) =>
  html`<a href=${address}>${say("A game on this phone needs a decision. Open it.")}</a>`;

export const offlineLink = () => html`<a href=${OFFLINE_PAGE}>${say("Games on this phone")}</a>`;

/** @param {string} [address] */
export const joinLink = (address) =>
  address && html`<a class="button" href=${address}>${say("Join a book")}</a>`;

/** @param {CurrentGame | null} game */
export function notices(game) {
  const uid = game?.state.uid;
  const unsettled = heldGames().filter(({ held }) => !isSettled(held));
  const saveFile = unsettled.length > 0 && actionButton("file", say("Save unsent games as a file"));
  const elsewhere = game && unsettled.find((each) => each.uid !== uid && each.held.disputes.length);
  const trouble = connection.trouble || connection.notSaving;
  const join = joinLink(connection.join);
  const cannotKeep = say(
    "This browser’s storage is full or blocked. Taps that are not sent will be lost if this page closes.",
  );
  // A tap that is on its way to the server is at risk only for a moment.
  const isUrgent = (connection.trouble !== null || trouble) && isAtRisk();
  warnsOfStorage ??= !hasRoom();
  const advice = [
    trouble,
    saveFile && say("This phone keeps what it has not sent."),
    join && say("With the new link, make a new bookmark."),
  ];
  return [
    game && disputeNotice(game),
    elsewhere && notice(false, decisionLink(`${OFFLINE_PAGE}#${elsewhere.uid}`)),
    (isUrgent || warnsOfStorage) &&
      notice(true, cannotKeep, isUrgent ? saveFile : actionButton("dismiss", say("OK"))),
    trouble && notice(true, advice.filter(Boolean).join(" "), [join, saveFile]),
    message && notice(!message.isCalm, message.text, message.buttons),
  ];
}

/** @param {CurrentGame} game */
function disputeNotice(game) {
  const held = load(game.state.uid);
  if (!held?.disputes.length) return null;
  const kept =
    game.sheet.playing &&
    disputesAhead(held, game).length > 0 &&
    say("Later rounds are kept on this phone, and go in when this one is finished.");
  return decisionNotice(game.state.uid, kept) ?? (kept && notice(false, kept));
}

/** @param {string} uid @param {unknown} [more] */
export function decisionNotice(uid, more) {
  const decision = decisionFor(uid);
  if (!decision) return null;
  const { text, rows, list, choices } = decision;
  const lines = rows?.map(
    ([name, book, phone]) =>
      html`<tr><th scope="row">${name}</th><td>${book}</td><td>${phone}</td></tr>`,
  );
  const versions =
    lines?.length &&
    html`<table>
    <thead><tr>
      <th scope="col">${say("Differences: %(count)s", { count: lines.length })}</th>
      <th scope="col">${say("In the book")}</th>
      <th scope="col">${say("On this phone")}</th>
    </tr></thead>
    <tbody>${lines}</tbody>
  </table>`;
  const detail =
    versions || (list?.length && html`<ul>${list.map((each) => html`<li>${each}</li>`)}</ul>`);
  const buttons = choices.map(({ label }) => actionButton("decide", label, uid));
  return notice(
    true,
    [text, " ", more],
    [detail ? html`<div class="versions">${detail}</div>` : "", buttons],
  );
}
