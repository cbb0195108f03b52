// Taps on their way to the server. They are kept in localStorage until it has answered, and are
// sent one at a time. Each has an id, so sending one twice does no harm.
import { ask } from "./core/request.js";

const PREFIX = "scorebook:";
const RETRY = 1000;

const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export function waitingBoxes(book) {
  try {
    const start = `${PREFIX}${book}:`;
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

export class Outbox {
  // Set while the server is not taking taps: to its reason, or to "" if it cannot be reached.
  trouble = null;
  kept = true;
  made = new Set(); // the ids given out by this page
  #memory = { taps: [], refused: [], held: false };
  #sending = null;
  #retry;

  // `changed` is called after each change, with the server's reply if one caused it, or an empty one
  // if another tab did.
  constructor(name, url, changed) {
    this.key = PREFIX + name;
    this.url = url;
    this.changed = changed;
    addEventListener("storage", ({ key }) => key === this.key && changed({}));
    addEventListener("online", () => this.send());
    addEventListener("beforeunload", (event) => !this.kept && this.state.taps.length && event.preventDefault());
  }

  // Read afresh each time, because another tab may share it.
  get state() {
    try {
      if (this.kept) return JSON.parse(localStorage.getItem(this.key)) ?? { taps: [], refused: [], held: false };
    } catch {
      this.kept = false;
    }
    return this.#memory;
  }

  #update(change, reply) {
    const state = (this.#memory = this.state);
    change(state);
    try {
      if (state.taps.length || state.refused.length) localStorage.setItem(this.key, JSON.stringify(state));
      else localStorage.removeItem(this.key);
    } catch {
      this.kept = false;
    }
    this.changed(reply);
  }

  add(fields, label, place) {
    const id = newId();
    this.made.add(id);
    this.#update(({ taps }) => taps.push({ fields: { id, ...fields }, label, place }));
    // Starting a request takes long enough on a slow phone to be worth doing after the paint.
    requestAnimationFrame(() => setTimeout(() => this.send(), 10));
  }

  // Takes back the last tap if it cannot have left yet. The first in line may have.
  withdraw(id) {
    const { taps } = this.state;
    const unsent = taps.length > 1 && taps[taps.length - 1].fields.id === id;
    if (unsent) this.#update((state) => state.taps.pop());
    return unsent;
  }

  // The user has read the refusals, and says whether the taps held behind them should still go.
  review(send) {
    this.#update((state) => {
      if (!send) state.taps = [];
      if (!send) this.trouble = null;
      Object.assign(state, { refused: [], held: false });
    });
    this.send();
  }

  send() {
    return (this.#sending ??= this.#drain().finally(() => (this.#sending = null)));
  }

  async #drain() {
    clearTimeout(this.#retry);
    for (let state; (state = this.state).taps.length && !state.held; ) {
      const [tap] = state.taps;
      const reply = await ask(this.url, tap.fields);
      if (reply.status !== 200 && reply.status !== 409) {
        this.trouble = reply.message ?? "";
        this.#retry = setTimeout(() => this.send(), reply.status >= 404 && reply.status < 500 ? 30 * RETRY : RETRY);
        return this.changed();
      }
      this.trouble = null;
      this.#update((now) => {
        if (now.taps[0]?.fields.id !== tap.fields.id) return;
        now.taps.shift();
        if (reply.status === 200) return;
        now.refused.push({ label: tap.label, reason: reply.message.replace(`${tap.place}: `, "") });
        now.held = now.taps.length > 0;
      }, reply);
    }
  }
}
