// An open Invite page must not go on offering a link that another phone has replaced.
import { ask } from "../core/request.js";

const EVERY = 2000;
const shown = document.getElementById("link")?.textContent;

async function check() {
  if (document.hidden) return;
  const reply = await ask(location.href);
  if (reply.join || (reply.link && reply.link !== shown)) location.reload();
}

const timer = setInterval(check, EVERY);
document.addEventListener("visibilitychange", check);
// A reload must not interrupt this page's own request to replace the link.
addEventListener("submit", () => {
  clearInterval(timer);
  document.removeEventListener("visibilitychange", check);
});
