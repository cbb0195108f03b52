// One round on the sheet: its questions, whether its answers are legal, and its scores.
import { sum, toTenths } from "../core/numbers.js";
import { say, withLocation } from "../core/words.js";
import { sideName, sideOf } from "./games/base.js";
import { askOne, isBroken, isEnforced, isExact, keyFor, SCORE } from "./questions.js";
import { Refusal } from "./refusal.js";

export class Line {
  /** @param {GameType} game @param {Deal} deal @param {Round} round */
  constructor(game, deal, round) {
    this.counted = true;
    /** @type {RoundResult | null} */
    this.result = null;
    /** @type {number[]} */
    this.scores = [];
    /** @type {number[] | null} */
    this.totals = null;
    /** @type {number[]} */
    this.places = [];
    /** @type {string[]} */
    this.warnings = [];
    this.game = game;
    this.round = round;
    this.number = deal.number;
    this.sides = [...new Set(deal.seats.map((seat) => sideOf(game, seat)))];
    const questions = round.copied
      ? this.sides.map((side) => askOne(SCORE, side, []))
      : game.questions(deal);
    this.questions = questions.filter(({ keys }) => !(round.played && keys[0]?.dealsAgain));
    this.answers = Object.fromEntries(
      Object.entries(deal.answers).filter(([id]) => this.question(id)),
    );
    this.deal = { ...deal, answers: this.answers };
    this.unanswered = this.questions.filter(
      ({ id, entry }) => !(id in this.answers || entry.isFlag),
    );
    this.missing = this.unanswered.filter(({ optional }) => !optional);
    this.awaitsEntries = Boolean(round.played) && this.missing.some(({ entry }) => !entry.canWait);
  }

  /** @param {string} id */
  question(id) {
    return this.questions.find((each) => each.id === id);
  }

  /** @param {Answers} answers */
  withAnswers(answers) {
    return new Line(this.game, { ...this.deal, answers }, this.round);
  }

  get nextDealer() {
    const hasEntries = !(this.round.copied || this.awaitsEntries);
    return hasEntries && this.game.nextDealer
      ? this.game.nextDealer(this.deal)
      : this.deal.dealer + 1;
  }

  /** @param {Question} question */
  canAnswer(question) {
    const [missing] = this.missing;
    const place = (/** @type {Question} */ { id }) =>
      this.questions.findIndex((each) => each.id === id);
    return (
      !missing ||
      missing.entry === question.entry ||
      (place(question) >= 0 && place(question) < place(missing))
    );
  }

  /** @param {Question} question */
  seats({ seat, entry }) {
    if (seat === null) return [];
    return entry.scope === "side" && this.game.partners ? [seat, seat + 2] : [seat];
  }

  /** @param {Question} question */
  playerName(question) {
    return sideName(this.deal.names, this.seats(question));
  }

  /** @param {Refusal} refusal @param {Question} question */
  locate(refusal, question) {
    return refusal.at(this.number, this.playerName(question), question.id);
  }

  /** @param {Question} question */
  refuseMissing(question) {
    return this.locate(new Refusal(question.entry.ifMissing, "round"), question);
  }

  /** The answered questions under `rule`, apart from one. @param {SumRule} rule */
  answeredIn(rule, without = "") {
    return this.questions.filter(
      ({ id }) => id in this.answers && id !== without && rule.members.includes(id),
    );
  }

  /** @param {SumRule} rule */
  numbersIn(rule, without = "") {
    return this.answeredIn(rule, without).map((each) => keyFor(each, this.answers[each.id]).number);
  }

  /** @param {SumRule} rule */
  hasMovedPast(rule) {
    const order = (/** @type {string} */ id) =>
      this.game.entries.findIndex(({ name }) => name === id.split(".")[0]);
    return this.questions.some(
      ({ id, entry }) =>
        id in this.answers && !entry.excusesCalls && order(id) > order(rule.members[0]),
    );
  }

  /** @param {Question} question @param {Key} key */
  whyDisabled(question, key) {
    if (key.whyIllegal) return key.whyIllegal;
    for (const rule of question.sums) {
      if (this.result && isExact(rule)) continue;
      const numbers = [...this.numbersIn(rule, question.id), key.number];
      if (isBroken(rule, numbers) && isEnforced(rule, this.hasMovedPast(rule))) {
        const message = (rule.tapMessage ?? rule.message)(sum(numbers));
        return isExact(rule)
          ? say("%(rule)s Tap a number on the sheet to fix it.", { rule: message })
          : message;
      }
    }
    return "";
  }

  check() {
    for (const [id, value] of Object.entries(this.answers)) {
      const question = /** @type {Question} */ (this.question(id));
      const key = keyFor(question, value);
      if (
        question.keys.length &&
        (key.whyIllegal || key.dealsAgain || !question.keys.includes(key))
      ) {
        const rule = key.whyIllegal || question.entry.ifMissing;
        throw this.locate(
          new Refusal(say("%(rule)s It is %(value)s.", { rule, value }), "round"),
          question,
        );
      }
    }
    const missing = this.missing.find(({ entry }) => !entry.canWait);
    const later = missing ? this.questions.slice(this.questions.indexOf(missing)) : [];
    if (missing && later.some(({ id, entry }) => id in this.answers && entry !== missing.entry))
      throw this.refuseMissing(missing);
    for (const { id, sums } of this.questions) {
      for (const rule of sums) if (rule.members[0] === id) this.checkSum(rule);
    }
  }

  /** @param {SumRule} rule */
  checkSum(rule) {
    const numbers = this.numbersIn(rule);
    if (!isBroken(rule, numbers)) return;
    const reason = rule.message(sum(numbers));
    const played = this.hasMovedPast(rule);
    if (isEnforced(rule, played)) {
      const bySeat = this.answeredIn(rule).sort(
        (one, other) => Number(one.seat) - Number(other.seat),
      );
      const entered = bySeat
        .map((each) => `${this.playerName(each)} ${this.answers[each.id]}`)
        .join(", ");
      throw new Refusal(say("%(rule)s (%(entered)s)", { rule: reason, entered }), "round").at(
        this.number,
      );
    }
    if (played) this.warnings.push(withLocation(reason, this.number));
  }

  score() {
    const { game, deal, sides, round } = this;
    const written = () =>
      this.questions.map(({ id }) => (this.awaitsEntries ? 0 : toTenths(this.answers[id])));
    const result = (this.result =
      this.awaitsEntries || round.copied
        ? { scores: written(), carry: deal.carry }
        : game.score(deal));
    if (this.missing.length) this.warnings.push(this.refuseMissing(this.missing[0]).text);
    if (result.warning) this.warnings.push(withLocation(result.warning, this.number));
    this.scores = deal.names.map((_, seat) => {
      const side = sideOf(game, seat);
      const adjustments = Object.entries(round.adjustments).filter(
        ([at]) => sideOf(game, Number(at)) === side,
      );
      return (
        (result.scores[sides.indexOf(side)] ?? 0) + sum(adjustments.map(([, [points]]) => points))
      );
    });
  }
}
