// A result to send to the family chat, as a picture or as text. It needs no server.
import { showDay } from "../core/dates.js";
import { html } from "../core/html.js";
import { say } from "../core/words.js";
import { payments } from "../rules/stakes.js";
import { gameNameOf } from "../sync/changes.js";
import { hero, inOrder, paymentLines, paymentList, ranking, winner } from "./result.js";

/** @param {Sheet} sheet @param {GameState} state */
export function sendResultForm(sheet, state) {
  const heading = say("Send result");
  if (!sheet.hasResult)
    return {
      title: heading,
      content: html`<p class="empty">${say("No finished games to count.")}</p>`,
    };
  const title = [...new Set([state.title, gameNameOf(state) || sheet.game.title])]
    .filter(Boolean)
    .join(" · ");
  const subtitle = [showDay(state.date), !sheet.isFinished && say("Ended early")]
    .filter(Boolean)
    .join(" · ");
  const paying = paymentLines(payments(sheet));
  const standings = inOrder(sheet).map((side) => {
    const place = sheet.places[side] ? `${sheet.places[side]}.` : "–";
    return `${place} ${sheet.sideName(side)} ${sheet.formatScore(sheet.totals[side])}`;
  });
  const text = [`${title} · ${subtitle}`, winner(sheet).join(" ").trim(), ...standings, ...paying];
  // site.js changes the copying button's text for a moment.
  const content = html`<div id="pictured" data-title=${title} data-subtitle=${subtitle}>
      ${hero({ state, sheet })}${ranking({ state, sheet })}${paymentList(paying)}
    </div>
    <div class="actions">
      <button type="button" data-copy=${text.join("\n")} data-done=${say("Copied")}
        .textContent=${say("Copy text")}></button>
      <button type="button" class="primary"
        data-picture="${sheet.record.kind}-${state.date}.png">${say("Send picture")}</button>
    </div>`;
  return { title: heading, content };
}
