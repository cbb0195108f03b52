// A newcomer is either picked or typed. Doing one clears the other.

const typed = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=name]"));
const chips = /** @type {NodeListOf<HTMLInputElement>} */ (
  document.querySelectorAll(".chip [name=known]")
);

for (const chip of chips) {
  chip.addEventListener("change", () => typed && (typed.value = ""));
  typed?.addEventListener("input", () => (chip.checked = false));
}
