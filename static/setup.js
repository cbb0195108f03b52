// Forms with house rules: the server redraws the example as the choices change.
import { morph, parse } from "./dom.js";
import { fillControls, hideOldExample, showStakeAsRead } from "./forms/presets.js";
import { drawSeats, listenToSeats, nameInputs } from "./forms/seats.js";

const form = document.querySelector("[data-refresh]");
const seats = () => [...form.querySelectorAll(".seat")];
const filled = () => seats().filter((seat) => seat.querySelector("input").value.trim());
let asked = 0;

async function refresh() {
  const mine = ++asked;
  const body = new URLSearchParams(new FormData(form));
  body.set("refresh", "");
  const reply = await fetch(form.action, { method: "POST", body }).catch(() => null);
  const fresh = reply?.ok && parse(await reply.text().catch(() => "")).querySelector("[data-refresh]");
  if (mine !== asked) return;
  if (!fresh) return hideOldExample(form);
  for (const unused of fresh.querySelectorAll("[data-without-script]")) unused.remove();
  morph(form, fresh);
  drawSeats(form);
  showStakeAsRead(form);
  followLastSeat();
}

// Until someone picks a dealer, the mark stays with the last player named.
function followLastSeat() {
  const radios = seats().map((seat) => seat.querySelector("[name=dealer]"));
  if (!radios.length) return;
  const last = radios[Math.max(seats().indexOf(filled().pop()), filled().length < 2 ? 3 : 0)];
  for (const [index, radio] of radios.entries()) radio.value = !dealerPicked && radio === last ? "last" : index;
  if (!dealerPicked) last.checked = true;
}

let dealerPicked = form.elements.dealer?.value !== "last";
for (const unused of form.querySelectorAll("[data-without-script]")) unused.remove();

listenToSeats(form);
form.addEventListener("input", ({ target }) => {
  dealerPicked ||= target.name === "dealer";
  followLastSeat();
  if (!target.name.startsWith("typed-")) return;
  // An older browser shows the text box even while its menu has a word picked.
  const menu = target.previousElementSibling;
  if (menu.matches("select")) menu.value = "other";
  refresh();
});
form.addEventListener("click", (event) => {
  const preset = event.target.closest("[data-rules]");
  if (!preset) return;
  event.preventDefault();
  fillControls(form, JSON.parse(preset.dataset.rules));
  refresh();
});
form.addEventListener("change", ({ target }) => target.name !== "dealer" && refresh());

form.querySelector(".rules")?.addEventListener("toggle", ({ target }) => {
  if (target.open) scrollTo(0, target.getBoundingClientRect().top + scrollY);
});

// Enter moves on to the next name instead of starting a game with too few.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.name?.startsWith("player-")) return;
  const inputs = nameInputs(form).filter((input) => !input.closest("details:not([open])"));
  const next = inputs[inputs.indexOf(event.target) + 1];
  if (next && event.target.value.trim()) {
    event.preventDefault();
    next.focus();
  }
});
