// Finding the parts of the page that the server drew.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The JSON in the element with this id. @param {string} id */
export const embedded = (id) => JSON.parse(byId(id).textContent ?? "");

/**
 * They have an input's type, since forms need that.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const findAll = (parent, selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll(selector)),
];

/** @param {ParentNode} parent @param {string} selector */
export const find = (parent, selector) =>
  /** @type {HTMLInputElement} */ (parent.querySelector(selector));

/** Setting the same text again would cost a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {{ title: string, subtitle: string }} heading */
export function setHeading({ title, subtitle }) {
  setText(byId("title"), title);
  setText(byId("subtitle"), subtitle);
  setText(find(document.head, "title"), `${title} · Scorebook`);
}

export const isOfflinePage = document.body.classList.contains("offline");

/**
 * The text size can change with no resize, so these are watched too. Safari 13.0 cannot do that.
 * @param {Element[]} watched
 * @param {() => void} fit
 */
export function whenResized(watched, fit) {
  const refit = () => requestAnimationFrame(fit);
  addEventListener("resize", refit);
  const sizes = window.ResizeObserver && new ResizeObserver(refit);
  for (const node of watched) sizes?.observe(node);
}
