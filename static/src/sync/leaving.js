// Making sure of the server before a link or a form takes the working page away.
import { say } from "../core/words.js";
import { connection, isSurelyThere, isThere } from "./connection.js";
import { send } from "./send.js";
import { heldGames } from "./storage.js";

export const NEEDS_SERVER = say(
  "That needs the computer, which cannot be reached. Nothing was changed.",
);

/** Sends what is unsent, so that the next page has it. Resolves to whether the server is there. */
export async function reachServer() {
  if (!(await isThere())) return false;
  await send();
  return connection.trouble !== "";
}

/**
 * @param {string} controls A selector for the links and buttons that need the server.
 * @param {(control: HTMLElement) => void} cannotLeave It is called in place of following or sending
 *   one.
 */
export function guardLeaving(controls, cannotLeave) {
  /** @type {HTMLElement | null} */
  let cleared = null;
  /** @type {HTMLElement | null} */
  let latest = null;
  addEventListener("click", async (event) => {
    const control = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (event.target).closest(controls)
    );
    if (
      !control ||
      control === cleared ||
      control.hasAttribute("download") ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    )
      return;
    if (isSurelyThere() && !heldGames().some(({ held }) => held.start || held.queue.length)) return;
    event.preventDefault();
    if (control === latest) return;
    latest = control;
    // A sleeping computer takes seconds to fail, and we may know already.
    if (connection.trouble === "") cannotLeave(control);
    const isReached = await reachServer();
    if (control !== latest) return;
    latest = null;
    if (!isReached) return cannotLeave(control);
    // Drawing the page again may have put another link in this one's place.
    if (control instanceof HTMLAnchorElement && !control.isConnected)
      return location.assign(control.href);
    cleared = control;
    control.click();
    cleared = null;
  });
}
