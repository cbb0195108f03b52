// Drawing the round in play, unsaved taps included. score_table.py and keypad.py draw the
// same sheet and pad from saved ones, for pages without scripts.
import { element, fill, morph, setText } from "./dom.js";
import { answerable, answerTo, padFor } from "./plan.js";
import { shortcutsFor, winnerKeys } from "./screen/shortcuts.js";

export function paintBoard(page, ahead, question) {
  for (const round of ahead.rounds) {
    const row = page.querySelector(`[data-round="${round.number}"]`);
    const now = round === ahead.round;
    row.classList.toggle("now", now);
    for (const cell of row.querySelectorAll("a:not(.out)")) {
      const seat = Number(cell.dataset.seat);
      cell.classList.toggle("asked", now && question?.seat === seat);
      if (now && !cell.hasAttribute("href")) cell.setAttribute("href", `?round=${round.number}&seat=${seat}`);
      if (round.pending.size || (!round.scored && cell.hasAttribute("href"))) paintCell(cell, round, seat);
    }
  }
  for (const mark of ahead.round ? page.querySelectorAll("[data-dealer]") : []) {
    mark.toggleAttribute("hidden", Number(mark.dataset.dealer) !== ahead.round.dealer);
  }
}

function paintCell(cell, round, seat) {
  const given = round.questions.filter(({ id }) => id in round.answers && round.answers[id] !== "no");
  const own = given.filter((question) => question.seat === seat);
  const taken = given.filter(({ id, asks }) => round.entries[asks].who && round.answers[id] === String(seat));
  const label = (question) => answerTo(round, question)?.label ?? "";
  const calls = own.filter(({ asks }) => round.entries[asks].early);
  const played = own.filter(({ asks }) => !round.entries[asks].early).slice(-1);
  const latest = played.map(label).join("");
  const captions = [...calls, ...played, ...taken].map((each) => fill(round.entries[each.asks].caption, { value: label(each) }));
  const small = captions.filter(Boolean).join(" ");
  cell.querySelector("strong")?.remove();
  const name = `${round.where}, ${round.players[seat]}: ${latest} ${small}`;
  setText(cell.querySelector("b"), latest);
  setText(cell.querySelector("small"), small);
  if (cell.hasAttribute("href") && cell.ariaLabel !== name) cell.setAttribute("aria-label", name);
  cell.classList.remove("missed", "pair", "partner", "totalled");
  cell.classList.toggle("pending", [...own, ...taken].some(({ id }) => round.pending.has(id)));
}

// Returns the keys, each with the reason why it is dimmed, if it is, and any score on offer.
export function paintPad(panel, ahead, question, picked, byWinner, words) {
  const { round } = ahead;
  const { hint, keys, offeredScore } = round ? padFor(round, question) : { hint: "", keys: [] };
  const winners = round && !picked && winnerKeys(round, question);
  const naming = byWinner && winners;
  const prompt = element("h2", {}, naming ? fill(words.whoWon, { count: winners.trick }) : round ? question.prompt : words.waiting);
  if (round) prompt.dataset.asks = question.asks;
  if (round && question.player && !naming) prompt.dataset.player = question.player;

  const layout = naming ? `winners columns-${winners.keys.length > 8 ? 4 : 3}` : round ? round.entries[question.asks].layout : "words";
  const pad = element("div", { class: `keys ${layout}`, role: "group", "aria-label": words.pad, "data-part": "keys" });
  if (layout === "digits") Object.assign(pad.dataset, { offered: offeredScore, entered: round.answers[question.id] ?? "" });
  if (naming) pad.append(...winners.keys.map(cellsKey));
  for (const { value, label, why, offered } of naming ? [] : keys) {
    const look = value === round.answers[question.id] ? "given" : offered ? "offered" : why ? "dim" : "";
    const button = element("button", { name: "value", value, "data-part": value, class: look }, label);
    button.classList.toggle("word", label !== value);
    if (why) button.title = why;
    pad.append(button);
  }
  const shortcuts = round && !picked && !naming ? shortcutsFor(round, question, words).map(cellsKey) : [];
  if (winners) shortcuts.unshift(element("button", { name: "mode", class: "mode" }, naming ? words.byNumber : words.byWinner));
  const banner = round?.banners[round.answers.trump ?? ""].flatMap((text) => [element("b", /[♦♥]/.test(text) ? { class: "red" } : {}, text), " "]) ?? [];
  const undo = element("button", { class: "undo", name: "undo", "data-part": "undo" }, words.undo);
  undo.disabled = !ahead.undo.length;
  if (!picked) pad.append(undo);

  panel.append(
    ...(banner.length ? [element("p", { class: "banner", "data-part": "banner" }, ...banner)] : []),
    ...(picked ? [tabs(round, question, words)] : []),
    ...(shortcuts.length ? [element("div", { class: "shortcuts", "data-part": "shortcuts" }, ...shortcuts)] : []),
    element("div", { class: "ask", "data-part": "ask" }, prompt, element("span", { class: "hint" }, hint)),
    pad,
  );
  return { keys, offeredScore, naming };
}

