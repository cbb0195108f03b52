// Small comforts that every page shares.

const two = (number) => String(number).padStart(2, "0");

// A game is dated by the table's calendar, which the server's may not match.
addEventListener("submit", ({ target }) => {
  const now = new Date();
  const today = target.elements.today;
  if (today) today.value = `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
});

// The clipboard API is missing over plain http.
function copy(text, near) {
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  near.after(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const done = document.execCommand("copy");
  area.remove();
  near.focus();
  return done;
}

addEventListener("click", (event) => {
  const menu = document.querySelector(".menu");
  if (menu.open && !menu.contains(event.target)) {
    // The tap that closes the menu must not also press the key beneath it.
    menu.open = false;
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const copier = event.target.closest("[data-copy]");
  if (copier && copy(copier.dataset.copy, copier)) {
    event.preventDefault();
    const label = (copier.dataset.label = copier.dataset.label || copier.textContent);
    copier.setAttribute("aria-live", "polite");
    copier.textContent = copier.dataset.done;
    setTimeout(() => copier.dataset.label && (copier.textContent = label), 2000);
  }
  if (event.target.closest("[data-print]")) print();
}, true);

addEventListener("keydown", ({ key }) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && key === "Escape") {
    menu.open = false;
    menu.firstElementChild.focus();
  }
});

for (const button of document.querySelectorAll("button[data-copy], [data-print]")) button.hidden = false;
