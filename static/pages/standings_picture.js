// The standings as a picture. The browser draws it, because it can shape names in any script.

const [WIDTH, MARGIN, HEAD, ROW, COLUMN, SCALE] = [400, 14, 68, 32, 52, 3];

const button = document.getElementById("make-picture");
const holder = /** @type {HTMLElement} */ (document.getElementById("picture"));

/** @param {Element | null} node */
const textOf = (node) => node?.textContent?.replace(/\s+/g, " ").trim() ?? "";

function drawStandings() {
  const rows = [...document.querySelectorAll(".standings tr")].map((row) => [...row.children].map(textOf));
  const height = HEAD + ROW * rows.length + MARGIN;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * SCALE, height: height * SCALE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.body);
  const colour = (/** @type {string} */ name) => page.getPropertyValue(name);
  /** @param {string} text @param {number} x @param {number} y @param {number} room @param {string} font @param {string} fill */
  const write = (text, x, y, room, font, fill, textAlign = "left") => {
    Object.assign(pen, { font: `${font} ${page.fontFamily}`, fillStyle: fill, textAlign });
    pen.fillText(text, x, y, room);
  };

  pen.scale(SCALE, SCALE);
  pen.fillStyle = colour("--paper");
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = colour("--bar");
  pen.fillRect(0, 0, WIDTH, HEAD);
  write(textOf(document.getElementById("title")), MARGIN, 32, WIDTH - 2 * MARGIN, "700 22px", "#fff");
  write(textOf(document.getElementById("subtitle")), MARGIN, 54, WIDTH - 2 * MARGIN, "13px", "#dcebe3");
  for (const [index, [name, ...cells]] of rows.entries()) {
    const y = HEAD + ROW * (index + 1) - 8;
    const [font, fill] = index ? ["17px", colour(name.startsWith("1 ") ? "--gold" : "--ink")] : ["12px", colour("--soft")];
    write(name, MARGIN, y, WIDTH - 2 * MARGIN - COLUMN * cells.length, font, fill);
    cells.reverse().forEach((cell, fromRight) => write(cell, WIDTH - MARGIN - COLUMN * fromRight, y, COLUMN - 6, font, fill, "right"));
  }
  return canvas;
}

if (button) {
  button.hidden = false;
  button.addEventListener("click", () =>
    drawStandings().toBlob((picture) => {
      if (!picture) return;
      const link = /** @type {HTMLAnchorElement} */ (holder.querySelector("a"));
      link.href = URL.createObjectURL(picture);
      // Browsers inside chat apps ignore a download, but let an image be saved.
      holder.replaceChildren(Object.assign(new Image(), { src: link.href, alt: textOf(document.getElementById("title")) }), link);
      holder.hidden = false;
      link.focus();
    }),
  );
}
