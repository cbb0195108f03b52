// The chart of running totals, under a game's result.
import { html } from "../core/html.js";
import { range } from "../core/numbers.js";
import { say } from "../core/words.js";

const [WIDTH, LEFT, RIGHT, MARGIN, LABEL_HEIGHT] = [336, 34, 248, 9, 13];

/** @param {Sheet} sheet */
export function chart(sheet) {
  const { scored } = sheet;
  const height = Math.max(104, LABEL_HEIGHT * sheet.sides.length + MARGIN);
  const bottom = height - MARGIN;
  const totals = sheet.sides.map((_, side) => [0, ...scored.map((line) => line.totals?.[side] ?? 0)]);
  const [low, high] = [Math.min(...totals.flat()), Math.max(...totals.flat())];
  const x = (/** @type {number} */ round) => LEFT + Math.floor((round * (RIGHT - LEFT) * 10) / scored.length) / 10;
  const y = (/** @type {number} */ total) => bottom - Math.floor(((total - low) * (bottom - MARGIN) * 10) / Math.max(high - low, 1)) / 10;

  // A line starts where its player joined, and stops where they left.
  const lines = totals.map((each, side) => {
    const placed = scored.filter(({ places }) => places[side]).map(({ number }) => number);
    return range((placed[placed.length - 1] ?? 0) + 1).slice((placed[0] ?? 1) - 1).map((round) => [x(round), y(each[round])]);
  });
  const ends = lines.map((points) => points[points.length - 1]);
  const labels = spread(ends.map(([, top]) => top), bottom);
  const levels = [0, ...[low, high].filter((total) => Math.abs(y(total) - y(0)) >= LABEL_HEIGHT)].map(
    (total) => html`<path class="level" d="M${LEFT} ${y(total)}H${RIGHT}"/><text class="scale" x="${LEFT - 3}" y="${y(total) + 3}" text-anchor="end">${total ? sheet.formatScore(total) : 0}</text>`,
  );
  const series = lines.map((points, side) => {
    const name = [...sheet.sideName(side)];
    const squeezed = name.length > 10 && html` textLength="${WIDTH - RIGHT - 15}" lengthAdjust="spacingAndGlyphs"`;
    return html`<g class="series-${side % 5}${side > 4 && " thin"}"><polyline points="${points.join(" ")}"/>
      <path class="leader" d="M${ends[side].join(" ")}H${RIGHT}L${RIGHT + 12} ${labels[side]}"/><circle cx="${ends[side][0]}" cy="${ends[side][1]}" r="2.5"/>
      <text x="${RIGHT + 14}" y="${labels[side] + 4}"${squeezed}>${name.length > 12 ? [...name.slice(0, 11), "…"] : name}</text></g>`;
  });
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${say("Running totals")}">${levels}${series}</svg>`;
}

/** Puts each label as near to its line's end as it can be without touching another. @param {number[]} wanted @param {number} bottom */
function spread(wanted, bottom) {
  const order = range(wanted.length).sort((one, other) => wanted[one] - wanted[other]);
  const placed = [...wanted];
  order.reduce((floor, index) => (placed[index] = Math.max(placed[index], floor)) + LABEL_HEIGHT, MARGIN);
  order.reduceRight((ceiling, index) => (placed[index] = Math.min(placed[index], ceiling)) - LABEL_HEIGHT, bottom);
  return placed;
}
