// The scorer's screen. It shows the server's latest view, with unsaved taps drawn on top.
import { Corrections } from "./corrections.js";
import { element, embedded, parse } from "./dom.js";
import { listenForDigits } from "./keys.js";
import { follow } from "./live.js";
import { Outbox } from "./outbox.js";
import { paintBoard, paintPad, paintStatus, showNotices } from "./paint.js";
import { answerable, inCell, inTurn, playForward } from "./plan.js";
import { live, put, served, words } from "./screen.js";
import { PadTaps } from "./touch/pad_taps.js";

const NOTICE_TIME = 5000;

const form = document.getElementById("table");
const url = form.getAttribute("action");

let view = { ...embedded("view"), html: served };
let drawn; // the view that the page was last built from
let pick = null; // a question of the round in play, chosen out of turn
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
  message = text ? { text } : null;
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
    const remarks = round?.playing && !picked ? shown.remarks.map((each) => each.cloneNode(true)) : [];
    panel.replaceChildren(...remarks);
    asking.keys = paintPad(panel, ahead, question, Boolean(picked), words);
    paintBoard(page, ahead, question);
  }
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
  if (question) return question;
  if (!round || round.number > pick.round) corrections.open(`?round=${pick.round}&ask=${pick.id}`, pick.saw);
  else message = { text: words.gone };
  return (pick = null);
}

function press({ name, value }, { ahead, question, keys, correction, busy, held, pick: picked, version }) {
  if (busy || corrections.busy) return; // the pad says that it is waiting
  message = null;
  if (held) {
    message = { text: words.decide };
  } else if (correction) {
    corrections.press(name ? value : form.querySelector("input[name=value]").value, correction);
  } else if (name === "undo") {
    const last = ahead.undo[ahead.undo.length - 1];
    // The pad going back says enough for one's own last tap. Anything else is told in words.
    const quiet = ahead.round && outbox.made.has(last?.id) ? { quiet: "" } : {};
    if (last) return outbox.withdraw(last.id) || outbox.add({ undo: last.id, version, ...quiet }, words.undo);
  } else {
    const { round } = ahead;
    const key = keys.find((each) => each.value === value);
    const place = question.player ? `${round.where}, ${question.player}` : round.where;
    if (key.why) message = { text: `${place}: ${key.why}` };
    else pick = null;
    if (!key.why && round.answers[question.id] !== value) {
      const fields = { round: round.number, deal: round.deal, question: question.id, saw: picked?.saw ?? "", value, version };
      return outbox.add(fields, `${place}, ${round.entries[question.asks].label} ${key.label}`, place);
    }
  }
  draw();
}

function openLink(href) {
  const query = new URLSearchParams(href);
  const { round } = asking.ahead;
  message = pick = null;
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

// Another page cannot load without the server, and going there would take the working pad away.
document.querySelector(".bar").addEventListener("click", (event) => {
  if (!event.target.closest("a") || (trouble !== "" && outbox.trouble !== "")) return;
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
