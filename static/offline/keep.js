// Keeping the offline page, with its scripts and styles, where it will open with no server.
import { BOOK, OFFLINE_PAGE, STORAGE_NAME } from "../core/book.js";

/** It asks the server whether the page has changed, so an upgrade or a new name renews it. */
export async function keepOfflinePage() {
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
    await navigator.serviceWorker.register(`${BOOK}worker.js`);
  } catch {
    // The server is out of reach, so what was kept before has to do.
  }
}

/** @returns {Promise<boolean>} */
export async function offlinePageOpens() {
  if (navigator.serviceWorker?.controller) return true;
  return fetch(OFFLINE_PAGE, { cache: "only-if-cached", mode: "same-origin" }).then(({ ok }) => ok, () => false);
}
