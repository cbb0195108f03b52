// What the page shows, and its address: a game, a form about it, or the offline page's list.
import { gameAddress, OFFLINE_PAGE } from "../core/book.js";
import { drawIn } from "../core/html.js";
import { byId, findAll, isOfflinePage, setHeading } from "../core/page.js";
import { say } from "../core/words.js";
import { gameList } from "../offline/game_list.js";
import { connection } from "../sync/connection.js";
import { gameIn } from "../sync/current.js";
import { load, update } from "../sync/storage.js";
import { redrawSteadily } from "../touch/steady.js";
import { adjustForm } from "./adjust.js";
import { namesForm } from "./names.js";
import { notices, unsentMark } from "./notices.js";
import { redealOrEndForm } from "./redeal_or_end.js";
import { sendResultForm } from "./send_result.js";
import { drawGame } from "./table.js";

/**
 * By the last part of the address of a link to each.
 * @type {Record<string, (sheet: Sheet, state: GameState) => { title: string, content: unknown }>}
 */
export const FORMS = {
  adjust: adjustForm,
  course: redealOrEndForm,
  names: namesForm,
  send: sendResultForm,
};

const listHeading = {
  title: say("Games on this phone"),
  subtitle: byId("subtitle").textContent ?? "",
};
/** @type {{ uid?: string, form?: string }} */
let shown = {};

/** The game that the address names. A service worker may give the offline page at any address. */
export const uidOnShow = () =>
  location.hash.slice(1) || (/\/g\/(\w+)/.exec(location.pathname)?.[1] ?? "");

export const gameOnShow = () => gameIn(load(uidOnShow()));

/** A game that the book does not have yet has no address on the server. @param {string} uid */
const addressOf = (uid) =>
  isOfflinePage || load(uid)?.start ? OFFLINE_PAGE + (uid && `#${uid}`) : gameAddress(uid);

/** @param {string} uid With none, the offline page shows its list. */
export function go(uid, form = "") {
  const address = addressOf(uid);
  // One form takes another's place, so that going back from it leads to the game.
  if (form && history.state?.form) history.replaceState({ form }, "", address);
  else if (form || address !== location.pathname + location.hash)
    history.pushState({ form }, "", address);
  draw(false);
}

/** @param {boolean} isNews */
export function draw(isNews) {
  const held = load(uidOnShow());
  const uid = held?.movedTo ?? uidOnShow();
  if (held && addressOf(uid) !== location.pathname + location.search + location.hash)
    history.replaceState(history.state, "", addressOf(uid));
  const game = gameOnShow();
  // Only the offline page has the list.
  if (!game && !isOfflinePage)
    return location.assign(uid && !location.hash ? gameAddress(uid) : OFFLINE_PAGE);
  const form = (game && history.state?.form) || "";
  const now = { uid: game ? uid : "", form };
  if (now.uid !== shown.uid || form !== shown.form) switchTo(game, form, now.uid !== shown.uid);
  shown = now;

  if (game && !form) drawGame(game, isNews);
  const drawTheRest = () => {
    if (isOfflinePage) drawIn(byId("held"), !game && [gameList(), unsentMark()]);
    drawIn(byId("notices"), notices(form ? null : game));
  };
  if (isNews) redrawSteadily(drawTheRest);
  else drawTheRest();
  document.body.classList.toggle("is-over", Boolean(game && !game.sheet.playing));
  document.body.classList.toggle("cut-off", connection.trouble === "");
  document.body.classList.toggle("locked-out", Boolean(connection.join));
}

/** @param {CurrentGame | null} game @param {string} form @param {boolean} isOtherGame */
function switchTo(game, form, isOtherGame) {
  const isTable = Boolean(game) && !form;
  byId("table").hidden = !isTable;
  byId("form").hidden = !form;
  if (isOfflinePage) byId("list").hidden = Boolean(game);
  document.body.classList.toggle("table", isTable);
  if (isTable) byId("live").after(byId("notices"));
  else byId(form ? "form" : "list").before(byId("notices"));
  for (const link of findAll(document, "[data-game]")) link.hidden = !game;
  scrollTo(0, 0);
  // Each view begins afresh, so that nothing typed or switched on is left from the one before.
  for (const id of ["live", "form"]) drawIn(byId(id), null);

  if (!game) setHeading(listHeading);
  else if (form) {
    const { title, content } = FORMS[form](game.sheet, game.state);
    drawIn(byId("form"), content);
    setHeading({ title, subtitle: game.state.title || game.sheet.game.title });
  }
  if (!game || !isOtherGame) return;
  const { uid } = game.state;
  update(uid, () => ({ openedAt: Date.now() }));
  const lastSeat = game.sheet.record.players.length - 1;
  for (const link of document.querySelectorAll(".bar a")) {
    link.setAttribute(
      "href",
      (link.getAttribute("href") ?? "")
        .replace(/(\/g\/|\?game=)g\w{13}\b/, `$1${uid}`)
        .replace(/people\/\d+/, `people/${lastSeat}`),
    );
  }
  // live.js opens its stream afresh on this event, for the game that is now on show.
  dispatchEvent(new Event("online"));
}
