// A checked and scored game. Totals and places are listed by seat, and a place of 0 is none.
import { range, showScore } from "../core/numbers.js";
import { scoreRule, sideName, sideOf } from "./games/base.js";
import { GAMES } from "./games/catalogue.js";
import { Line } from "./line.js";
import { lineupOf, roundOf, roundsStarted } from "./record.js";

/**
 * A tap changes one round, so those before it are not scored again.
 * @type {WeakMap<object, { line: Line, after?: Line, record: GameRecord }>}
 */
const scoredLines = new WeakMap();

/** @param {GameRecord} one @param {GameRecord} other */
const differOnlyInRounds = (one, other) =>
  one.rules === other.rules && one.ended === other.ended && one.minRounds === other.minRounds;

export class Sheet {
  /** Throws a Refusal that names the first illegal entry. @param {GameRecord} record */
  constructor(record) {
    /** @type {Line[]} */
    this.lines = [];
    /** The lines that make up the totals. @type {Line[]} */
    this.scored = [];
    /** @type {Line | null} */
    this.playing = null;
    this.endedByRules = false;
    this.endIsDue = false;
    /** @type {number[]} */
    this.outright = [];
    const { players, rules } = record;
    const game = (this.game = GAMES[record.kind]);
    this.record = record;
    this.sides = game.partners
      ? [
          [0, 2],
          [1, 3],
        ]
      : range(players.length).map((seat) => [seat]);
    this.totals = players.map(() => 0);
    this.scoreRounds();
    for (const line of this.lines) this.addUp(line);

    const next = this.scored.length + 1;
    this.lineup = lineupOf(
      record,
      this.endedByRules ? next - 1 : record.ended ? record.rounds.length : next,
    );
    const unplaced = this.unplacedSeats(this.lineup);
    this.places = this.place(
      unplaced.length < players.length ? unplaced : unplaced.filter((seat) => this.hasLeft(seat)),
    );
    const isFinalTotals =
      record.minRounds === 1 && record.rounds.length === 1 && Boolean(record.rounds[0].copied);
    this.isFinished =
      this.endIsDue ||
      isFinalTotals ||
      ((rules.target ?? "off") === "off" && rules.rounds === "open");
    if (!this.endedByRules && !record.ended) {
      if (this.lines.every(({ result }) => result))
        this.lines.push(this.dealRound(this.lines.length + 1));
      this.playing = this.lines[this.lines.length - 1];
    }
    const fixed = game.length?.(rules);
    this.length = fixed ? Math.max(fixed, record.minRounds, this.playing?.number ?? next - 1) : 0;
    this.inLastRound = this.playing?.number === this.length;
    this.totalsHidden = rules.hide_totals === "yes" && Boolean(this.playing) && !this.inLastRound;
    this.hasTenths =
      Boolean(game.hasTenths?.(rules)) ||
      this.lines.some(({ scores }) => scores.some((score) => score % 10));
    this.hasResult = !this.playing && this.scored.length > 0;
    this.nextLineup = this.playing ? lineupOf(record, this.playing.number + 1) : this.lineup;
  }

  /**
   * The last player deals first. Then the deal passes on, unless the table chose a dealer.
   * @param {number} number
   */
  dealRound(number) {
    const { record } = this;
    const last = this.lines[number - 2];
    const round = roundOf(record, number);
    const { seats, holders } = lineupOf(record, number);
    const due = round.dealer ?? (last?.result ? last.nextDealer : Math.max(...seats));
    const dealer = seats.find((seat) => seat >= due) ?? seats[0];
    const carry = last?.result?.carry ?? [];
    return new Line(
      this.game,
      { rules: record.rules, names: holders, seats, number, dealer, answers: round.answers, carry },
      round,
    );
  }

