// The standings scroll sideways by whole columns, beside names that stay.
import { find, whenResized } from "../core/page.js";
import { fitColumns } from "../screen/columns.js";

export function fitStandings() {
  const frame = find(document, ".standings-frame");
  if (!frame) return;
  const fit = () => fitColumns(frame);
  whenResized([frame], fit);
  requestAnimationFrame(fit);
}
