// The offline page's form for a new game. The server drew it, with the rules that it offers.
import { html } from "../core/html.js";
import { say } from "../core/words.js";
import { embedded } from "../dom.js";
import { GAMES } from "../rules/games/catalogue.js";
import { readAmount } from "../rules/money.js";
import { cleanPlayers, cleanText, identity, MAX_TITLE } from "../rules/names.js";
import { newRecord } from "../rules/record.js";
import { Refusal } from "../rules/refusal.js";
import { fitRules } from "../rules/rematch.js";
import { startGame } from "../sync/changes.js";
import { heldGames } from "../sync/storage.js";

const MAX_STAKE = 1000000;

/** @typedef {{ kind: string, title: string, label: string, summary: string, rules: Rules, sizes: number[] }} RuleSet */

/** @param {HTMLFormElement} form @param {string} name */
const control = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {HTMLFormElement} form @param {string} selector */
const partOf = (form, selector) => /** @type {HTMLElement} */ (form.querySelector(selector));

/** @returns {RuleSet[]} */
const ruleSets = () => embedded("rule-sets");

/** @param {HTMLFormElement} form */
export function setUpNewGame(form) {
  const menu = control(form, "rules");
  const showRules = () => {
    const { kind, title, summary, rules } = ruleSets()[Number(menu.value)];
    // A stake that has been typed stays as it is.
    control(form, "stake").defaultValue = rules.stake === "0" ? "" : rules.stake;
    partOf(form, ".summary").textContent = summary;
    partOf(form, ".title").hidden = !GAMES[kind].takesAName;
    if (title) control(form, "title").value = title;
    seatUsualPlayers(form, kind);
  };
  const showGame = () => {
    const options = ruleSets().map(({ kind, label, summary, rules }, index, all) => {
      // Two sets with one name are told apart by what they say.
      const isTwin = all.some((each, at) => at !== index && each.kind === kind && each.label === label);
      return kind === control(form, "game").value && html`<option value="${index}">${isTwin ? `${label}: ${summary} · ${say("stake %(amount)s", { amount: rules.stake })}` : label}</option>`;
    });
    menu.innerHTML = html`${options}`.text;
    showRules();
  };
  for (const chip of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=game]"))) {
    if (!(chip.value in GAMES)) chip.parentElement?.remove();
    chip.addEventListener("change", showGame);
  }
  if (!control(form, "game").value) control(form, "game").value = Object.keys(GAMES)[0];
  menu.addEventListener("change", showRules);
  showGame();

  // The server does not know the people in games that have not reached it.
  const unsent = heldGames().filter(({ held }) => held.start).map(({ held }) => held.state?.record.players ?? []);
  const known = knownNames(form);
  partOf(form, "datalist").append(...[...new Set(unsent.flat())].filter((name) => !known.includes(name)).map((name) => new Option("", name)));
}

/** Each kind of game brings its own players, unless someone has changed the names on show. @param {HTMLFormElement} form @param {string} kind */
function seatUsualPlayers(form, kind) {
  const inputs = seatInputs(form);
  if (inputs.some(({ value, defaultValue }) => value !== defaultValue)) return;
  const unsent = heldGames().filter(({ held }) => held.start && held.state?.record.kind === kind).pop();
  /** @type {string[]} */
  const names = unsent?.held.state?.record.players ?? embedded("usual-players")[kind];
  inputs.forEach((input, seat) => (input.value = input.defaultValue = names[seat] ?? ""));
  if (names.length > 4) partOf(form, "details").setAttribute("open", "");
}

/** @param {HTMLFormElement} form */
const seatInputs = (form) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name^=player-]"))];

/** @param {HTMLFormElement} form */
const knownNames = (form) => [...form.querySelectorAll("datalist option")].map((option) => option.getAttribute("value") ?? "");

/** As the server spells it. @param {string} value */
function readStake(value) {
  const stake = value.trim() ? readAmount(value) / 100 : 0;
  if (stake < 0 || stake > MAX_STAKE) throw new Refusal(say("A stake can be from 0 to %(limit)s.", { limit: MAX_STAKE }));
  return String(stake);
}

/** Returns the new game's id, or throws a Refusal. @param {HTMLFormElement} form */
export function startFrom(form) {
  const { kind, rules, sizes } = ruleSets()[Number(control(form, "rules").value)];
  const game = GAMES[kind];
  const inputs = seatInputs(form);
  const filled = inputs.filter(({ value }) => value.trim());
  const known = knownNames(form);
  const players = cleanPlayers(filled.map(({ value }) => value)).map((name) => known.find((each) => identity(each) === identity(name)) ?? name);
  if (!sizes.includes(players.length)) {
    const values = { game: game.title, low: sizes[0], high: sizes[sizes.length - 1], count: players.length };
    const reason = sizes.length > 1 ? say("%(game)s needs %(low)s to %(high)s players, not %(count)s.", values) : say("%(game)s needs %(low)s players, not %(count)s.", values);
    throw new Refusal(reason);
  }
  const marked = control(form, "dealer").value;
  const dealer = marked ? filled.indexOf(inputs[Number(marked)]) : players.length - 1;
  if (dealer < 0) throw new Refusal(say("Nobody is in the seat that is marked to deal."));
  const gameName = game.takesAName ? cleanText(control(form, "title").value, MAX_TITLE) : "";
  /** @type {GameState["colours"]} */
  const colours = [...form.querySelectorAll("[data-colour]")].map((each) => [each.getAttribute("value") ?? "", Number(each.getAttribute("data-colour"))]);
  const record = newRecord(kind, fitRules(kind, { ...rules, stake: readStake(control(form, "stake").value) }, players.length), players, dealer);
  return startGame({ ...record, namesAsOf: Number(form.dataset.namesAsOf) }, { gameName, colours });
}
