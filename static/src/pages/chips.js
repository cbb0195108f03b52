// A line of chips may be wider than the screen. The chosen one is brought into view.

export function showChosenChips() {
  for (const line of document.querySelectorAll(".chips.one-line")) {
    const edges = line.getBoundingClientRect();
    const chosen = line.querySelector("[aria-current], :checked")?.getBoundingClientRect();
    if (chosen) line.scrollLeft += chosen.left + chosen.width / 2 - edges.left - edges.width / 2;
    const markEdge = () =>
      line.classList.toggle("has-more", line.scrollWidth - line.scrollLeft > line.clientWidth + 14);
    line.addEventListener("scroll", markEdge);
    addEventListener("resize", markEdge);
    markEdge();
  }
}
