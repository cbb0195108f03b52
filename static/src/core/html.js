// Drawing with lit-html, which keeps people's text as text and changes only what has changed.
import { html as template, nothing, render } from "lit-html";

/** @param {unknown} value @returns {unknown} */
function orNothing(value) {
  if (Array.isArray(value)) return value.map(orNothing);
  return value === false || value === null || value === undefined ? nothing : value;
}

/**
 * A value that is false, null or undefined is left out, and so is an attribute that has it.
 * @param {TemplateStringsArray} parts
 * @param {unknown[]} values
 */
export const html = (parts, ...values) => template(parts, ...values.map(orNothing));

/** @param {HTMLElement} place @param {unknown} content */
export const drawIn = (place, content) => render(orNothing(content), place);

/** The names that are not false, for a class attribute. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
