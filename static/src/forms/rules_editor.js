// A form with house rules: its presets, the options that apply, and the worked example.
import { drawIn, html } from "../core/html.js";
import { find, findAll, setText } from "../core/page.js";
import { ask } from "../core/request.js";
import { say } from "../core/words.js";
import { tooLargeFor } from "../rules/games/base.js";
import { attempt, Refusal } from "../rules/refusal.js";
import {
  fillControls,
  kindOf,
  NUMBER,
  optionsIn,
  readControl,
  readRules,
  rulesFor,
} from "./rule_controls.js";

/**
 * Returns a function to call after a script has changed the form.
 * @param {HTMLFormElement} form
 * @param {() => number} tableSize
 */
export function setUpRules(form, tableSize = () => Number(find(form, ".options").dataset.players)) {
  function update() {
    const rules = attempt(() => rulesFor(form, tableSize()));
    showOptions(form, rules instanceof Refusal ? {} : rules, tableSize());
    if (find(form, ".example")) showExample(form, rules, tableSize());
  }
  // The rest of the form hears of an input first, since it may bring other controls.
  addEventListener("input", update);
  form.addEventListener("click", ({ target }) => {
    const preset = /** @type {Element} */ (target).closest("[data-rules]");
    if (!preset) return;
    fillControls(form, readRules(preset.getAttribute("data-rules") ?? ""));
    showChosen(form, preset);
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
  // Coming Back, a browser may fill the controls in after this script has run.
  addEventListener("pageshow", update);
  update();
  return update;
}

/** @param {HTMLFormElement} form @param {Rules} fitted @param {number} players */
function showOptions(form, fitted, players) {
  const controls = optionsIn(form);
  const values = Object.fromEntries(
    controls.map((control) => [control.name, readControl(control)]),
  );
  for (const part of findAll(form, "[data-needs]")) {
    const { option = "", needs = "", off } = part.dataset;
    const isNeeded = Object.entries(JSON.parse(needs)).every(([name, words]) => {
      const value = values[name];
      return words.includes(value instanceof Refusal || /^-?\d/.test(value) ? NUMBER : value);
    });
    // An option that is wrong, or that moves money, must be in view to be changed.
    part.hidden =
      !isNeeded && !(values[option] instanceof Refusal) && (!off || values[option] === off);
  }
  for (const { field, name, menu, box } of controls.filter(({ name }) => name !== "stake")) {
    if (menu && box) box.hidden = menu.value !== NUMBER;
    const isLowered = name in fitted && fitted[name] !== values[name];
    drawIn(
      field,
      isLowered && html`<span class="note">${tooLargeFor(players, Number(fitted[name]))}</span>`,
    );
  }
  const matching = findAll(form, "[data-rules]").filter(({ dataset }) =>
    Object.entries(readRules(dataset.rules ?? "")).every(([name, value]) => values[name] === value),
  );
  // Two presets may have the same rules, and then the one that was tapped stays chosen.
  showChosen(form, matching.find((each) => each.matches("[aria-pressed=true]")) ?? matching[0]);
}

/** @param {HTMLFormElement} form @param {Element} [chosen] */
function showChosen(form, chosen) {
  for (const preset of findAll(form, "[data-rules]"))
    preset.setAttribute("aria-pressed", String(preset === chosen));
  const label = find(form, ".rules > summary b");
  if (label) setText(label, chosen?.textContent ?? say("House rules"));
}

/**
 * Only the server works out examples.
 * @param {HTMLFormElement} form
 * @param {Rules | Refusal} rules
 * @param {number} players
 */
async function showExample(form, rules, players) {
  const example = find(form, ".example");
  const pays = find(form, "#pays");
  /** @param {string[]} lines */
  function show(lines, payments = "") {
    setText(example, lines.join("\n"));
    setText(pays, payments);
  }
  // An empty box is not yet a mistake.
  const awaitsTyping = optionsIn(form).some(
    ({ name, box }) => name !== "stake" && box && !box.hidden && !box.value,
  );
  example.classList.toggle("loss", rules instanceof Refusal && !awaitsTyping);
  if (rules instanceof Refusal) {
    example.dataset.of = "";
    return show([rules.text]);
  }
  const words = Object.keys(rules)
    .sort()
    .map((name) => `${name}=${rules[name]}`);
  const subject = [kindOf(form), players, ...words].join(" ");
  if (subject === example.dataset.of) return setText(pays, example.dataset.pays ?? "");
  example.dataset.of = subject;
  const query = new URLSearchParams({
    game: kindOf(form),
    players: String(players),
    rules: words.join(" "),
  });
  const reply = await ask(`/example?${query}`, { timeout: 2500 });
  if (subject !== example.dataset.of) return;
  example.dataset.pays = reply.pays ?? "";
  const lines = reply.lines ?? [
    say("No connection, so the example cannot be shown. The options below are what counts."),
  ];
  show(lines, example.isConnected ? reply.pays : (pays.textContent ?? ""));
}
