// Why a change cannot be made, and where.
import { say, withLocation } from "../core/words.js";

export class Refusal {
  /**
   * @param {string} reason
   * @param {"value" | "round" | "change"} [fault] What is wrong: one answer, a round's answers
   *   together, or the whole change.
   */
  constructor(reason, fault = "change") {
    this.round = 0;
    this.player = "";
    this.questionId = "";
    this.reason = reason;
    this.fault = fault;
  }

  /** @param {number} round */
  at(round, player = "", questionId = "") {
    return Object.assign(this, { round, player, questionId });
  }

  get text() {
    return withLocation(this.reason, this.round, this.player);
  }
}

export const stale = () =>
  new Refusal(say("Another phone changed this first. Look at the sheet and try again."));

/**
 * Returns the Refusal that `action` throws, in place of its result.
 * @template Result
 * @param {() => Result} action
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
