// The scorer's screen. It shows the server's latest view, with unsaved taps drawn on top.
import { Corrections } from "./corrections.js";
import { element, embedded, fill, parse } from "./dom.js";
import { listenForDigits } from "./keys.js";
import { follow } from "./live.js";
import { Outbox } from "./outbox.js";
import { paintBoard, paintPad, paintStatus, showNotices } from "./paint.js";
import { answerable, inCell, inTurn, playForward, scoreKey } from "./plan.js";
import { live, put, served, words } from "./screen.js";
import { afterKey, paintDigitPad, scoreOf } from "./screen/digit_pad.js";
import { PadTaps } from "./touch/pad_taps.js";

const NOTICE_TIME = 5000;
const MODE_KEY = "scorebook-by-winner";

const form = document.getElementById("table");
const url = form.getAttribute("action");

let view = { ...embedded("view"), html: served };
let drawn; // the view that the page was last built from
let pick = null; // a question of the round in play, chosen out of turn
let typed = { cell: "", text: "" }; // the digits of a score, before OK
let byWinner = rememberedMode(); // tricks are entered by tapping the winner of each
let asking; // what the pad's keys would answer just now
let message = null;
let trouble = null;
let join = null; // the Join page, once this book's key has been replaced

const outbox = new Outbox(form.dataset.box, url, (reply) => {
  if (reply?.view) accept(reply.view);
  if (reply?.status && message?.text === words.needsServer) message = null;
  if (reply?.status) trouble = null;
  if (reply?.status === 200 && reply.message) tellBriefly(reply.message);
  draw(Boolean(reply));
});

const corrections = new Corrections(url, outbox, (text, fresh) => {
  if (fresh) accept(fresh);
  const wasTyping = !text && typed.text && message?.text === words.typedElsewhere;
  if (!wasTyping) message = text ? { text } : null;
  draw();
});

function accept(fresh) {
  if (fresh.version > view.version) view = fresh;
}

function tellBriefly(text) {
  const told = (message = { text, calm: true });
  setTimeout(() => {
    if (message !== told) return;
    message = null;
    draw();
  }, NOTICE_TIME);
}

// What a key would answer, and what Undo would take back.
function padOf({ ahead: { round, undo }, question, correction }) {
  return correction?.at ?? [round?.number, round?.deal, question?.id, undo[undo.length - 1]?.id].join();
}

// `news` says that the server or another tab has spoken, and not this page's own user.
function draw(news = false) {
  const state = outbox.state;
  const ahead = playForward(view.plan, state.held ? [] : state.taps);
  const { round } = ahead;
  const picked = pickedIn(round);
  const question = picked ?? (round && inTurn(round));
  const { current: correction, busy } = corrections;
  const shown = correction?.view ?? view;
  const local = !correction && (ahead.rounds.length > 0 || state.taps.length > 0);
  const before = asking;
  asking = { ahead, question, correction, busy, held: state.held, pick, local, version: view.version };
  const wasWaiting = before && (before.busy || (before.local && !before.question));
  if (news && before && !wasWaiting && padOf(before) !== padOf(asking)) taps.keepEarlier(before);

  // A tap only paints over what is on show. A new view is painted before it goes on show.
  const page = local && shown === drawn ? live : parse(shown.html);
  const panel = page === live ? element("section") : page.querySelector(".panel");
  drawn = local && !ahead.rounds.some((each) => each.scored && each.pending.size) ? shown : null;
  if (local) {
    // A remark is about the server's state, so it stands only while that round does.
    shown.remarks ??= [...page.querySelectorAll(".remark")];
    const remarks = round?.playing && (!picked || pick.typing) ? shown.remarks.map((each) => each.cloneNode(true)) : [];
    panel.replaceChildren(...remarks);
    Object.assign(asking, paintPad(panel, ahead, question, Boolean(picked) && !pick.typing, byWinner, words));
    paintBoard(page, ahead, asking.naming ? null : question);
  }
  if (correction) asking.offeredScore = panel.querySelector(".digits")?.dataset.offered;
  paintDigitPad(panel, typed.cell === cellOf(asking) ? typed.text : "", words);
  paintStatus(panel, state.taps.length, busy, taps.waiting, words);
  showNotices({ message, trouble, join, outbox, state }, words);
  if (page === live) put(live.querySelector(".panel"), panel, round || shown);
  else put(live, page, (local && round) || shown);
}

// Another phone may finish or replay the round under a picked cell. The key that was meant for
// that cell must not go to whatever is asked next.
function pickedIn(round) {
  if (!pick) return null;
  const same = round?.number === pick.round && round.deal === pick.deal;
  const question = same && answerable(round).find(({ id }) => id === pick.id);
  if (question && pick.typing && round.answers[pick.id]) message ??= { text: words.typedElsewhere, calm: true };
  if (question) return question;
  if (!round || round.number > pick.round) corrections.open(`?round=${pick.round}&ask=${pick.id}`, pick.saw);
  else message = { text: words.gone };
  return (pick = null);
}

function cellOf({ ahead, question, correction }) {
  return correction ? `${correction.fields.round} ${correction.fields.question}` : `${ahead.round?.number} ${question?.id}`;
}

// The choice lasts for this game, on this phone.
function rememberedMode(chosen) {
  try {
    if (chosen !== undefined) localStorage.setItem(MODE_KEY, chosen ? form.dataset.box : "");
    return localStorage.getItem(MODE_KEY) === form.dataset.box;
  } catch {
    return Boolean(chosen);
  }
}

