// Painting part of the page on a canvas. The browser has laid it out, so names in any script and
// ties of any size come out whole. The libraries that do this need inline styles or data: images,
// which our content policy forbids.

const [MARGIN, HEAD, SCALE] = [14, 62, 3];

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {CSSStyleDeclaration} style */
const fontOf = ({ fontWeight, fontSize, fontFamily }) => `${fontWeight} ${fontSize} ${fontFamily}`;

/** @param {Pen} pen @param {Element} element @param {CSSStyleDeclaration} style */
function paintBox(pen, element, style) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const radius = Math.min(parseFloat(style.borderTopLeftRadius), width / 2, height / 2);
  const corners = [
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
    [right, top],
  ];
  pen.beginPath();
  pen.moveTo(left + radius, top);
  for (let index = 0; index < 4; index++)
    pen.arcTo(
      corners[index][0],
      corners[index][1],
      corners[index + 1][0],
      corners[index + 1][1],
      radius,
    );
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  pen.fillStyle = style.borderTopColor;
  pen.fillRect(left, top, width, parseFloat(style.borderTopWidth));
  Object.assign(pen, { font: fontOf(style), fillStyle: style.color, textAlign: "center" });
  pen.fillText(element.getAttribute("data-initial") ?? "", left + width / 2, top + height / 2 + 1);
}

/**
 * Word by word, since a line may end after any of them.
 * @param {Pen} pen
 * @param {Text} text
 * @param {CSSStyleDeclaration} style
 */
function paintText(pen, text, style) {
  Object.assign(pen, { font: fontOf(style), fillStyle: style.color, textAlign: "left" });
  const range = document.createRange();
  for (const { 0: word, index = 0 } of text.data.matchAll(/[^\s-]+-?|-/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { left, top, width, height } = range.getBoundingClientRect();
    pen.fillText(word, left, top + height / 2 + 1, width + 1);
  }
}

/** @param {Pen} pen @param {Element} element */
function paintElement(pen, element) {
  const style = getComputedStyle(element);
  paintBox(pen, element, style);
  for (const child of element.childNodes) {
    if (child instanceof Text) paintText(pen, child, style);
    else if (child instanceof Element) paintElement(pen, child);
  }
}

/**
 * A line of the picture's heading. A long one is made smaller.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} y
 * @param {string} weight
 * @param {number} size
 * @param {number} room
 */
function paintHeading(pen, text, y, weight, size, room) {
  const { fontFamily } = getComputedStyle(document.body);
  pen.font = `${weight} ${size}px ${fontFamily}`;
  pen.font = `${weight} ${size * Math.min(room / pen.measureText(text).width, 1)}px ${fontFamily}`;
  pen.fillText(text, MARGIN, y);
}

/** The element's data-title and data-subtitle go above it. @param {HTMLElement} part */
export function paint(part) {
  const { left, top, width, height } = part.getBoundingClientRect();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: (width + 2 * MARGIN) * SCALE,
    height: (HEAD + height + 2 * MARGIN) * SCALE,
  });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.body);
  pen.scale(SCALE, SCALE);
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = page.getPropertyValue("--bar");
  pen.fillRect(0, 0, canvas.width, HEAD);
  Object.assign(pen, { fillStyle: "#fff", textBaseline: "middle" });
  paintHeading(pen, part.dataset.title ?? "", 23, "700", 18, width);
  paintHeading(pen, part.dataset.subtitle ?? "", 44, "400", 13, width);
  pen.translate(MARGIN - left, HEAD + MARGIN - top);
  paintElement(pen, part);
  return canvas;
}
