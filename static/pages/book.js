// On every other page of a book: send what this phone still holds, and keep the offline page fresh.
import { OFFLINE_PAGE } from "../core/book.js";
import { html } from "../core/html.js";
import "../core/time_zone.js";
import { say } from "../core/words.js";
import { keepOfflinePage, newLinkAdvice } from "../offline/keep.js";
import { connection } from "../sync/connection.js";
import { guardLeaving, NEEDS_SERVER } from "../sync/leaving.js";
import { takeOverOldStorage } from "../sync/old_formats.js";
import { send } from "../sync/send.js";
import { heldGames, isSettled, onChange } from "../sync/storage.js";
import { redrawSteadily } from "../touch/steady.js";

const place = Object.assign(document.createElement("div"), { className: "held", hidden: true });
place.setAttribute("role", "status");
document.querySelector("main")?.prepend(place);

takeOverOldStorage();
const isWaiting = (/** @type {HeldGame} */ held) => !isSettled(held) && !held.disputes.length;
const hadWaiting = heldGames().some(({ held }) => isWaiting(held));
const advice = newLinkAdvice();
let wasStopped = false;

function drawNotices() {
  const games = heldGames();
  const waiting = games.filter(({ held }) => isWaiting(held));
  // The list of games is out of date once they arrive. Another page may have something typed in it.
  if (hadWaiting && !waiting.length && document.querySelector("[data-lists-games]") && !history.state?.wasReloaded) {
    history.replaceState({ wasReloaded: true }, "");
    return location.reload();
  }
  wasStopped &&= connection.trouble === "";
  const offline = html`<a href="${OFFLINE_PAGE}">${say("Games on this phone")}</a>`;
  const disputed = games.filter(({ held }) => held.disputes.length);
  const notices = [
    advice && html`<p class="notice">${advice} ${offline}</p>`,
    wasStopped && html`<p class="notice">${NEEDS_SERVER} ${offline}</p>`,
    waiting.length > 0 && html`<p class="notice" data-unsaved>${connection.notSaving} ${say("Some games are not all in the book yet.")} ${offline}</p>`,
    disputed.length > 0 && html`<p class="notice"><a href="${OFFLINE_PAGE}${disputed.length === 1 && `#${disputed[0].uid}`}">${say("A game on this phone needs a decision. Open it.")}</a></p>`,
  ];
  place.innerHTML = html`${notices}`.text;
  place.hidden = !notices.some(Boolean);
}

onChange(() => redrawSteadily(drawNotices));
guardLeaving(`a[href]:not([href^="${OFFLINE_PAGE}"]), form button:not([type=button])`, () => {
  wasStopped = true;
  drawNotices();
  place.scrollIntoView({ block: "nearest" });
});
drawNotices();
send();
keepOfflinePage();
