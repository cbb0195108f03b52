// The scorer's page, with or without a server. It starts the parts, and directs taps that are not
// on the pad.
import { listenForDigits } from "../../keys.js";
import { follow } from "../../live.js";
import { BOOK, gameAddress, OFFLINE_PAGE } from "../core/book.js";
import { byId, embedded, isOfflinePage } from "../core/page.js";
import { ask } from "../core/request.js";
import { say } from "../core/words.js";
import { keepOfflinePage, newLinkAdvice, offlinePageOpens } from "../offline/keep.js";
import { cleanPlayers } from "../rules/names.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { rematch } from "../rules/rematch.js";
import { knownBalances } from "../sync/balances.js";
import { addChange, gameNameOf, stamp, startGame, versionOf } from "../sync/changes.js";
import { connection, setTrouble } from "../sync/connection.js";
import { gameIn } from "../sync/current.js";
import { decisionFor, resendWithNames } from "../sync/disputes.js";
import { saveUnsentGames } from "../sync/file.js";
import { hear } from "../sync/hear.js";
import { guardLeaving, NEEDS_SERVER, reachServer } from "../sync/leaving.js";
import { takeOverOldStorage } from "../sync/old_formats.js";
import { send, sendSoon } from "../sync/send.js";
import { announceChange, forgetSettled, load, onChange, save, update } from "../sync/storage.js";
import { readAdjustment } from "./adjust.js";
import { askingFirst, checkConfirmed, confirmChange } from "./confirm.js";
import { startDisplay } from "./display.js";
import {
  dismissStorageWarning,
  isAlerting,
  isTelling,
  offlineLink,
  tell,
  tellBriefly,
} from "./notices.js";
import { warnOfSleep } from "./sleep_note.js";
import { listenToPad, make, openCell, openLink } from "./table.js";
import { draw, FORMS, gameOnShow, go, uidOnShow } from "./views.js";

// Play again waits this long to hear whether another phone has begun the next game.
const PATIENCE = 1500;

/**
 * What a button's data-do names.
 * @type {Record<string, (game: CurrentGame, button: Element) => unknown>}
 */
const ACTIONS = {
  again: playAgain,
  cancel: () => tell(),
  confirm: confirmChange,
  decide,
  delete: (game) =>
    askingFirst(() => {
      checkConfirmed(game, null);
      deleteGame(game);
    }),
  dismiss: dismissStorageWarning,
  file: saveUnsentGames,
  forget: (_, button) => save(button.getAttribute("value") ?? "", null),
  new: () => byId("new-game").scrollIntoView(),
  restore: ({ state }) => addChange(state.uid, stamp({ kind: "restore" })),
};

