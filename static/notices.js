// What the game screen has to tell its user, above the pad.
import { element, fill, morph } from "./dom.js";

export function showNotices({ message, trouble, outbox, state }, words) {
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
  if (why !== null) add("trouble", why ? "alert" : "notice", element("span", {}, why || words.offline), ...giveUp);
  if (message) add("message", message.calm ? "notice" : "alert", message.text);
  morph(document.getElementById("notices"), notices);
}
