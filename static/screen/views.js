// What the page shows, and its address: a game, a form about it, or the offline page's list.
import { gameAddress, OFFLINE_PAGE } from "../core/book.js";
import { html } from "../core/html.js";
import { say } from "../core/words.js";
import { morph, parse } from "../dom.js";
import { gameList } from "../offline/game_list.js";
import { connection } from "../sync/connection.js";
import { gameIn } from "../sync/current.js";
import { load, update } from "../sync/storage.js";
import { redrawSteadily } from "../touch/steady.js";
import { adjustForm } from "./adjust.js";
import { namesForm } from "./names.js";
import { notices, unsentMark } from "./notices.js";
import { paint } from "./paint.js";
import { replayOrEndForm } from "./replay_or_end.js";
import { drawGame } from "./table.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** By the last part of the address of the server's page for the same, where it has one. @type {Record<string, typeof adjustForm>} */
export const FORMS = { adjust: adjustForm, course: replayOrEndForm, names: namesForm };
export const isOfflinePage = Boolean(part("rule-sets"));

const listHeading = isOfflinePage ? { title: say("Games on this phone"), subtitle: part("subtitle").textContent } : null;
/** @type {{ uid?: string, form?: string }} */
let shown = {};
/** The HTML that was last put in each part. @type {Record<string, string>} */
const drawn = {};

/** The game that the address names. A service worker may give the offline page at any address. */
export const uidOnShow = () => location.hash.slice(1) || (/\/g\/(\w+)/.exec(location.pathname)?.[1] ?? "");

export const gameOnShow = () => gameIn(load(uidOnShow()));

/** A game that the book does not have yet has no address on the server. @param {string} uid */
const addressOf = (uid) => (isOfflinePage || load(uid)?.start ? OFFLINE_PAGE + (uid && `#${uid}`) : gameAddress(uid));

/** @param {string} uid With none, the offline page shows its list. */
export function go(uid, form = "") {
  const address = addressOf(uid);
  if (form || address !== location.pathname + location.hash) history.pushState({ form }, "", address);
  draw(false);
}

/** @param {boolean} isNews */
export function draw(isNews) {
  const held = load(uidOnShow());
  const uid = held?.movedTo ?? uidOnShow();
  if (held && addressOf(uid) !== location.pathname + location.search + location.hash) history.replaceState(history.state, "", addressOf(uid));
  const game = gameOnShow();
  // Only the offline page has the list.
  if (!game && !isOfflinePage) return location.assign(uid && !location.hash ? gameAddress(uid) : OFFLINE_PAGE);
  const form = (game && history.state?.form) || "";
  const now = { uid: game ? uid : "", form };
  if (now.uid !== shown.uid || form !== shown.form) switchTo(game, form, now.uid !== shown.uid);
  shown = now;

  if (!game) drawPart("held", html`${gameList()}${unsentMark()}`.text, isNews);
  else if (!form) drawGame(game, isNews);
  drawPart("notices", notices(form ? null : game).text, isNews);
  document.body.classList.toggle("is-over", Boolean(game && !game.sheet.playing));
  document.body.classList.toggle("locked-out", Boolean(connection.join));
}

/** @param {string} id @param {string} text @param {boolean} isNews */
function drawPart(id, text, isNews) {
  if (text === drawn[id]) return;
  const redraw = () => morph(part(id), parse((drawn[id] = text)));
  if (isNews) redrawSteadily(redraw);
  else redraw();
}

/** @param {CurrentGame | null} game @param {string} form @param {boolean} isOtherGame */
function switchTo(game, form, isOtherGame) {
  const isTable = Boolean(game) && !form;
  part("table").hidden = !isTable;
  part("form").hidden = !form;
  if (isOfflinePage) part("list").hidden = Boolean(game);
  document.body.classList.toggle("table", isTable);
  if (isTable) part("live").after(part("notices"));
  else part(form ? "form" : "list").before(part("notices"));
  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-game]"))) link.hidden = !game;
  scrollTo(0, 0);
  // What is out of sight is no longer kept up to date, so it must not stay for tools to find.
  if (isOfflinePage) drawPart("held", "", false);
  if (!isTable) paint("", { title: "", subtitle: "" });

  const page = game && form ? FORMS[form](game.sheet) : null;
  part("form").innerHTML = page?.content.text ?? "";
  const heading = page ? { title: page.title, subtitle: game?.state.title || game?.sheet.game.title } : listHeading;
  if (!isTable && heading) {
    part("title").textContent = heading.title;
    part("subtitle").textContent = heading.subtitle ?? "";
    document.title = `${heading.title} · Scorebook`;
  }
  if (!game || !isOtherGame) return;
  const { uid } = game.state;
  update(uid, () => ({ openedAt: Date.now() }));
  const lastSeat = game.sheet.record.players.length - 1;
  for (const link of document.querySelectorAll(".bar a")) {
    link.setAttribute("href", (link.getAttribute("href") ?? "").replace(/(\/g\/|\?game=)g\w{13}\b/, `$1${uid}`).replace(/people\/\d+/, `people/${lastSeat}`));
  }
  // live.js opens its stream afresh on this event, for the game that is now on show.
  dispatchEvent(new Event("online"));
}
