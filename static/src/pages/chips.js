// A line of chips may be wider than the screen. The chosen one is brought into view.

export function showChosenChips() {
  for (const line of document.querySelectorAll(".chips.one-line")) {
    const chosen = line.querySelector("[aria-current], :checked")?.getBoundingClientRect();
    if (chosen)
      line.scrollLeft +=
        chosen.left + chosen.width / 2 - line.getBoundingClientRect().left - line.clientWidth / 2;
  }
}
