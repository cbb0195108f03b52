// Pressing the pad's keys by a laptop's digits.
import { digitKeyFor } from "./src/screen/digit_pad.js";

const PAUSE = 700;

// A 1 or 2 that could begin a longer number waits a moment for it.
export function listenForDigits() {
  let held = "";
  let timer;
  const keys = () => [...document.querySelectorAll(".keys button[name=value]")];
  const named = (text) => keys().find((key) => key.textContent === text) ?? (text === "0" && keys().find((key) => key.matches(".word")));
  const usable = (key) => key && !key.matches(".dim");

  function release() {
    clearTimeout(timer);
    const key = held && named(held);
    held = "";
    if (key) key.click();
  }

  addEventListener("pointerdown", release, true);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input:not(#running)")) return;
    const digit = /^\p{Nd}$/u.test(event.key) ? asciiDigit(event.key) : null;
    if (document.querySelector(".digits") && typeScore(digit ?? event.key, event)) return;
    if (digit === null) {
      if (held && event.key === "Enter") event.preventDefault();
      release();
      if (event.key === "Backspace") document.querySelector(".undo")?.click();
      if (event.key === "Escape") document.querySelector(".cancel")?.click();
      return;
    }
    if (!document.querySelector(".keys:not(.words)")) return;
    if (held && !usable(named(held + digit))) release();
    held += digit;
    const longer = keys().some((key) => usable(key) && key.textContent !== held && key.textContent.startsWith(held));
    if (longer) timer = setTimeout(release, PAUSE);
    else release();
  });
}

let typedLast = false;

// Returns whether the key went to the pad for scores.
function typeScore(name, event) {
  const key = digitKeyFor(name);
  const empty = document.querySelector(".typed.old") !== null;
  // Enter presses whatever has the focus, unless digits were typed since the focus moved.
  const forFocus = name === "Enter" && !typedLast && event.target.matches("a, button, summary");
  typedLast = Boolean(key) && !forFocus;
  if (!key || forFocus || (name === "Backspace" && empty)) return false;
  event.preventDefault();
  key.click();
  return true;
}

// Unicode lists the digits of every script in runs of ten, from zero, so count back to the start.
function asciiDigit(key) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(key.codePointAt(0) - before - 1))) before += 1;
  return String(before % 10);
}
