// Putting the game's HTML on the screen. A tap changes a row or two and the pad, so only those are parsed.
import { morph, parse } from "../dom.js";
import { live, put } from "../screen.js";

// People's text is escaped, so these tags can only be our own.
const ROWS_AND_PANEL = /(<tr[^]*?<\/tr>|<section[^]*<\/section>)/;
const NOTHING = document.createElement("div");

/** The HTML on show, split so that every second piece is a row or the panel. @type {string[]} */
let painted = [];

/** @param {string} text @param {{ title: string, subtitle: string }} heading */
export function paint(text, heading) {
  const pieces = text.split(ROWS_AND_PANEL);
  const changed = [...pieces.keys()].filter((index) => pieces[index] !== painted[index]);
  const isSameOutline = pieces.length === painted.length && changed.every((index) => index % 2);
  painted = pieces;
  if (!isSameOutline) return put(live, parse(text), heading);
  const nodes = live.querySelectorAll("tr, section");
  // `put` also moves the focus, sets the heading and scrolls, so the last piece goes through it.
  for (const index of changed) {
    const [node, model] = [nodes[(index - 1) / 2], /** @type {Element} */ (parse(pieces[index]).firstChild)];
    if (node.className !== model.className) node.className = model.className;
    if (index === changed[changed.length - 1]) put(node, model, heading);
    else morph(node, model);
  }
  if (!changed.length) put(NOTHING, NOTHING, heading);
}