function press(key, pad) {
  if (pad.busy || corrections.busy) return; // the pad says that it is waiting
  message = null;
  if (pad.held) message = { text: words.decide };
  else if (key.name === "mode") byWinner = rememberedMode(!byWinner);
  else if (key.name === "digit") pressDigit(key.value, pad);
  else if (pad.correction) corrections.press(key.value, pad.correction);
  else if (key.name === "undo" && typed.text) pressDigit("clear", pad);
  else if (key.name === "undo") return undo(pad);
  else if (key.name === "cells") return send(pad, { cells: key.value }, `${pad.ahead.round.where}, ${key.label}`, pad.ahead.round.where);
  else if (answer(pad.keys.find((each) => each.value === key.value), pad)) return;
  draw();
}

function undo({ ahead, version }) {
  const last = ahead.undo[ahead.undo.length - 1];
  // The pad going back says enough for one's own last tap. Anything else is told in words.
  const quiet = ahead.round && outbox.made.has(last?.id) ? { quiet: "" } : {};
  if (last && !outbox.withdraw(last.id)) outbox.add({ undo: last.id, version, ...quiet }, words.undo);
}

// Returns whether a tap was sent, which also draws the screen.
function answer(key, pad) {
  const { ahead: { round }, question } = pad;
  const place = question.player ? `${round.where}, ${question.player}` : round.where;
  if (key.why) message = { text: `${place}: ${key.why}` };
  else pick = null;
  if (key.why || round.answers[question.id] === key.value) return false;
  send(pad, { saw: pad.pick?.saw ?? "", value: key.value }, `${place}, ${round.entries[question.asks].label} ${key.label}`, place);
  return true;
}

function send({ ahead: { round }, question, version }, fields, label, place) {
  outbox.add({ round: round.number, deal: round.deal, question: question.id, version, ...fields }, label, place);
}

function pressDigit(key, pad) {
  const { ahead: { round }, question, correction } = pad;
  const text = typed.cell === cellOf(pad) ? typed.text : "";
  if (key === "enter") return enterScore(text ? scoreOf(text) : pad.offeredScore, pad);
  const after = key === "clear" ? "" : afterKey(text, key);
  if (after === null) message = { text: words.notScore };
  else typed = { cell: cellOf(pad), text: after, doubt: text && /^\d$/.test(key) ? typed.doubt : null };
  if (typed.doubt) message ??= { text: typed.doubt };
  // The pad stays with a score that is half typed, whatever other phones enter meanwhile.
  if (!correction && typed.text) pick ??= { round: round.number, deal: round.deal, id: question.id, saw: "", typing: true };
  if (!typed.text && pick?.typing) pick = null;
}

function enterScore(value, pad) {
  const key = value && !pad.correction && scoreKey(pad.ahead.round, pad.question, value);
  if (!value) message = { text: words.noDigits };
  else if (typed.doubt) tellBriefly(typed.doubt);
  if (value) typed = { cell: "", text: "" };
  if (key) answer(key, pad);
  else if (value) corrections.press(value, pad.correction);
}

function openLink(href) {
  const query = new URLSearchParams(href);
  const { round } = asking.ahead;
  message = pick = null;
  typed = { cell: "", text: "" };
  taps.forgetEarlier();
  if (query.has("round") && (corrections.halfMade || Number(query.get("round")) !== round?.number)) {
    corrections.open(href);
  } else {
    corrections.cancel();
    const id = query.get("ask") ?? (query.has("seat") && inCell(round, Number(query.get("seat")))?.id);
    if (id) pick = { round: round.number, deal: round.deal, id, saw: round.answers[id] ?? "" };
  }
  draw();
}

const taps = new PadTaps(form, { state: () => asking, press, redraw: draw });
listenForDigits();

form.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  const review = event.target.closest("[data-review]");
  if (link) {
    event.preventDefault();
    openLink(link.getAttribute("href"));
  } else if (review) {
    message = null;
    outbox.review(review.dataset.review === "send");
  }
});

// A quick second 0 may be a bounce, or the end of 100. Only the person who tapped it knows.
form.addEventListener("repeat-ignored", ({ target }) => {
  if (target.name !== "digit" || !/^\d$/.test(target.value) || !typed.text) return;
  typed.doubt = fill(words.tooQuick, { value: target.value });
  message = { text: typed.doubt };
  draw();
});

// Another page cannot load without the server, and going there would take the working pad away.
document.addEventListener("click", (event) => {
  if (!event.target.closest(".bar a, .names a[href]") || (trouble !== "" && outbox.trouble !== "")) return;
  event.preventDefault();
  document.querySelector(".menu").open = false;
  message = { text: words.needsServer };
  draw();
});

if (form.dataset.at) {
  corrections.show({ at: form.dataset.at, view });
  view = { ...view, tag: "", version: 0 }; // the plain view is still to be fetched
}
const told = document.querySelector("#notices .alert");
if (told) message = { text: told.textContent };
draw();
outbox.send();
follow(url, {
  have: () => view.tag,
  show(fresh) {
    accept(fresh);
    if (corrections.current?.view.version < view.version) corrections.redraw();
    draw(true);
  },
  trouble(why, joinAt = null) {
    join = joinAt;
    document.body.classList.toggle("locked-out", join !== null);
    if (why === null) outbox.send();
    if (why === trouble) return;
    if (why === null && message?.text === words.needsServer) message = null;
    trouble = why;
    draw();
  },
});
