// A table that is wider than the screen shows whole columns only. Half a total is a wrong total:
// with its first character hidden, -6.0 reads as 6.0.

let fittedTo = "";

/**
 * Widens the columns until a whole number of them fills the screen. The style sheet then snaps
 * scrolling to their edges. Returns a column's width, or 0 if the whole sheet fits.
 * @param {HTMLElement} board
 */
export function fitColumns(board) {
  const [corner, ...columns] = /** @type {NodeListOf<HTMLElement>} */ (
    board.querySelectorAll("thead th")
  );
  const sizes = () =>
    [
      board.clientWidth,
      board.scrollWidth,
      corner.offsetWidth,
      getComputedStyle(board).fontSize,
      board.hasAttribute("style"),
    ].join();
  const { style } = board;
  if (sizes() !== fittedTo) {
    const { scrollLeft } = board;
    for (const name of ["--column", "--corner", "--stuck"]) style.removeProperty(name);
    if (board.scrollWidth > board.clientWidth) {
      const room = board.clientWidth - Math.ceil(corner.getBoundingClientRect().width);
      const widest = Math.max(
        ...columns.map((each) => Math.ceil(each.getBoundingClientRect().width)),
      );
      const count = Math.max(Math.floor(room / widest), 1);
      const width = Math.floor(room / count);
      style.setProperty("--column", `${width}px`);
      style.setProperty("--corner", `${board.clientWidth - count * width}px`);
      style.setProperty("--stuck", "0");
      board.scrollLeft = scrollLeft;
    }
    fittedTo = sizes();
    board.onscroll = () => showWhereMoreIs(board);
    showWhereMoreIs(board);
  }
  return parseInt(style.getPropertyValue("--column"), 10) || 0;
}

/** @param {HTMLElement} board */
function showWhereMoreIs(board) {
  const hiddenOnRight = board.scrollWidth - board.clientWidth - board.scrollLeft;
  board.style.setProperty("--more-left", board.scrollLeft > 1 ? "visible" : "hidden");
  board.style.setProperty("--more-right", hiddenOnRight > 1 ? "visible" : "hidden");
}
