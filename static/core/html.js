// Writing HTML so that people's text stays text.

class Html {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {unknown} value @returns {string} */
function toText(value) {
  if (typeof value === "number") return `${value}`;
  if (value instanceof Html) return value.text;
  if (Array.isArray(value)) return value.map(toText).join("");
  if (value === false || value === null || value === undefined) return "";
  return String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/**
 * A template whose values are escaped, unless they were made here too. A list is joined, and
 * false or null is left out.
 * @param {TemplateStringsArray} parts
 * @param {unknown[]} values
 */
export const html = (parts, ...values) => new Html(parts.reduce((text, part, index) => text + toText(values[index - 1]) + part));

/** An attribute that is left out if it has no value. @param {string} name @param {unknown} value */
export const optional = (name, value) => (value ? html` ${name}="${value}"` : "");

/** The names that are not false, for a class attribute. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
