// Pressing the pad's keys: by finger, by mouse, and by a laptop's digits.

const PAUSE = 700;

// Calls `press(button, then)`, where `then` is what `now()` gave when the finger came down.
// Another phone's tap may move the pad on before it lifts, and it must not slide with it.
export function listenForKeys(form, now, press) {
  const keyOf = (event) => event.target.closest(".keys button:enabled, .undo:enabled");
  let down = null;
  let touched = false;

  form.addEventListener("pointerdown", (event) => {
    touched = false;
    const button = keyOf(event);
    down = { button, then: now() };
    // On the key itself, which hears its touch end even if the press takes it off the page.
    button?.addEventListener("touchend", (end) => touched && end.preventDefault(), { once: true });
  });
  // A touch is taken as it lifts: the click that a browser makes of it comes much later.
  form.addEventListener("pointerup", (event) => {
    const button = keyOf(event);
    touched = event.pointerType === "touch" && button && button === down?.button && !document.querySelector(".menu[open]");
    if (touched) press(button, down.then);
  });
  form.addEventListener("click", (event) => {
    const button = keyOf(event);
    if (!button) return;
    event.preventDefault();
    const byPointer = event.detail > 0 && button === down?.button;
    if (!(byPointer && touched)) press(button, byPointer ? down.then : now());
  });
  listenForDigits();
}

// A 1 or 2 that could begin a longer number waits a moment for it.
function listenForDigits() {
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
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input")) return;
    const digit = /^\p{Nd}$/u.test(event.key) ? asciiDigit(event.key) : null;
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

// Unicode lists the digits of every script in runs of ten, from zero, so count back to the start.
function asciiDigit(key) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(key.codePointAt(0) - before - 1))) before += 1;
  return String(before % 10);
}
