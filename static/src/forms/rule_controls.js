// Reading and filling the controls for house rules. templates/forms/rules_editor.html draws them.
import { writeNumber } from "../core/numbers.js";
import { find, findAll } from "../core/page.js";
import { say } from "../core/words.js";
import { readAmount } from "../rules/money.js";
import { findConflict, fitRules, readInRange } from "../rules/options.js";
import { attempt, Refusal } from "../rules/refusal.js";

/** The choice in a menu that asks for a number to be typed. */
export const NUMBER = "other";

/** @param {HTMLFormElement} form */
export const optionsIn = (form) =>
  findAll(form, "[data-option]").map((field) => ({
    field,
    name: field.dataset.option ?? "",
    menu: find(field, "select"),
    box: find(field, "input"),
  }));

/** @typedef {ReturnType<typeof optionsIn>[0]} Control */

/** @param {HTMLFormElement} form */
export const kindOf = (form) => find(form, "[name=editing]").value.split("/")[0];

/** @param {string} text Options as name=value, with spaces between. @returns {Rules} */
export const readRules = (text) =>
  Object.fromEntries(text.split(" ").map((each) => each.split("=")));

/** What the controls held when the page was opened. @param {HTMLFormElement} form */
export const shownRules = (form) => readRules(find(form, "[name=shown]").value);

/** @param {Control} control @param {string} why */
const refuse = ({ field }, why) =>
  new Refusal(say("%(label)s: %(why)s", { label: find(field, "label").textContent ?? "", why }));

/** The value as the server spells it, or a Refusal. @param {Control} control */
export function readControl(control) {
  const { field, name, menu, box } = control;
  if (menu && menu.value !== NUMBER) return menu.value;
  let value = box.value.trim();
  if (name === "stake") {
    const amount = attempt(() => readAmount(value || "0"));
    if (amount instanceof Refusal) return refuse(control, amount.text);
    value = writeNumber(amount, 2);
  }
  const { range = "", allowed = "" } = field.dataset;
  const why = value
    ? say("“%(value)s” is not allowed. Use %(allowed)s.", { value, allowed })
    : say("Enter %(allowed)s.", { allowed });
  return readInRange(value, JSON.parse(range)) ?? refuse(control, why);
}

/**
 * The rules for this many players. It throws a Refusal that names the option at fault.
 * @param {HTMLFormElement} form
 * @param {number} players
 */
export function rulesFor(form, players) {
  const controls = optionsIn(form);
  /** @type {Rules} */
  const rules = {};
  for (const control of controls) {
    const value = readControl(control);
    if (value instanceof Refusal) throw value;
    rules[control.name] = value;
  }
  // A value that a preset gave may shrink to fit the table. One that was chosen may not.
  const offered = [
    shownRules(form),
    ...findAll(form, "[data-rules]").map(({ dataset }) => readRules(dataset.rules ?? "")),
  ];
  const chosen = Object.keys(rules).filter((name) =>
    offered.every((each) => each[name] !== rules[name]),
  );
  const [atFault, why = ""] = findConflict(kindOf(form), rules, players, chosen) ?? [];
  const control = controls.find(({ name }) => name === atFault);
  if (control) throw refuse(control, why);
  return fitRules(kindOf(form), rules, players);
}

/** @param {HTMLFormElement} form @param {Rules} rules */
export function fillControls(form, rules) {
  for (const { name, menu, box } of optionsIn(form).filter(({ name }) => name in rules)) {
    const value = name === "stake" && rules.stake === "0" ? "" : rules[name];
    const isInMenu = menu && findAll(menu, "option").some((option) => option.value === value);
    if (menu) menu.value = isInMenu ? value : NUMBER;
    if (box) box.value = isInMenu ? "" : value;
  }
}
