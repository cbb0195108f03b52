// The New game form. With a server it is posted, and without one the phone keeps the game.
import { BOOK, OFFLINE_PAGE } from "../core/book.js";
import { today } from "../core/dates.js";
import { find, findAll, isOfflinePage } from "../core/page.js";
import { say } from "../core/words.js";
import { offlinePageOpens } from "../offline/keep.js";
import { GAMES } from "../rules/games/catalogue.js";
import { cleanPlayers, cleanText, MAX_TITLE } from "../rules/names.js";
import { checkSeats } from "../rules/options.js";
import { newRecord } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { go } from "../screen/views.js";
import { gameNameOf, startGame } from "../sync/changes.js";
import { NEEDS_SERVER, reachServer } from "../sync/leaving.js";
import { sendSoon } from "../sync/send.js";
import { heldGames } from "../sync/storage.js";
import { fillControls, kindOf, rulesFor, shownRules } from "./rule_controls.js";
import { setUpRules } from "./rules_editor.js";
import {
  drawSeats,
  filledSeats,
  fitSeats,
  knownAs,
  listenToSeats,
  nameInputs,
  USUAL_SEATS,
} from "./seats.js";

/** The server does not know of these games. The latest is last. */
const unsentGames = () =>
  heldGames().flatMap(({ held }) => (held.start && held.state ? [held.state] : []));

/** @param {HTMLFormElement} form */
export function setUpNewGame(form) {
  for (const name of unsentGames().flatMap(({ record }) => record.players)) {
    if (!knownAs(form, name)) find(form, "#known").append(new Option("", name));
  }
  const redraw = () => {
    showChosenGame(form);
    drawSeats(form);
  };
  form.addEventListener("input", () => {
    find(form, ".alert").hidden = true;
    redraw();
  });
  addEventListener("pageshow", redraw);
  // The example stays at the top while the options scroll.
  form.addEventListener(
    "toggle",
    ({ target }) => {
      const details = /** @type {HTMLDetailsElement} */ (target);
      if (details.matches(".rules[open]")) details.scrollIntoView();
    },
    true,
  );
  listenToSeats(form);
  if (isOfflinePage) suggestUsual(form, usualPlayers(form), shownRules(form).stake);
  redraw();
  setUpRules(form, () => tableSize(form));

  let isStarting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isStarting || form.closest("[hidden]")) return;
    isStarting = true;
    const problem = await start(form);
    isStarting = false;
    const alert = Object.assign(find(form, ".alert"), {
      textContent: problem ?? "",
      hidden: !problem,
    });
    if (problem) alert.scrollIntoView({ block: "center" });
  });
}

/** The number of players that the example is for. @param {HTMLFormElement} form */
function tableSize(form) {
  const { fewestPlayers, mostPlayers } = GAMES[kindOf(form)];
  const count = filledSeats(form).length;
  return Math.min(
    count >= fewestPlayers ? count : Math.max(USUAL_SEATS, fewestPlayers),
    mostPlayers,
  );
}

/** @param {HTMLFormElement} form @returns {string[]} */
const usualPlayers = (form) =>
  JSON.parse(find(form, "[data-usual-players]").dataset.usualPlayers ?? "");

/**
 * Each game's parts of the form wait in a template while another's are on show.
 * @param {HTMLFormElement} form
 */
function showChosenGame(form) {
  const [shown, chosen] = [
    find(form, "[name=editing]").value,
    find(form, "[name=game]:checked").value,
  ];
  if (shown === chosen) return;
  const [players, stake] = [usualPlayers(form), shownRules(form).stake];
  const templates = [...form.querySelectorAll("template")];
  const waiting = /** @type {HTMLTemplateElement} */ (
    templates.find(({ dataset }) => dataset.choice === chosen)
  );
  waiting.dataset.choice = shown;
  for (const part of findAll(form, "[data-part]")) {
    part.replaceWith(find(waiting.content, `[data-part=${part.dataset.part}]`));
    waiting.content.append(part);
  }
  suggestUsual(form, players, stake);
}

/**
 * A game brings its own players and stake, unless someone has changed those that were on show.
 * @param {HTMLFormElement} form
 * @param {string[]} playersBefore
 * @param {string} stakeBefore
 */
function suggestUsual(form, playersBefore, stakeBefore) {
  const gameName = find(form, "[name=title]")?.value ?? "";
  const unsent = unsentGames()
    .filter((state) => state.record.kind === kindOf(form) && gameNameOf(state) === gameName)
    .pop()?.record;
  if (unsent) {
    find(form, "[data-usual-players]").dataset.usualPlayers = JSON.stringify(unsent.players);
    find(form, "[name=shown]").value = Object.entries(unsent.rules)
      .map((each) => each.join("="))
      .join(" ");
  }
  const { stake, ...rules } = shownRules(form);
  if (unsent) fillControls(form, rules);
  if ((find(form, "[name=typed-stake]").value || "0") === stakeBefore)
    fillControls(form, { stake });
  fitSeats(form);
  const inputs = nameInputs(form);
  if (inputs.some(({ value }, seat) => value !== (playersBefore[seat] ?? ""))) return;
  const players = usualPlayers(form);
  inputs.forEach((input, seat) => (input.value = players[seat] ?? ""));
}

/** Throws a Refusal if the form has a mistake. @param {HTMLFormElement} form */
function readGame(form) {
  const filled = filledSeats(form);
  const typed = cleanPlayers(filled.map((seat) => nameInputs(form)[seat].value));
  const players = typed.map((name) => knownAs(form, name)?.value ?? name);
  checkSeats(GAMES[kindOf(form)], players.length);
  const rules = rulesFor(form, players.length);
  const marked = find(form, "[name=dealer]:checked").value;
  const dealer = marked === "last" ? players.length - 1 : filled.indexOf(Number(marked));
  if (dealer < 0) throw new Refusal(say("Nobody is in the seat that is marked to deal."));
  const record = {
    ...newRecord(kindOf(form), rules, players, dealer),
    namesAsOf: Number(form.dataset.namesAsOf),
  };
  return { record, gameName: cleanText(find(form, "[name=title]")?.value ?? "", MAX_TITLE) };
}

/** Resolves to the reason, if the game cannot start. @param {HTMLFormElement} form */
async function start(form) {
  const game = attempt(() => readGame(form));
  if (game instanceof Refusal) return game.text;
  if (!isOfflinePage) {
    find(form, "[name=today]").value = today();
    if (!BOOK || (await reachServer())) return form.submit();
    if (!(await offlinePageOpens())) return NEEDS_SERVER;
    if (find(form, "[name=save_as]").value.trim())
      return say("Saving the rules needs the computer. Clear their name to start without it.");
  }
  /** @type {GameState["colours"]} */
  const colours = findAll(form, "[data-colour]").map(({ value, dataset }) => [
    value,
    Number(dataset.colour),
  ]);
  const uid = startGame(game.record, { gameName: game.gameName, colours });
  if (!isOfflinePage) {
    form.hidden = true; // It must not start a second game while the next page opens.
    return location.replace(`${OFFLINE_PAGE}#${uid}`);
  }
  go(uid);
  sendSoon();
}
