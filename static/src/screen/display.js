// Putting a game on the screen, for scorers and watchers alike.
import { drawIn } from "../core/html.js";
import { byId, find, findAll, setHeading, whenResized } from "../core/page.js";
import { say } from "../core/words.js";
import { scrollToRoundInPlay } from "./scrolling.js";
import { listenForViews } from "./view_choice.js";

/** What a screen reader was last told. @type {{ totals: string, prompt: string } | null} */
let announced = null;
let frame = 0;

/** Takes away the server's note that the page needs scripts. @param {() => void} redraw */
export function startDisplay(redraw) {
  listenForViews(redraw);
  byId("needs-scripts").remove();
  whenResized(findAll(document, ".bar, main"), scrollToRoundInPlay);
}

/** @param {unknown} content @param {{ title: string, subtitle: string }} heading */
export function display(content, heading) {
  const live = byId("live");
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const hadFocus = live.contains(focused);
  drawIn(live, content);
  setHeading(heading);
  if (hadFocus && (!focused.isConnected || focused.disabled)) {
    find(live, ".keys button:not(.dim):enabled, .panel h2[tabindex]")?.focus({
      preventScroll: true,
    });
  }
  // Measuring waits until the frame needs a layout anyway, and announcing until it is painted.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    setTimeout(announce, 10);
    scrollToRoundInPlay();
  });
}

function announce() {
  const live = byId("live");
  const totals = findAll(live, "[data-total]")
    .map((node) => `${node.dataset.total} ${node.textContent}`)
    .join(", ");
  const prompt = findAll(live, "[data-last], .remark, .ask > *")
    .map((node) => node.textContent)
    .join(" ");
  if (announced && (totals !== announced.totals || prompt !== announced.prompt)) {
    const news = totals === announced.totals ? "" : say("Totals: %(value)s.", { value: totals });
    byId("announcer").textContent = `${news} ${prompt}`.trim();
  }
  announced = { totals, prompt };
}
