// The game on show: drawing it, and what a key or a cell does.
import { byId } from "../core/page.js";
import { say, withLocation } from "../core/words.js";
import { dealOf } from "../rules/record.js";
import { Refusal, stale } from "../rules/refusal.js";
import { tally } from "../rules/sheet.js";
import { addChange, stamp, undoStep } from "../sync/changes.js";
import { gameIn, outcomeOf } from "../sync/current.js";
import { disputesAhead } from "../sync/disputes.js";
import { sendSoon } from "../sync/send.js";
import { announceChange, load, tryStorage } from "../sync/storage.js";
import { PadTaps } from "../touch/pad_taps.js";
import { describeUndo } from "./change_log.js";
import { askingFirst, checkConfirmed } from "./confirm.js";
import { afterKey, scoreOf } from "./digit_pad.js";
import { display } from "./display.js";
import { offer } from "./keypad.js";
import { isSavingLate, isTelling, tell, tellBriefly, unsentMark } from "./notices.js";
import { heading, render } from "./render.js";
import { answerWith, nextInTurn, readCells, select } from "./selection.js";

const MODE_KEY = "scorebook-by-winner";
const TYPED_ELSEWHERE = say("Another phone has entered the score that you are typing.");

/**
 * What the keys answer. A late tap is given the pad that its person saw.
 * @typedef {{ game: CurrentGame, selection: PadSelection | null }} Pad
 */

let uid = "";
/** @type {Pad} */
let pad;
/** @type {Picked | null} */
let picked = null;
/** The digits of a score before OK. */
let typed = "";
/** The pages of numbers that were turned, and for which question. */
let turned = { page: 0, at: "" };
/** Why the latest tap did nothing. */
let ignored = "";
/** The game whose tricks go in by naming each one's winner. */
let byWinnerIn = tryStorage(() => localStorage.getItem(MODE_KEY));
/** The pad going back says enough when one of these is undone. @type {Set<string>} */
const ownTaps = new Set();

const taps = new PadTaps(byId("table"), {
  state: () => pad,
  press,
  redraw: () => announceChange(false),
});

export function listenToPad() {
  taps.listen();
  addEventListener("repeat-ignored", (event) => {
    const { control } = /** @type {CustomEvent<{ control: Element }>} */ (event).detail;
    if (!byId("table").contains(control)) return;
    ignore(say("A second quick tap was ignored."));
    announceChange(false);
  });
}

/** No timing can tell every bounce from two equal answers, so the scorer must notice. */
function ignore(why = "") {
  ignored = why;
  if (why) navigator.vibrate?.(200);
}

/** @param {Pad} pad */
function whatKeysDo({ game, selection }) {
  const lastStep = selection?.isPicked ? "" : game.history[game.history.length - 1].step?.id;
  return [selection?.line.number, selection?.deal, selection?.question.id, lastStep].join();
}

/**
 * @param {CurrentGame} game
 * @param {boolean} isNews Whether the server or another tab has spoken.
 */
export function drawGame(game, isNews) {
  const before = game.state.uid === uid && pad;
  if (!before) {
    uid = game.state.uid;
    picked = history.state?.picked ?? null;
    typed = ignored = "";
    taps.forgetEarlier();
  }
  pad = {
    game,
    selection: game.isDeleted ? null : (pickedCell(game.sheet) ?? nextInTurn(game.sheet)),
  };
  if (isNews && before && whatKeysDo(before) !== whatKeysDo(pad)) taps.keepEarlier(before);

  const held = /** @type {HeldGame} */ (load(uid));
  const waiting = disputesAhead(held, game).flatMap(({ changes }) => changes);
  const isLate = isSavingLate() || waiting.length > 0;
  const unsentRounds = (isLate ? [...held.queue, ...waiting] : []).map(
    (each) => ("round" in each && each.round) || 0,
  );
  const unsent = {
    unsentRounds,
    mark: unsentMark(isLate, waiting),
    hasDispute: held.disputes.length > 0,
  };
  if (turned.at !== whatKeysDo(pad)) turned = { page: 0, at: whatKeysDo(pad) };
  const modes = { typed, byWinner: byWinnerIn === uid, page: turned.page, ignored };
  display(render(game, pad.selection, { ...modes, ...unsent }), heading(game));
  taps.markControls();
}

