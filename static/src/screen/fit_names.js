// Fitting the players' names to their columns. A name is never broken: it shrinks, or is shortened
// at a whole letter.
import { lettersOf } from "../core/letters.js";
import { setText } from "../core/page.js";

// A name shrinks this far to stay whole. One that is shortened anyway is kept larger.
const [SMALLEST, WHEN_SHORTENED] = [0.78, 0.88];
const LONGEST_ENDING = 3;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
let fitted = { to: "", labels: [{ text: "", size: "" }] };

/**
 * It keeps the word's last letters too if it must, so as not to look like any of `others`.
 * If nothing else will do it stays whole, and the sheet scrolls.
 * @param {string} word
 * @param {string[]} others
 * @param {(text: string) => boolean} fits
 */
function shortened(word, others, fits) {
  const letters = lettersOf(word);
  const starts = letters.map((_, count) => letters.slice(0, count).join("")).reverse();
  for (let kept = 0; kept <= LONGEST_ENDING; kept++) {
    const end = letters.slice(letters.length - kept).join("");
    const start = starts.find((each) => fits(`${each}…${end}`));
    if (
      start &&
      !others.some((other) => other !== word && other.startsWith(start) && other.endsWith(end))
    )
      return `${start}…${end}`;
  }
  return word;
}

/** Each name's whole text is in its title. @param {HTMLElement} board */
export function fitNames(board) {
  const nodes = [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(".names bdi"))];
  const names = nodes.map(({ title }) => title);
  const { fontSize, fontFamily } = getComputedStyle(
    /** @type {Element} */ (board.querySelector(".names")),
  );
  const to = [board.clientWidth, fontSize, names].join();
  if (to !== fitted.to) {
    ruler.font = `700 ${fontSize} ${fontFamily}`;
    const width = (/** @type {string} */ text) => ruler.measureText(text).width;
    // A crowd shares the least room that its scores need, and scrolls.
    const room =
      Math.max(
        (board.clientWidth - 2.2 * parseFloat(fontSize)) / names.length,
        3.8 * parseFloat(fontSize),
      ) - 6;
    const words = names.join(" ").split(" ");
    const labels = names.map((name) => {
      const parts = name
        .split(" ")
        .map((word) =>
          width(word) * SMALLEST <= room
            ? word
            : shortened(word, words, (text) => width(text) * WHEN_SHORTENED <= room),
        );
      const scale = Math.max(room / Math.max(...parts.map(width)), SMALLEST);
      return { text: parts.join(" "), size: scale < 1 ? `${Math.floor(scale * 100)}%` : "" };
    });
    fitted = { to, labels };
  }
  nodes.forEach((node, index) => {
    setText(node, fitted.labels[index].text);
    if (node.style.fontSize !== fitted.labels[index].size)
      node.style.fontSize = fitted.labels[index].size;
  });
}
