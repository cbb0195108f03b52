// Keeping a page up to date: by server-sent events, and by polling whenever those fall silent.
import { ask } from "./src/core/request.js";

const TICK = 2000;
const SILENCE = 12000; // the server pings every five seconds
const REOPEN = 10000;

// `page.have()` is the tag of the view on show. `page.show(view, had)` takes a new one, with the
// tag that was on show when it was asked for.
// `page.trouble(why)` is told null while all is well, "" if the server cannot be reached,
// or the server's reason, with the address of the Join page if the key has been replaced.
export function follow(url, page) {
  let source, polling, refused;
  let heard = 0;
  let opened = 0;
  const address = (path) => `${path}?have=${page.have()}`;

  function open() {
    close();
    opened = Date.now();
    const had = page.have();
    source = new EventSource(address(`${url.replace(/\/$/, "")}/events`));
    const alive = () => {
      heard = Date.now();
      page.trouble(null);
    };
    source.addEventListener("ping", alive);
    source.onmessage = ({ data }) => {
      page.show(JSON.parse(data), had);
      alive();
    };
    source.onerror = () => {
      close();
      poll();
    };
  }

  function close() {
    if (source) source.close();
    source = null;
    heard = 0;
  }

  async function poll() {
    if (polling) return;
    polling = true;
    const had = page.have();
    const reply = await ask(address(url));
    polling = false;
    // A replaced key will never work again, so stop knocking.
    refused = reply.status === 404 || reply.status === 429;
    if (reply.status === 200) page.show(reply, had);
    page.trouble(reply.status === 200 || reply.status === 204 ? null : reply.message || "", reply.join);
  }

  function wake() {
    // A browser allows six connections to a host, so a hidden tab gives its up.
    if (document.hidden) return close();
    open();
    stayAwake();
    // WebKit grants it only after a tap.
    addEventListener("pointerup", stayAwake, { once: true });
  }

  function stayAwake() {
    if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(() => {});
  }

  setInterval(() => {
    if (document.hidden || refused || Date.now() - heard < SILENCE) return;
    if (Date.now() - opened > REOPEN) open();
    poll();
  }, TICK);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("pagehide", close);
  wake();
}