/**
 * Another phone may deal the round again under a picked cell. Its key must not go to whatever is
 * asked next.
 * @param {Sheet} sheet
 */
function pickedCell(sheet) {
  const selection = picked && select(sheet, picked);
  if (picked && !selection) {
    tell(stale().text);
    pick(null);
  }
  if (
    picked?.isTyping &&
    selection?.line.answers[selection.question.id] &&
    !isTelling(TYPED_ELSEWHERE)
  )
    tell(TYPED_ELSEWHERE, true);
  return selection;
}

/**
 * The browser's history keeps it, so that a reload loses no half-made correction.
 * @param {Picked | null} cell
 */
function pick(cell) {
  if (!cell?.isTyping) typed = "";
  if (cell === picked) return;
  picked = cell;
  history.replaceState({ ...history.state, picked: cell?.isTyping ? null : cell }, "");
}

/**
 * Opens a question, or the cell of a seat, and notes what is in it now.
 * @param {Sheet} sheet
 * @param {number} round
 * @param {{ ask?: string, seat?: number }} where
 * @param {{ values: Answers, saw: Answers }} [draft]
 */
export function openCell(sheet, round, where, { values, saw } = { values: {}, saw: {} }) {
  const cell = { round, deal: dealOf(sheet.record, round), ...where, values, saw };
  const id = select(sheet, cell)?.question.id;
  const seen = id && sheet.lines[round - 1].answers[id];
  const drafted = Object.fromEntries(
    Object.keys(values).map((each) => [
      each,
      saw[each] ?? sheet.lines[round - 1]?.answers[each] ?? "",
    ]),
  );
  pick(id ? { ...cell, ask: id, saw: { [id]: seen ?? "", ...drafted } } : null);
}

/** @param {Sheet} sheet @param {string} address The query string of a cell, a tab or Cancel. */
export function openLink(sheet, address) {
  const query = new URLSearchParams(address);
  const round = Number(query.get("round"));
  const draft = picked && Object.keys(picked.values).length ? picked : undefined;
  taps.forgetEarlier();
  tell();
  if (!round) pick(null);
  else if (draft && draft.round !== round)
    tell(withLocation(say("Finish or cancel this correction first."), draft.round));
  else
    openCell(
      sheet,
      round,
      { ask: query.get("ask") ?? undefined, seat: Number(query.get("seat")) },
      draft,
    );
}

/**
 * Checks a change against the game as it stands now, and keeps it. Returns a Refusal, or the sheet
 * after it.
 * @param {string} uid
 * @param {Change} change
 */
export function make(uid, change) {
  const game = /** @type {CurrentGame} */ (gameIn(load(uid)));
  const { sheet } = game;
  const stamped = stamp(change);
  const made = outcomeOf(stamped, sheet.record);
  if (made instanceof Refusal) return made;
  if (!made) return sheet;
  checkConfirmed(game, tally(made.record));
  addChange(uid, stamped);
  if (change.kind === "answer" && change.round === sheet.playing?.number) ownTaps.add(stamped.id);
  sendSoon();
  return tally(made.record);
}

/** @param {{ name: string, value: string }} key @param {Pad} pressed */
function press({ name, value }, pressed) {
  const { selection } = pressed;
  tell();
  ignore();
  if (name === "undo" && !typed) askingFirst(() => undo(pressed.game));
  else if (!selection) return;
  else if (name === "undo" || name === "digit")
    pressDigit(name === "undo" ? "clear" : value, selection);
  else if (name === "value") askingFirst(() => answer(value, selection));
  else if (name === "cells") askingFirst(() => enterCells(value, selection));
  else if (name === "page") turned.page += whatKeysDo(pressed) === turned.at ? Number(value) : 0;
  else {
    byWinnerIn = byWinnerIn === uid ? "" : uid;
    tryStorage(() => localStorage.setItem(MODE_KEY, byWinnerIn ?? ""));
  }
  announceChange(false);
}

