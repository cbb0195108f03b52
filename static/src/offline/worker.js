// The service worker, over https. When the server does not answer, it gives the offline page,
// which keep.js has put in the cache. Its scope is one book.

const worker = /** @type {any} */ (self);
const PATIENCE = 3000;
// The offline page can stand in for these, so they need not wait long. A download may be slow.
const OPENS_OFFLINE = /^(|offline|now|new|g\/\w+)$/;
const NO_SERVER_BEHIND_PROXY = [502, 504];

/** @param {Request} request */
async function openPage(request) {
  const { scope } = worker.registration;
  const kept = await caches.match(`${scope}offline`, { ignoreVary: true });
  if (!kept) return fetch(request);
  const page = request.url.slice(scope.length).split(/[?#]/)[0];
  // The offline page still has this phone's games after the key was replaced.
  const isNoAnswer = (/** @type {Response} */ { ok, status }) =>
    NO_SERVER_BEHIND_PROXY.includes(status) || (page === "offline" && !ok);
  const served = fetch(request).then(
    (reply) => (isNoAnswer(reply) ? kept : reply),
    () => kept,
  );
  if (!OPENS_OFFLINE.test(page)) return served;
  return Promise.race([served, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener(
  "fetch",
  (/** @type {{ request: Request, respondWith: (reply: Promise<unknown>) => void }} */ event) => {
    const { request } = event;
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(openPage(request));
    else if (request.url.includes("?v="))
      event.respondWith(
        caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
      );
  },
);