/** @param {CurrentGame} game */
async function playAgain({ state, sheet }) {
  // A retired player does not come back unasked. With no server to ask on, they stay retired in the
  // book.
  if (state.hasRetired && (await reachServer()))
    return location.assign(`${gameAddress(state.uid)}/next`);
  const earlier = load(state.uid)?.next ?? "";
  let uid = load(earlier)?.movedTo ?? earlier;
  const next = gameIn(load(uid));
  const isInPlay = next?.sheet.playing && !next.isDeleted;
  // The server knows better than we do whether that game is still in play.
  if (!(isInPlay && (load(uid)?.start || connection.trouble !== null))) {
    const after = next && !isInPlay ? {} : { follows: state.uid, seen: state.version };
    uid = startGame(rematch(sheet), {
      gameName: gameNameOf(state),
      colours: state.colours,
      ...after,
    });
    update(state.uid, () => ({ next: uid }));
  }
  if (connection.trouble === null)
    await Promise.race([send(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  if (uidOnShow() === state.uid) go(uid);
}

/** @param {CurrentGame} game @param {Element} button */
function decide(game, button) {
  const uid = button.getAttribute("value") ?? "";
  const choice = decisionFor(uid)?.choices.find(({ label }) => label === button.textContent);
  choice?.choose?.();
  if (choice?.form) go(uid, choice.form);
  if (choice?.told) tellBriefly(choice.told);
  if (choice?.draft)
    openCell(
      game.sheet,
      choice.draft.round,
      { ask: Object.keys(choice.draft.values)[0] },
      { values: choice.draft.values, saw: {} },
    );
}

/** @param {CurrentGame} game */
async function deleteGame({ state }) {
  const reply = (await reachServer())
    ? await ask(`${gameAddress(state.uid)}/delete`, { body: {} })
    : null;
  if (reply?.next) return location.assign(reply.next);
  tell(
    reply
      ? (reply.message ??
          say("The computer did not answer, so that may not be saved. Tap it again."))
      : NEEDS_SERVER,
  );
  announceChange(false);
}

/**
 * Handles a link that leads to something this page can show. Returns whether it did.
 * @param {HTMLAnchorElement} link
 */
function followHere(link) {
  const game = gameOnShow();
  const href = link.getAttribute("href") ?? "";
  const [, uid = "", form = ""] = /(?:\/g\/|#)(\w+)(?:\/(\w+))?$/.exec(href) ?? [];
  const isBack = link.matches(".bar > .round-button");
  if (game && href.startsWith("?")) openLink(game.sheet, href);
  else if (isBack && history.state?.form) history.back();
  else if (isOfflinePage && (href === OFFLINE_PAGE || (isBack && game))) go("");
  else if (load(uid)?.state && (!form || form in FORMS)) go(uid, form);
  else if (href === OFFLINE_PAGE) openOfflinePage();
  else return false;
  document.querySelector(".menu")?.removeAttribute("open");
  return true;
}

async function openOfflinePage() {
  if ((await offlinePageOpens()) || (await reachServer())) return location.assign(OFFLINE_PAGE);
  tell(NEEDS_SERVER);
  announceChange(false);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const control = /** @type {Element} */ (event.target).closest("a[href], button");
  const action = ACTIONS[control?.getAttribute("data-do") ?? ""];
  if (!control || !(action || (control instanceof HTMLAnchorElement && followHere(control))))
    return;
  event.preventDefault();
  if (action) {
    tell();
    action(/** @type {CurrentGame} */ (gameOnShow()), control);
    sendSoon();
  }
  announceChange(false);
}

/** @param {HTMLFormElement} form @param {CurrentGame} game */
function carryOut(form, { state, sheet }) {
  const typed = new FormData(form);
  if (typed.has("name"))
    return resendWithNames(state.uid, cleanPlayers(typed.getAll("name").map(String)));
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(typed));
  return make(state.uid, fields.change ? JSON.parse(fields.change) : readAdjustment(fields, sheet));
}

/** @param {Event} event */
function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const game = gameOnShow();
  // A form is cleared away as soon as it is carried out, so it cannot be sent twice.
  if (!game || !form.isConnected) return;
  askingFirst(() => {
    const outcome = attempt(() => carryOut(form, game));
    tell(outcome instanceof Refusal && outcome.text);
    if (outcome instanceof Refusal) return scrollTo(0, 0);
    form.remove();
    history.back();
  });
  sendSoon();
  announceChange(false);
}

/**
 * The first sign that the server has gone is the moment to say that play goes on.
 * @param {boolean} isNews
 */
function onAnyChange(isNews) {
  const isCutOff = connection.trouble === "";
  if (isCutOff && !wasCutOff && !isOfflinePage && !isAlerting()) {
    tellBriefly([
      say("Keep playing. This phone holds the game until it reaches the computer."),
      " ",
      offlineLink(),
    ]);
  }
  if (wasCutOff && !isCutOff) {
    if (isTelling(NEEDS_SERVER)) tell();
    keepOfflinePage();
  }
  wasCutOff = isCutOff;
  draw(isNews);
}
let wasCutOff = false;

export function startScoring() {
  /** The offline page has none. @type {GameState | null} */
  const servedGame = embedded("state");
  // Drawing leaves only the game in the address.
  const [cell, form] = [location.search, location.pathname.split("/").pop() ?? ""];
  startDisplay(() => draw(false));
  takeOverOldStorage();
  if (servedGame) hear(servedGame, versionOf(servedGame.uid));
  forgetSettled(undefined, uidOnShow(), knownBalances().at);
  const game = gameOnShow();
  draw(false);
  if (game && cell) openLink(game.sheet, cell);
  if (game && form in FORMS) go(game.state.uid, form);
  if (game?.sheet.playing) warnOfSleep();
  // A service worker gives the offline page in place of any that the server did not.
  const standsIn =
    isOfflinePage && !game && ![BOOK, OFFLINE_PAGE, `${BOOK}new`].includes(location.pathname);
  if (standsIn) tell(NEEDS_SERVER);
  else if (!isOfflinePage) tell(newLinkAdvice(), true);

  onChange(onAnyChange);
  addEventListener("popstate", () => (tell(), draw(false)));
  addEventListener("click", onClick);
  byId("form").addEventListener("submit", onSubmit);
  guardLeaving("a[href]", (link) => {
    document.querySelector(".menu")?.removeAttribute("open");
    tell(NEEDS_SERVER);
    if (link.matches(".bar > .round-button") && !isOfflinePage) openOfflinePage();
    announceChange(false);
  });
  listenToPad();
  listenForDigits();
  follow(`${BOOK}live`, {
    have: () => `${uidOnShow()}-${versionOf(uidOnShow())}`,
    show(state, had) {
      hear(state, Number(had.split("-")[1]));
      announceChange();
    },
    trouble(why, join) {
      setTrouble(why, join);
      if (why === null) send();
    },
  });
  announceChange(false);
  send();
  keepOfflinePage();
}