/** @param {string} cells @param {PadSelection} selection */
function enterCells(cells, selection) {
  const { values, saw } = readCells(cells);
  const change = answerWith(selection, values);
  // The other cells that a key relies on matter only while phones race to answer.
  enter(selection.isPicked ? change : { ...change, saw }, selection);
}

/** @param {CurrentGame} seen */
function undo(seen) {
  const { step } = seen.history[seen.history.length - 1];
  const game = /** @type {CurrentGame} */ (gameIn(load(uid)));
  const { history, sheet } = game;
  const index = history.findIndex((each) => each.step?.id === step?.id);
  if (!step || index < 1) return; // Another phone has just taken back the same change.
  if (index < history.length - 1)
    return tell(say("Nothing was undone, because another phone changed the game first."));
  const before = history[index - 1].record;
  checkConfirmed(game, tally(before));
  undoStep(uid, step, before);
  if (!(sheet.playing && ownTaps.has(step.id))) tellBriefly(describeUndo(step, tally(before)));
  sendSoon();
}

/** @param {string} value @param {PadSelection} selection */
function answer(value, selection) {
  const { line, question, deal } = selection;
  const key = question.keys.find((each) => each.value === value);
  if (key?.whyIllegal) tell(line.locate(new Refusal(key.whyIllegal), question).text);
  else if (key?.dealsAgain)
    enter({ kind: "replay", round: line.number, deal, saw: line.round.answers }, selection);
  else enter(answerWith(selection, { [question.id]: value }), selection);
}

/** @param {Change} change @param {PadSelection} selection */
function enter(change, { line, question, isPicked }) {
  const before = gameIn(load(uid))?.sheet;
  const outcome = make(uid, change);
  if (outcome === before && !isPicked) ignore(say("Your tap was ignored: it was already entered."));
  const seat = picked?.seat;
  if (!(outcome instanceof Refusal)) {
    // New rules can leave several entries open in a played round, and the pad asks for each.
    const after = outcome.lines[line.number - 1];
    if (isPicked && after?.result && after.missing.length)
      openCell(outcome, line.number, { ask: after.missing[0].id });
    else pick(null);
  } else if (
    change.kind === "answer" &&
    outcome.fault === "round" &&
    line.result &&
    !(outcome.player && outcome.questionId === question.id)
  ) {
    // Correcting a played round can take several taps, and it is illegal until the last.
    openCell(pad.game.sheet, line.number, { ask: outcome.questionId || question.id, seat }, change);
  } else {
    tell(outcome.text);
    if (outcome.fault === "change" || picked?.isTyping) pick(null);
  }
}

/** @param {string} key @param {PadSelection} selection */
function pressDigit(key, selection) {
  const { line, question, deal } = selection;
  if (key === "enter") {
    const { offered } = offer(selection);
    const value = typed ? scoreOf(typed) : offered === null ? "" : String(offered / 10);
    if (!value) return tell(say("Type the score first."));
    typed = "";
    return askingFirst(() => answer(value, selection));
  }
  const after = key === "clear" ? "" : afterKey(typed, key);
  if (after === null)
    return tell(say("A score has one decimal at most, and is no more than 100,000."));
  // The pad stays with a score that is half typed, whatever other phones enter meanwhile.
  if (after && !picked)
    pick({
      round: line.number,
      deal,
      ask: question.id,
      values: {},
      saw: { [question.id]: "" },
      isTyping: true,
    });
  if (!after && picked?.isTyping) pick(null);
  typed = after;
}