function cellsKey({ label, cells, pressed }) {
  const button = element("button", { name: "cells", value: cells }, label);
  if (pressed !== undefined) button.setAttribute("aria-pressed", pressed);
  return button;
}

export function paintStatus(panel, unsaved, busy, justMoved, words) {
  for (const control of busy ? panel.querySelectorAll(".keys button, .shortcuts button") : justMoved ? panel.querySelectorAll("button, a") : []) {
    control.setAttribute("aria-disabled", "true");
    control.dataset.waiting = busy ? "server" : "moved";
  }
  if (busy) {
    // Until the server has opened the cell, there is no telling which question a key would answer.
    const cancel = element("a", { href: "?" }, words.cancel);
    panel.querySelector(".ask")?.append(element("p", { class: "waiting" }, words.waiting, cancel));
  }
  if (unsaved) {
    const count = fill(words.unsaved, { count: unsaved });
    panel.append(element("span", { "data-unsaved": "", "data-part": "unsaved" }, count));
  }
}

function tabs(round, current, words) {
  const bar = element("div", { class: "tabs", "data-part": "tabs" }, element("b", {}, round.where));
  for (const question of answerable(round)) {
    if (question.seat !== current.seat && question.seat !== null) continue;
    const href = `?round=${round.number}&ask=${question.id}`;
    const tab = element("a", { href }, round.entries[question.asks].label);
    if (question === current) tab.setAttribute("aria-current", "true");
    bar.append(tab);
  }
  bar.append(element("a", { class: "cancel", href: "?" }, words.cancel));
  return bar;
}

// What the screen has to tell its user, above the pad.
export function showNotices({ message, trouble, join, outbox, state }, words) {
  const notices = element("div");
  const add = (part, look, ...children) => notices.append(element("div", { class: look, "data-part": part }, ...children));
  const button = (review, label) => element("button", { type: "button", "data-review": review }, label);

  if (state.refused.length) {
    const reasons = state.refused.map(({ label, reason }) => fill(words.refused, { value: label, reason })).join(" ");
    const held = element("ul", { tabindex: 0 }, ...state.taps.map(({ label }) => element("li", {}, label)));
    const choices = state.held ? [held, button("send", words.send), button("discard", words.discard)] : [button("send", words.ok)];
    add("refused", "alert", element("span", {}, state.held ? `${reasons} ${words.held}` : reasons), ...choices);
  }
  if (state.taps.length && !outbox.kept) add("unkept", "alert", words.unkept);
  const why = (state.taps.length ? outbox.trouble : null) ?? trouble;
  // The server may never take these taps, so there has to be a way to give them up.
  const giveUp = why && state.taps.length ? [button("discard", words.giveUp)] : [];
  const rejoin = join ? [element("a", { class: "button", href: join }, words.join)] : [];
  if (why !== null) add("trouble", why ? "alert" : "notice", element("span", {}, why || words.offline), ...rejoin, ...giveUp);
  if (message) add("message", message.calm ? "notice" : "alert", message.text);
  morph(document.getElementById("notices"), notices);
}
