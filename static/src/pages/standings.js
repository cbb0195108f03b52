// The standings scroll sideways by whole columns, beside names that stay.
import { fitColumns } from "../screen/columns.js";

export function fitStandings() {
  const frame = document.querySelector(".scroll > .standings")?.parentElement;
  if (!frame) return;
  const fit = () => requestAnimationFrame(() => fitColumns(frame));
  addEventListener("resize", fit);
  // The text size can change with no resize.
  if (window.ResizeObserver) new ResizeObserver(fit).observe(frame);
  fit();
}
