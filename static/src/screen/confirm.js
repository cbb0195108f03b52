// Asking before a change moves the money of a game that is old, or has been paid for.
import { today } from "../core/dates.js";
import { say } from "../core/words.js";
import { payments } from "../rules/stakes.js";
import { actionButton, tell } from "./notices.js";

class NeedsConfirmation {
  /** @param {GameState} state */
  constructor(state) {
    this.state = state;
  }
}

/** What was stopped by the question. @type {(() => void) | null} */
let stopped = null;
let isConfirmed = false;

/**
 * Call it inside `askingFirst`, before the change is kept.
 * @param {CurrentGame} game
 * @param {Sheet | null} after It is null for deleting.
 */
export function checkConfirmed({ state, sheet }, after) {
  if (isConfirmed || !sheet.hasResult || !(state.paid || state.date < today())) return;
  if (JSON.stringify(payments(sheet)) !== JSON.stringify(after ? payments(after) : []))
    throw new NeedsConfirmation(state);
}

/** @param {() => void} action */
export function askingFirst(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof NeedsConfirmation)) throw error;
    stopped = action;
    const question = error.state.paid
      ? say("This game has been paid for. Changing it will move people’s balances.")
      : say("This game is from an earlier day. Changing it will move people’s balances.");
    tell(question, false, [
      actionButton("confirm", say("Yes, change it")),
      actionButton("cancel", say("Cancel")),
    ]);
    scrollTo(0, 0);
  }
}

export function confirmChange() {
  const action = stopped;
  stopped = null;
  isConfirmed = true;
  try {
    action?.();
  } finally {
    isConfirmed = false;
  }
}
