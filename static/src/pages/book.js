// On a book's other pages: send what this phone still holds, and keep the offline page fresh.
import { OFFLINE_PAGE } from "../core/book.js";
import { drawIn, html } from "../core/html.js";
import { byId, findAll } from "../core/page.js";
import { say } from "../core/words.js";
import { keepOfflinePage, newLinkAdvice } from "../offline/keep.js";
import { decisionLink, offlineLink } from "../screen/notices.js";
import { connection } from "../sync/connection.js";
import { guardLeaving, NEEDS_SERVER } from "../sync/leaving.js";
import { takeOverOldStorage } from "../sync/old_formats.js";
import { send } from "../sync/send.js";
import { heldGames, isSettled, onChange } from "../sync/storage.js";
import { redrawSteadily } from "../touch/steady.js";

// New game can do without the server.
const NEED_THE_SERVER = [
  `a[href]:not([href^="${OFFLINE_PAGE}"])`,
  "form:not(#new-game) button:not([type=button])",
].join();

const hasWaitingGames = () =>
  heldGames().some(({ held }) => !isSettled(held) && !held.disputes.length);

export function startBookPage() {
  takeOverOldStorage();
  const place = byId("held");
  const hadWaiting = hasWaitingGames();
  const advice = newLinkAdvice();
  let wasStopped = false;

  function drawNotices() {
    const isWaiting = hasWaitingGames();
    // The list of games is out of date once they arrive. Another page may have something typed in
    // it.
    if (
      hadWaiting &&
      !isWaiting &&
      document.querySelector("[data-lists-games]") &&
      !history.state?.wasReloaded
    ) {
      history.replaceState({ wasReloaded: true }, "");
      return location.reload();
    }
    for (const control of findAll(document, NEED_THE_SERVER))
      control.classList.add("needs-computer");
    document.body.classList.toggle("cut-off", connection.trouble === "");
    wasStopped &&= connection.trouble === "";
    const disputed = heldGames().filter(({ held }) => held.disputes.length);
    const decisionAt = disputed.length === 1 ? `${OFFLINE_PAGE}#${disputed[0].uid}` : OFFLINE_PAGE;
    const notices = [
      advice && html`<p class="notice">${advice} ${offlineLink()}</p>`,
      wasStopped && html`<p class="notice">${NEEDS_SERVER} ${offlineLink()}</p>`,
      isWaiting &&
        html`<p class="notice" data-unsaved>
        ${connection.notSaving} ${say("Some games are not all in the book yet.")} ${offlineLink()}
      </p>`,
      disputed.length > 0 && html`<p class="notice">${decisionLink(decisionAt)}</p>`,
    ];
    drawIn(place, notices);
    place.hidden = !notices.some(Boolean);
  }

  onChange(() => redrawSteadily(drawNotices));
  guardLeaving(NEED_THE_SERVER, () => {
    wasStopped = true;
    drawNotices();
    place.scrollIntoView({ block: "nearest" });
  });
  drawNotices();
  send();
  keepOfflinePage();
}
