// Over plain http a page cannot keep the screen awake. Each phone is told so once.
import { drawIn, html } from "../core/html.js";
import { byId } from "../core/page.js";
import { say } from "../core/words.js";
import { tryStorage } from "../sync/storage.js";

const STORAGE_KEY = "scorebook-sleep-note";
const SHOWN_FOR = 6000;

export function warnOfSleep() {
  // If we cannot remember that it was told, it would be a nuisance on every page.
  const isFirstTime = tryStorage(() => {
    const told = localStorage.getItem(STORAGE_KEY);
    localStorage.setItem(STORAGE_KEY, "told");
    return !told;
  });
  if (!isFirstTime || "wakeLock" in navigator) return;
  const text = say("The screen may go to sleep. Nothing is lost if it does.");
  drawIn(byId("sleep-note"), html`<p class="notice" aria-live="polite">${text}</p>`);
  const hide = () => drawIn(byId("sleep-note"), null);
  setTimeout(hide, SHOWN_FOR);
  for (const type of ["pointerup", "click"]) addEventListener(type, hide, { once: true });
}
