// A control has aria-disabled for as long as any of three things makes it wait.

const REASONS = ["data-repeat", "data-late", "data-moved"];

/** @param {Element} control @param {string} reason @param {boolean} isWaiting */
export function setWaiting(control, reason, isWaiting) {
  control.toggleAttribute(reason, isWaiting);
  if (REASONS.some((each) => control.hasAttribute(each)))
    control.setAttribute("aria-disabled", "true");
  else control.removeAttribute("aria-disabled");
}
