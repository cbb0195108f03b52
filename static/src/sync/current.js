// A game as it now stands: the server's last word, and then this phone's unsent changes.
import { apply } from "../rules/record.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { tally } from "../rules/sheet.js";
import { validate } from "../rules/validate.js";

// These save working through a long queue again at every tap.
/** @type {WeakMap<GameState, CurrentGame["history"]>} */
const histories = new WeakMap();
/** @type {WeakMap<Unsent, { before: GameRecord, after: ReturnType<typeof validate> | Refusal }>} */
const outcomes = new WeakMap();

/** @param {GameState} state */
function historyOf(state) {
  let history = histories.get(state);
  if (!history) {
    let { record } = state;
    history = [
      { record },
      ...state.steps.map((step) => ({ step, record: (record = apply(record, step)) })),
    ];
    histories.set(state, history);
  }
  return history;
}

/**
 * What `validate` gives, or its Refusal.
 * @param {Change & Unsent} change
 * @param {GameRecord} before
 */
export function outcomeOf(change, before) {
  let known = outcomes.get(change);
  if (known?.before !== before)
    outcomes.set(
      change,
      (known = { before, after: attempt(() => validate(tally(before), change)) }),
    );
  return known.after;
}

/**
 * A change that no longer fits is passed over. The server will refuse it.
 * @param {GameState} state
 * @param {Unsent[]} queue
 * @returns {CurrentGame}
 */
export function currentGame(state, queue) {
  const history = [...historyOf(state)];
  // The server's word can overtake its reply to these very changes.
  const arrived = new Set(state.steps.map(({ id }) => id));
  let isDeleted = state.deleted;
  for (const change of queue) {
    const { step, record } = history[history.length - 1];
    if (change.kind === "restore") isDeleted = false;
    else if (change.kind === "undo") {
      if (step?.id === change.change) history.pop();
    } else if (!arrived.has(change.id)) {
      const after = outcomeOf(change, record);
      if (after && !(after instanceof Refusal)) history.push(after);
    }
  }
  return { state, history, sheet: tally(history[history.length - 1].record), isDeleted };
}

/** @param {HeldGame | null} held */
export const gameIn = (held) => (held?.state ? currentGame(held.state, held.queue) : null);
