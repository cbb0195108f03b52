// Correcting a played round. The server draws it, and its draft travels in the address `at`.
import { ask } from "./core/request.js";
import { parse } from "./dom.js";
import { words } from "./screen.js";

export class Corrections {
  current = null; // { at, view, fields }
  busy = false;
  #pressing = false;
  #steps = Promise.resolve();
  #epoch = 0; // rises on cancel, so that replies to what was abandoned are dropped

  // `changed` is called with a message for the user and a newer view of the game, if there are any.
  constructor(url, outbox, changed) {
    Object.assign(this, { url, outbox, changed });
  }

  // `saw` is the value that the user was looking at, where that is not the one the server draws.
  show(reply, saw) {
    this.current = reply && { at: reply.at, view: reply.view, fields: fieldsOf(reply.view) };
    if (reply && saw !== undefined) this.current.fields.saw = saw;
    const at = reply?.at ?? "";
    if (location.search !== at) history.replaceState(null, "", this.url + at);
  }

  // Whether leaving now would throw away keys that were pressed and are not saved.
  get halfMade() {
    return (this.busy && this.#pressing) || new URLSearchParams(this.current?.at).has("draft");
  }

  cancel() {
    this.#epoch += 1;
    this.#steps = Promise.resolve();
    this.busy = this.#pressing = false;
    this.show(null);
  }

  open(href, saw) {
    this.#step(saw, () => {
      // The link may have been drawn before the draft's latest key was pressed.
      const query = new URLSearchParams(href);
      const held = new URLSearchParams(this.current?.at);
      if (held.has("draft") && held.get("round") !== query.get("round")) return [`${this.url}?${held}&elsewhere=1`];
      for (const name of ["deal", "draft"]) {
        query.delete(name);
        if (held.has(name) && held.get("round") === query.get("round")) query.set(name, held.get(name));
      }
      return [`${this.url}?${query}`];
    });
  }

  press(value, { fields }) {
    this.#pressing = true;
    this.#step(undefined, () => [this.url, { ...fields, value }]);
  }

  // After another phone's change. If that was to this very cell, the next key must be told so.
  async redraw() {
    const { current } = this;
    const reply = await ask(this.url + current.at);
    if (this.current !== current || reply.status !== 200) return;
    this.show(reply.at ? reply : null, current.fields.saw);
    this.changed(reply.at ? null : words.gone);
  }

  // One at a time, and after the taps that were made before it.
  #step(saw, request) {
    const epoch = this.#epoch;
    const step = this.#steps.then(async () => {
      await this.outbox.send();
      if (epoch !== this.#epoch) return;
      const [address, fields] = request();
      const blocked = this.outbox.state.taps.length > 0;
      const reply = blocked ? { status: 0 } : await ask(address, fields);
      if (epoch !== this.#epoch) return;
      if (reply.status === 200 || reply.view) this.show(reply.at ? reply : null, saw);
      this.busy = step !== this.#steps;
      this.#pressing &&= this.busy;
      const lost = fields && !blocked ? words.unsure : words.needsServer;
      const view = reply.at ? null : (reply.view ?? (reply.tag && reply));
      this.changed(reply.status ? reply.message : lost, view);
    });
    this.#steps = step;
    this.busy = true;
  }
}

const fieldsOf = ({ html }) =>
  Object.fromEntries([...parse(html).querySelectorAll("input[type=hidden]")].map(({ name, value }) => [name, value]));
