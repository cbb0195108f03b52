// Keeping the offline page, with its scripts and styles, where it will open with no server.
import { BOOK, OFFLINE_PAGE, OLD_STORAGE_NAME, STORAGE_NAME } from "../core/book.js";
import { say } from "../core/words.js";
import { checkHeldGames } from "../sync/hear.js";
import { tryStorage } from "../sync/storage.js";

const LINK_KEY = `scorebook-link:${STORAGE_NAME}`;

/** It asks the server whether the page has changed, so an upgrade or a new name renews it. */
export async function keepOfflinePage() {
  // Whatever else answers at this address would take the page's place in the browser's cache.
  if (!(await checkHeldGames())) return;
  // Safari clears a site's storage after a week, unless it is asked not to.
  navigator.storage?.persist?.();
  try {
    const page = await fetch(OFFLINE_PAGE, { cache: "no-cache" });
    if (!page.ok) return;
    const files = (await page.clone().text()).match(/[^"]+\.(js|css)\?v=\w+/g) ?? [];
    // A browser keeps only what has been read to its end.
    await Promise.all(files.map(async (file) => (await fetch(file)).blob()));
    if (!navigator.serviceWorker) return; // Plain http has only the browser's own cache.
    const cache = await caches.open(STORAGE_NAME);
    await cache.addAll(files);
    await cache.put(OFFLINE_PAGE, page);
    for (const { url } of await cache.keys()) {
      if (![OFFLINE_PAGE, ...files].some((kept) => url.endsWith(kept))) await cache.delete(url);
    }
    await caches.delete(OLD_STORAGE_NAME);
    await navigator.serviceWorker.register(`${BOOK}worker.js`);
  } catch {
    // The server is out of reach, so what was kept before has to do.
  }
}

/** @returns {Promise<boolean>} */
export async function offlinePageOpens() {
  if (navigator.serviceWorker?.controller) return true;
  return fetch(OFFLINE_PAGE, { cache: "only-if-cached", mode: "same-origin" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** What to tell a phone that last came by another key. It is told until it taps something. */
export function newLinkAdvice() {
  const last = tryStorage(() => localStorage.getItem(LINK_KEY));
  const remember = () => tryStorage(() => localStorage.setItem(LINK_KEY, BOOK));
  if (!last) remember();
  if (!last || last === BOOK) return "";
  addEventListener("pointerup", remember, { once: true });
  return say(
    "This book has a new link, so an old bookmark or home-screen icon no longer works. Make a new one.",
  );
}
