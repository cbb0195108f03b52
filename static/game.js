// The scorer's screen. It shows the server's latest view, with unsaved taps drawn on top.
import { element, embedded, fill, parse } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { follow } from "./live.js";
import { showNotices } from "./notices.js";
import { ask, Outbox } from "./outbox.js";
import { paintBoard, paintPad } from "./paint.js";
import { answerable, inCell, inTurn, playForward } from "./plan.js";
import { put, served, words } from "./screen.js";

const form = document.getElementById("table");
const url = form.getAttribute("action");
const first = { ...embedded("view"), html: served };

// A correction to a played round is drawn by the server, at the address `at`.
let correction = form.dataset.at ? { at: form.dataset.at, view: first } : null;
let view = correction ? { ...first, tag: "", version: 0 } : first;
let pick = null; // a question of the round in play, chosen out of turn
let message = null;
let trouble = null;
let asking; // what the pad's keys would answer just now
let errands = Promise.resolve();
let visits = 0; // counts moves between corrections, so that a late reply to an old one is dropped

const outbox = new Outbox(form.dataset.box, url, (reply) => {
  if (reply?.view) accept(reply.view);
  if (reply?.status === 200) trouble = null;
  if (reply?.status === 200 && reply.message) message = { text: reply.message, calm: true };
  draw();
});

function accept(fresh) {
  if (fresh.version > view.version) view = fresh;
}

function draw() {
  const state = outbox.state;
  const shown = correction?.view ?? view;
  const page = (shown.parsed ??= parse(shown.html)).cloneNode(true);
  const ahead = playForward(view.plan, state.held ? [] : state.taps);
  const { round } = ahead;
  if (pick && (round?.number !== pick.round || round.deal !== pick.deal)) pick = null;
  const picked = pick && answerable(round).find(({ id }) => id === pick.id);
  const question = picked ?? (round && inTurn(round));
  const local = !correction && (ahead.rounds.length > 0 || state.taps.length > 0);
  let keys = [];
  if (local) {
    paintBoard(page, ahead, question);
    keys = paintPad(page, ahead, question, Boolean(picked), words);
  }
  asking = { ahead, question, keys, correction, held: state.held, fields: correction && fieldsOf(page) };
  if (state.taps.length) {
    const count = fill(words.unsaved, { count: state.taps.length });
    page.querySelector(".panel").append(element("span", { "data-unsaved": "", "data-part": "unsaved" }, count));
  }
  showNotices({ message, trouble, outbox, state }, words);
  put(page, (local && round) || shown);
}

const fieldsOf = (page) =>
  Object.fromEntries([...page.querySelectorAll("input[type=hidden]")].map(({ name, value }) => [name, value]));

function press(button, { ahead, question, keys, correction, held, fields }) {
  message = null;
  if (held) {
    message = { text: words.decide };
  } else if (correction) {
    const value = button.name ? button.value : form.querySelector("input[name=value]").value;
    return errand(url, { ...fields, value });
  } else if (button.name === "undo") {
    const last = ahead.undo.at(-1);
    if (last) return outbox.add({ undo: last.id }, words.undo);
  } else {
    const key = keys.find(({ value }) => value === button.value);
    if (key?.why) message = { text: `${place(ahead.round, question)}: ${key.why}` };
    else if (key) return answer(ahead.round, question, key);
  }
  draw();
}

const place = (round, { player }) => (player ? `${round.where}, ${player}` : round.where);

function answer(round, question, key) {
  const saw = round.answers[question.id] ?? "";
  pick = null;
  if (saw === key.value) return draw();
  const label = `${place(round, question)}, ${round.entries[question.asks].label} ${key.label}`;
  outbox.add({ round: round.number, deal: round.deal, question: question.id, saw, value: key.value }, label);
}

function openLink(href) {
  const query = new URLSearchParams(href);
  const { round } = asking.ahead;
  message = pick = null;
  if (query.has("round") && Number(query.get("round")) !== round?.number) return errand(url + href);
  if (query.has("round")) {
    const question = query.has("ask") ? { id: query.get("ask") } : inCell(round, Number(query.get("seat")));
    if (question) pick = { round: round.number, deal: round.deal, id: question.id };
  }
  setCorrection(null);
  draw();
}

function setCorrection(next) {
  visits += 1;
  correction = next;
  if (location.search !== (next?.at ?? "")) history.replaceState(null, "", url + (next?.at ?? ""));
}

// Corrections need the server, and must see the taps made before them. They go one at a time.
function errand(address, fields) {
  form.setAttribute("aria-busy", "true");
  const mine = (errands = errands.then(async () => {
    await outbox.send();
    const reply = outbox.state.taps.length ? { status: 0 } : await ask(address, fields);
    if (reply.at) setCorrection({ at: reply.at, view: reply.view });
    else if (reply.status === 200 || reply.view) setCorrection(null);
    if (!reply.at && (reply.view ?? reply).tag) accept(reply.view ?? reply);
    const text = reply.message ?? (reply.status ? "" : words.needsServer);
    message = text ? { text } : null;
    if (mine === errands) form.removeAttribute("aria-busy");
    draw();
  }));
}

// The draft is in the correction's address, so fetching that again keeps it.
async function redrawCorrection() {
  const visit = visits;
  const reply = await ask(url + correction.at);
  if (visit !== visits || reply.status !== 200) return;
  if (!reply.at) setCorrection(null);
  else if (reply.view.version >= correction.view.version) correction = { at: reply.at, view: reply.view };
  draw();
}

function pressKey(button, then) {
  const key = { name: button.name, value: button.value };
  if (!form.hasAttribute("aria-busy")) return press(key, then);
  // The cell that was just tapped has not opened yet, and this key is meant for it.
  errands.then(() => asking.correction && key.name !== "undo" && press(key, asking));
}

listenForKeys(form, () => asking, pressKey);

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

const told = document.querySelector("#notices .alert");
if (told) message = { text: told.textContent };
draw();
outbox.send();
follow(url, {
  have: () => view.tag,
  show(fresh) {
    accept(fresh);
    if (correction && correction.view.version < view.version) redrawCorrection();
    draw();
  },
  trouble(why) {
    if (why === null) outbox.send();
    if (why === trouble) return;
    trouble = why;
    draw();
  },
});
