// The large view: a row for each player, with one round's entries and the total.
import { classes, html } from "../core/html.js";
import { say } from "../core/words.js";
import { keyFor } from "../rules/questions.js";
import { avatar } from "./avatar.js";
import {
  cardsTaken,
  dealerMark,
  markedTotal,
  personLink,
  standingOfEachSide,
  suitInColour,
} from "./score_table.js";
import { answerable } from "./selection.js";

/**
 * @param {ShownGame} game It is in play.
 * @param {PadSelection} selection
 * @param {boolean} asksAPlayer
 */
export function largeView(game, selection, asksAPlayer) {
  const { state, sheet } = game;
  // Until something is entered in a round, the one before stays in view to be checked.
  const hasBegun = selection.isPicked || Object.keys(selection.line.answers).length > 0;
  const line = hasBegun
    ? selection.line
    : (sheet.scored[sheet.scored.length - 1] ?? selection.line);
  const entries = entriesShown(line);
  const asked = asksAPlayer ? selection.line.seats(selection.question) : [];
  const rows = standingOfEachSide(sheet).flatMap(({ total, money, extra, leads }, side) => {
    const seats = sheet.sides[side];
    return seats.map(
      (seat) => html`<tr class=${asked.includes(seat) && "now"}>
        <th scope="row"><a href=${personLink(state, seat)}>${avatar(game, seat)}<span
          ><bdi>${selection.line.deal.names[seat]}</bdi>${dealerMark(sheet, seat)}
          <small>${money} ${extra} ${cardCaptions(line, seat)}</small></span></a></th>
        ${entries.map((entry) => cell(line, entry, seat, asksAPlayer && selection))}
        ${
          seat === seats[0] &&
          html`<td rowspan=${seats.length} class=${classes("total", leads && "leads")}
            ><b>${markedTotal(sheet, side, total)}</b></td>`
        }
      </tr>`,
    );
  });
  const isPast = line !== selection.line;
  const round = say("Round %(number)s", { number: line.number });
  const labels = isPast
    ? html`<th scope="col" colspan=${entries.length}
      >${round}<br>${entries.map(({ label }) => label).join(" · ")}</th>`
    : entries.map(({ label }) => html`<th scope="col">${label}</th>`);
  return html`<div class="large" role="region" aria-label=${say("Score sheet")}>
    <table>
      <thead><tr>
        <th scope="col">${sheet.game.padBanner?.(selection.line.deal).map(suitInColour)}</th>
        ${labels}<th scope="col">${say("Total")}</th>
      </tr></thead>
      <tbody data-round=${line.number} class=${isPast && "past"}>${rows}</tbody>
    </table>
  </div>`;
}

/** A game with its own pad has one cell for all of a player's answers. @param {Line} line */
function entriesShown({ game, questions }) {
  const own = questions.filter(({ seat, entry }) => seat !== null && !entry.isFlag);
  const entries = [...new Set(own.map(({ entry }) => entry))];
  return game.cellInPlay ? entries.slice(0, 1) : entries;
}

/** @param {Line} line @param {number} seat */
const cardCaptions = (line, seat) =>
  cardsTaken(line, seat)
    .map(({ entry }) => entry.caption?.(""))
    .join(" ");

/**
 * @param {Line} line
 * @param {Entry} entry
 * @param {number} seat
 * @param {PadSelection | false} asked
 */
function cell(line, entry, seat, asked) {
  const question = line.questions.find((each) => each.entry === entry && each.seat === seat);
  if (!question) return html`<td></td>`;
  const { game, answers, number } = line;
  const isAnswered = question.id in answers;
  const text =
    game.cellInPlay?.(line.deal, seat) ??
    (isAnswered ? keyFor(question, answers[question.id]).label : "");
  const isAsked =
    asked &&
    asked.line === line &&
    asked.question.seat === seat &&
    (game.cellInPlay || asked.question.entry === entry);
  const look = classes(
    entry.beforePlay && isAnswered && "call",
    /\p{L}/u.test(text) && "word",
    isAsked && "asked",
    !entry.beforePlay && line.result?.missed?.includes(seat) && "loss",
  );
  const ask = game.cellInPlay ? "" : `&ask=${question.id}`;
  const address = answerable(line).includes(question) && `?round=${number}&seat=${seat}${ask}`;
  const spoken = `${line.playerName(question)}, ${entry.label}: ${text || say("empty")}`;
  return html`<td><a data-seat=${seat} class=${look} href=${address}
    aria-label=${address && spoken}>${text}</a></td>`;
}
