// On a book's front page: send the taps that a closed tab left behind, and point to their game.
import { element } from "./dom.js";
import { Outbox, waitingBoxes } from "./outbox.js";

const place = document.getElementById("leftovers");
const { book, games, words } = place.dataset;

for (const uid of waitingBoxes(book)) {
  const notice = element("p", { class: "notice" }, element("a", { href: games + uid }, words));
  const outbox = new Outbox(`${book}:${uid}`, games + uid, () => {
    const { taps, refused } = outbox.state;
    notice.toggleAttribute("data-unsaved", taps.length > 0);
    if (!taps.length && !refused.length) location.reload();
  });
  notice.toggleAttribute("data-unsaved", outbox.state.taps.length > 0);
  place.before(notice);
  outbox.send();
}
