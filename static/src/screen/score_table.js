// The sheet: the totals, and a row of cells for each round.
import { gameAddress } from "../core/book.js";
import { classes, html } from "../core/html.js";
import { range, showSignedMoney, showSignedScore, sum } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { sideName, sideOf } from "../rules/games/base.js";
import { keyFor } from "../rules/questions.js";
import { netsSoFar } from "../rules/stakes.js";
import { colourOf } from "./avatar.js";
import { currentView } from "./view_choice.js";

const ROOM_FOR_WORDS = 4;
const PLACES = [
  "",
  say("1st"),
  say("2nd"),
  say("3rd"),
  say("4th"),
  say("5th"),
  say("6th"),
  say("7th"),
  say("8th"),
  say("9th"),
  say("10th"),
];

/**
 * A watcher's sheet has no links.
 * @param {ShownGame} game
 * @param {PadSelection | null} selection
 * @param {{ unsentRounds?: number[], isOver?: boolean, isWatching?: boolean }} options
 */
export function scoreTable(
  { state, sheet },
  selection,
  { unsentRounds = [], isOver, isWatching = false },
) {
  const seats = sheet.record.players.length;
  const rounds = range(
    sheet.playing ? sheet.length || sheet.lines.length + 1 : sheet.lines.length,
  ).map((index) => index + 1);
  const rows = rounds.map((number) => {
    const selected = selection?.line.number === number ? selection : null;
    return cachedRow(sheet, number, selected, unsentRounds.includes(number), isWatching);
  });
  const isRunning = currentView() === "running" && !sheet.totalsHidden;
  const look = classes(
    `board seats-${seats}`,
    seats > 5 && "crowded",
    sheet.game.partners && "sides",
    isOver && "over",
    isRunning && "running",
  );
  return html`<div class=${look} role="region" aria-label=${say("Score sheet")}
    tabindex=${isWatching && 0}>
    <div class="more" aria-hidden="true"></div>
    <table>
      <thead><tr>
        <th scope="col"><span class="unseen">${say("Round")}</span></th>
        ${columnHeaders(state, sheet, isWatching)}
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${isRunning && html`<p class="note">${say("Each cell shows the total after its round.")}</p>`}
    ${footnotes(state, sheet).map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}

/** @param {GameLabel} state @param {Sheet} sheet */
function footnotes({ seatedTwice = [], note }, sheet) {
  const notes = [
    sheet.lines.some((line) => needsArrow(sheet, line)) && say("Under each score: called → won"),
    sheet.lines.some(({ counted }) => !counted) &&
      say("Struck-out rounds come after the end of the game, and are not counted."),
    ...sheet.lines.flatMap(({ warnings }) => warnings.map((each) => `⚠ ${each}`)),
    seatedTwice.length &&
      sheet.playing &&
      "⚠ " +
        say("Also seated in another game in play: %(names)s", { names: seatedTwice.join(", ") }),
    sheet.record.unpaid && say("Nobody pays for this game."),
    note,
  ];
  return notes.filter(Boolean);
}

/** @param {GameLabel} state @param {Sheet} sheet @param {boolean} isWatching */
function columnHeaders(state, sheet, isWatching) {
  const { players } = sheet.record;
  const headers = standingOfEachSide(sheet);
  const hasExtraLine = headers.some(({ place, extra }) => place !== undefined && extra);
  return sheet.sides.map((seats, side) => {
    const { total, place, money, extra, leads } = headers[side];
    const names = seats.map((seat) => {
      const link = !isWatching && sheet.playing && personLink(state, seat);
      // fit_names.js may shorten the text.
      return html`<a href=${link} class=${colourOf(state, players[seat], seat)}
        ><bdi title=${players[seat]} .textContent=${players[seat]}></bdi
        >${dealerMark(sheet, seat)}</a>`;
    });
    return html`<th scope="col" colspan=${seats.length} class=${leads && "leads"}>
      <span class="names">${names}</span><b>${markedTotal(sheet, side, total)}</b>
      <small>${money ?? place ?? extra}</small>
      ${hasExtraLine && html`<small>${place !== undefined && extra}</small>`}
    </th>`;
  });
}

/** Where someone leaves or sits out. @param {GameLabel} state @param {number} seat */
export const personLink = ({ uid = "" }, seat) => `${gameAddress(uid)}/people/${seat}`;

/** @param {Sheet} sheet @param {number} seat */
export const dealerMark = ({ playing }, seat) =>
  html`<abbr data-dealer=${seat} title=${say("Dealer")}
    ?hidden=${seat !== playing?.deal.dealer}>${say("D")}</abbr>`;

/**
 * Partners share one total, and each has a handle on it.
 * @param {Sheet} sheet
 * @param {number} side
 * @param {string} total
 */
export const markedTotal = ({ sides, record }, side, total) =>
  sides[side].reduceRight(
    (inner, seat) => html`<span data-total=${record.players[seat]}>${inner}</span>`,
    /** @type {unknown} */ (total),
  );

/** @param {Sheet} sheet */
export function standingOfEachSide(sheet) {
  // Someone who is leaving has no place, even while they finish the round.
  const places = sheet.playing ? sheet.place(sheet.unplacedSeats(sheet.nextLineup)) : sheet.places;
  // Where the stake is paid by the point, money says more than a place.
  const nets = sheet.record.rules.payout === "per-point" ? netsSoFar(sheet) : [];
  return sheet.sides.map((_, side) => standing(sheet, side, places, nets));
}

/** @param {Sheet} sheet @param {number} side @param {number[]} places @param {number[]} nets */
function standing(sheet, side, places, nets) {
  const { game, scored, totals } = sheet;
  const absence = { yes: say("sits out"), left: say("left") }[sheet.nextLineup.presence[side]];
  let extra = absence ?? game.carryLabel?.(scored[scored.length - 1]?.result?.carry ?? [], side);
  if (sheet.totalsHidden) return { total: "•••", place: say("hidden"), extra };
  const { seats } = sheet.lineup;
  if (sheet.inLastRound && seats.includes(side) && scored.length && places[side] > 1) {
    extra ??= game.neededToLead?.(
      sheet.record.rules,
      seats.length,
      Math.max(...sheet.standings().map((each) => totals[each])) - totals[side],
    );
  }
  // Until a newcomer's first round is scored, their starting score is in no total.
  const start = (sheet.isYetToPlay(side) && sheet.playing?.round.adjustments[side]?.[0]) || 0;
  const total = sheet.formatScore(totals[side] + start);
  if (!places[side]) return { total, extra };
  return {
    total,
    place: scored.length ? PLACES[places[side]] : "",
    money: nets.length ? signedMoney(nets[side]) : null,
    extra,
    leads: scored.length > 0 && places[side] === 1,
  };
}

/** @param {number} net */
export const signedMoney = (net) =>
  html`<span class=${classes("money", net > 0 && "gain", net < 0 && "loss")}
    >${showSignedMoney(net)}</span>`;

/** @type {WeakMap<Line, { look: string, drawn: ReturnType<typeof row> }>} */
const drawnRows = new WeakMap();

/** A scored round is worked out once, however long the game is. @type {typeof row} */
function cachedRow(sheet, number, selection, isUnsent, isWatching) {
  const line = sheet.lines[number - 1];
  if (!line?.result || selection) return row(sheet, number, selection, isUnsent, isWatching);
  const look = [sheet.hasTenths, sheet.totalsHidden, isUnsent].join();
  let cached = drawnRows.get(line);
  if (cached?.look !== look) {
    cached = { look, drawn: row(sheet, number, null, isUnsent, isWatching) };
    drawnRows.set(line, cached);
  }
  return cached.drawn;
}

/**
 * @param {Sheet} sheet
 * @param {number} number
 * @param {PadSelection | null} selection
 * @param {boolean} isUnsent
 * @param {boolean} isWatching
 */
function row(sheet, number, selection, isUnsent, isWatching) {
  const { game } = sheet;
  const line = sheet.lines[number - 1];
  const lineup = line?.deal.seats ?? sheet.nextLineup.seats;
  const label = game.rowLabel?.(
    line?.deal ?? { ...sheet.playing?.deal, number, seats: lineup, answers: {} },
  );
  // Partners stand together, in one cell if they enter as a side.
  const columns = game.entries.some(({ scope }) => scope === "player")
    ? sheet.sides.flat().map((seat) => [seat])
    : sheet.sides;
  const cells = columns.map((seats) => {
    const [seat] = seats;
    /**
     * @type {{ big?: string, small?: string, running?: string, notes?: string[], look?: string,
     *   spoken?: string }}
     */
    let content = {};
    if (!lineup.includes(seat))
      content = { big: "–", look: "out", notes: line && adjustment(sheet, line, seats, false) };
    else if (line) content = cell(sheet, line, selection, seats);
    const { big, small, running, notes, look } = content;
    const spoken = !isWatching && content.spoken;
    return html`<td colspan=${seats.length > 1 && seats.length}><a data-seat=${seat} class=${look}
      href=${spoken && `?round=${number}&seat=${seat}`} aria-label=${spoken}
      ><b>${big}</b>${running && html`<strong>${running}</strong>`}
      <small>${big ? small : largeNumbers(small)}</small
      >${notes?.map((note) => html` <i>${note}</i>`)}</a></td>`;
  });
  const look = classes(
    line && (line === sheet.playing ? "now" : !line.counted && "void"),
    isUnsent && "unsent",
  );
  return html`<tr data-round=${number} class=${look}>
    <th scope="row">${number} ${label && suitInColour(label)}</th>${cells}
  </tr>`;
}

/** The calls of the round in play are what everyone looks for. */
const largeNumbers = (text = "") =>
  text.split(/(\d+)/).map((part, index) => (index % 2 ? html`<em>${part}</em>` : part));

/** @param {string} text */
export const suitInColour = (text) => html`<b class=${/[♦♥]/.test(text) && "red"}>${text}</b> `;

/**
 * @param {Sheet} sheet
 * @param {Line} line
 * @param {PadSelection | null} selection
 * @param {number[]} seats
 */
function cell(sheet, line, selection, seats) {
  const [seat] = seats;
  const { game, record } = sheet;
  const shown = selection?.line ?? line;
  const isHere = (/** @type {Question} */ question) => shown.seats(question).includes(seat);
  const isDraft = shown.questions.some(
    (each) => selection && each.id in selection.draft && isHere(each),
  );
  const result = line.awaitsEntries || isDraft ? null : line.result;
  const detail = () => (line.round.copied ? "" : (game.cellDetail?.(line.deal, seat) ?? ""));
  const [big, entered] = result
    ? [sheet.formatScore(line.scores[seat]), detail()]
    : (game.cellInPlay && !line.round.copied && ["", game.cellInPlay(shown.deal, seat)]) ||
      latestAnswer(shown, seat);
  const isOpen = line.result && line.missing.some((each) => isHere(each) || each.seat === null);
  const small = isOpen ? `${entered} ?`.trim() : entered;
  const isMissed = result?.missed?.includes(seat);
  const standIn = line.deal.names[seat] !== record.players[seat] && line.deal.names[seat];
  const notes = [
    ...adjustment(sheet, line, seats, Boolean(result)),
    result?.marks?.[seat] || "",
    standIn || "",
  ].filter(Boolean);
  const running =
    result && line.totals && !sheet.totalsHidden ? sheet.formatScore(line.totals[seat]) : "";
  const half =
    result &&
    game.partners &&
    seats.length === 1 &&
    (seat === sideOf(game, seat) ? "pair" : "partner");
  const look = classes(
    selection && isHere(selection.question) && "asked",
    isDraft && "draft",
    half,
    isMissed && "missed",
    isOpen && "open",
    running && "totalled",
  );
  const content =
    [big, small, ...notes, isMissed && say("missed")].filter(Boolean).join(", ") || say("empty");
  const arrow =
    result &&
    needsArrow(sheet, line) &&
    line.questions
      .filter((each) => each.seat === seat && !each.entry.isFlag)
      .map((each) => keyFor(each, line.answers[each.id]).label)
      .join(" → ");
  return {
    big,
    small: arrow || small,
    running,
    notes,
    look,
    spoken: withLocation(content, line.number, sideName(record.players, seats)),
  };
}

/**
 * Narrow columns have no room for “called 2, won 4”, nor has the ring of a partner's miss.
 * @param {Sheet} sheet
 * @param {Line} line
 */
const needsArrow = ({ record, game }, line) =>
  (record.players.length > ROOM_FOR_WORDS || game.partners) && Boolean(line.result?.missed);

/** @param {Sheet} sheet @param {Line} line @param {number[]} seats @param {boolean} inScore */
function adjustment(sheet, { round: { adjustments } }, seats, inScore) {
  if (!seats.some((seat) => seat in adjustments)) return [];
  const points = showSignedScore(
    sum(seats.map((seat) => adjustments[seat]?.[0] ?? 0)),
    sheet.hasTenths,
  );
  return [inScore ? say("incl. %(points)s", { points }) : points];
}

/**
 * The big and small text of a cell that has no score yet.
 * @param {Line} line
 * @param {number} seat
 */
function latestAnswer(line, seat) {
  const { questions, answers } = line;
  const answered = questions.filter(({ id }) => (answers[id] ?? "no") !== "no");
  const own = answered.filter((each) => each.seat === seat);
  // Only what happened in play is shown large, so a call is never mistaken for tricks.
  const latest = own.filter(({ entry }) => !entry.beforePlay).slice(-1);
  const label = (/** @type {Question} */ question) => keyFor(question, answers[question.id]).label;
  const captions = [
    ...own.filter(({ entry }) => entry.beforePlay),
    ...latest,
    ...cardsTaken(line, seat),
  ].map((each) => each.entry.caption?.(label(each)));
  return [latest.map(label).join(""), captions.filter(Boolean).join(" ")];
}

/** Such as the queen in Hearts. @param {Line} line @param {number} seat */
export const cardsTaken = ({ questions, answers }, seat) =>
  questions.filter(({ id, entry }) => entry.scope === "who" && answers[id] === `${seat}`);