  scoreRounds() {
    const { rounds } = this.record;
    const started = roundsStarted(this.record);
    for (let number = 1; number <= started; number++) {
      const known = scoredLines.get(rounds[number - 1]);
      if (
        known &&
        known.after === this.lines[number - 2] &&
        differOnlyInRounds(known.record, this.record)
      ) {
        this.lines.push(known.line);
        continue;
      }
      const line = this.dealRound(number);
      this.lines.push(line);
      line.check();
      if (line.missing.length && !line.round.played) {
        if (rounds.slice(number).some(({ answers }) => Object.keys(answers ?? {}).length))
          throw line.refuseMissing(line.missing[0]);
        return;
      }
      line.score();
      scoredLines.set(rounds[number - 1], {
        line,
        after: this.lines[number - 2],
        record: this.record,
      });
    }
  }

  /** @param {Line} line */
  addUp(line) {
    const { game, record } = this;
    const { rules } = record;
    if (this.endedByRules || !line.result) {
      line.counted = !this.endedByRules && !record.ended;
      return;
    }
    this.scored.push(line);
    this.totals = line.totals = this.totals.map((total, seat) => total + line.scores[seat]);
    this.outright = line.result.outright ?? [];
    const unplaced = this.unplacedSeats(lineupOf(record, line.number));
    line.places = this.place(unplaced);
    const placed = this.totals.filter((_, seat) => !unplaced.includes(seat));
    const reachedTarget =
      Math.max(...placed) >= (scoreRule(rules.target) ?? Infinity) ||
      Boolean(game.hasFallenOut?.(rules, placed));
    this.endIsDue ||=
      line.number === game.length?.(rules) || reachedTarget || this.outright.length > 0;
    const playingOffATie =
      rules.tie === "play_on" && this.sides.filter((_, side) => line.places[side] === 1).length > 1;
    this.endedByRules = this.endIsDue && !playingOffATie && line.number >= record.minRounds;
  }

  /** Those who have left, and newcomers who have had no round scored. @param {Lineup} lineup */
  unplacedSeats({ presence }) {
    return range(presence.length).filter(
      (seat) => presence[seat] === "left" || this.isYetToPlay(seat),
    );
  }

  /**
   * Equal totals share a place. The best outright winner comes before any total.
   * @param {number[]} unplaced
   */
  place(unplaced) {
    const sides = range(this.sides.length).filter((side) => !unplaced.includes(side));
    const merit = (/** @type {number} */ side) => this.merit(this.totals[side]);
    const outright = sides.filter((side) => this.outright.includes(side));
    const best = Math.max(...outright.map(merit));
    const rank = (/** @type {number} */ side) =>
      outright.includes(side) && merit(side) === best ? Infinity : merit(side);
    return this.totals.map((_, seat) => {
      const side = sideOf(this.game, seat);
      return sides.includes(side)
        ? 1 + sides.filter((other) => rank(other) > rank(side)).length
        : 0;
    });
  }

  /** @param {number} seat */
  isYetToPlay(seat) {
    return (
      this.record.newcomers.includes(seat) &&
      !this.scored.some(({ deal }) => deal.seats.includes(seat))
    );
  }

  /** @param {number} seat @returns {boolean} */
  hasLeft(seat) {
    return this.lineup.presence[seat] === "left";
  }

  /** The total, signed so that more is always better. @param {number} total */
  merit(total) {
    return this.game.lowestWins?.(this.record.rules) ? -total : total;
  }

  /** @param {number} score */
  formatScore(score) {
    return showScore(score, this.hasTenths);
  }

  /** @param {number} side */
  sideName(side) {
    return sideName(this.record.players, this.sides[side]);
  }

  /** The sides that have a place, with first place first. */
  standings() {
    const placed = range(this.sides.length).filter((side) => this.places[side]);
    return placed.sort((one, other) => this.places[one] - this.places[other]);
  }
}

/** @type {WeakMap<GameRecord, Sheet>} */
const sheets = new WeakMap();

/** A record never changes, so it is scored only once. @param {GameRecord} record */
export function tally(record) {
  const sheet = sheets.get(record) ?? new Sheet(record);
  sheets.set(record, sheet);
  return sheet;
}
