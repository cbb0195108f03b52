// Over plain http a page cannot keep the screen awake. Each phone is told so once.

const STORAGE_KEY = "scorebook-sleep-note";
const SHOWN_FOR = 6000;

function isFirstTime() {
  try {
    const told = localStorage.getItem(STORAGE_KEY);
    localStorage.setItem(STORAGE_KEY, "told");
    return !told;
  } catch {
    return false; // We could not remember it, and it would be a nuisance on every page.
  }
}

const note = document.getElementById("sleep-note");
if (note && !("wakeLock" in navigator) && document.querySelector("[data-asks]") && isFirstTime()) {
  note.hidden = false;
  const hide = () => (note.hidden = true);
  setTimeout(hide, SHOWN_FOR);
  addEventListener("pointerup", hide, { once: true });
}
