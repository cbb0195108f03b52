// A preset fills in the controls at once, so that it works with no reply from the server.

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} rules
 */
export function fillControls(form, rules) {
  for (const [name, value] of Object.entries(rules)) {
    const menu = /** @type {HTMLSelectElement | null} */ (form.querySelector(`[name="rule-${name}"]`));
    const box = /** @type {HTMLInputElement | null} */ (form.querySelector(`[name="typed-${name}"]`));
    const isInMenu = Boolean(menu && [...menu.options].some((option) => option.value === value));
    if (menu) menu.value = isInMenu ? value : "other";
    if (box) box.value = isInMenu ? "" : value;
  }
}

/**
 * With no reply from the server, nothing that it drew for the earlier choices may stay on show.
 * @param {HTMLFormElement} form
 */
export function hideOldExample(form) {
  const example = /** @type {HTMLElement} */ (form.querySelector(".example"));
  const game = new FormData(form).get("game");
  const parts = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-key]"));
  for (const part of parts) part.hidden = game !== null && part.dataset.key !== game;
  const isOtherGame = [...parts].some((part) => part.hidden);
  example.textContent = (isOtherGame ? example.dataset.otherGame : example.dataset.unknown) ?? "";
  for (const preset of form.querySelectorAll("[data-rules]")) preset.setAttribute("aria-pressed", "false");
  for (const part of form.querySelectorAll(".rules > summary b, #pays")) part.replaceChildren();
}

/**
 * Another game may bring its own stake. A box that has been typed in would not follow by itself.
 * @param {HTMLFormElement} form
 */
export function showStakeAsRead(form) {
  const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("typed-stake"));
  if (box !== document.activeElement) box.value = box.defaultValue;
}
