"""`tally`, the pure function that turns what people entered into a score sheet."""

from collections.abc import Collection, Sequence

from scorebook.rules.games.base import Deal
from scorebook.rules.line import Line, Progress
from scorebook.rules.lineup import MOST_COLUMNS, Lineup
from scorebook.rules.numbers import Tenths
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import MAX_ROUNDS, Record
from scorebook.rules.sheet import NO_PLACE, Sheet, Status


def tally(record: Record, unchanged: Sequence[Line] = ()) -> Sheet:
    """Check and score a game. Raises a Refusal that names the first illegal entry.

    `unchanged` saves time: it has the first rounds, if they are known to be scored as they were.
    """
    if len(record.players) > MOST_COLUMNS:
        raise Refusal("players", "A game can have %(limit)s players at most.", limit=MOST_COLUMNS)
    lines = _score_rounds(record, unchanged)
    progress = _add_up(record, lines, len(unchanged))
    lineup = _lineup_now(record, lines, progress)
    totals, places = progress.totals, _places_now(record, progress, lineup)
    if progress.is_over or record.ended:
        finished = progress.end_is_due or record.game.is_open_ended(record.rules)
        status = Status.FINISHED if finished or record.is_final_totals else Status.ENDED
        return Sheet(record, lines, status, progress.is_over, None, totals, places, lineup)
    if not lines or lines[-1].result:
        lines.append(_deal_next_round(record, lines))
    return Sheet(record, lines, Status.PLAYING, False, lines[-1], totals, places, lineup)


def first_dealer(record: Record) -> int:
    return _deal_next_round(record, []).deal.dealer


def dealers_to_store(sheet: Sheet, wanted: Sequence[int | None]) -> list[int | None]:
    """The dealer to store in each round so that `wanted` deal them. None means no change.

    Where the rules give the right dealer we store none, so that the deal follows corrections.
    """
    stored: list[int | None] = []
    due = max(sheet.record.lineup(1).playing)
    for number, dealer in enumerate(wanted, 1):
        chosen = sheet.record.round(number).dealer
        line = sheet.line(number)
        lineup = line.lineup if line else sheet.record.lineup(number)
        due = lineup.first_playing_from(due if chosen is None else chosen)
        stored.append(None if dealer == due else dealer)
        if line is None or line.result is None:
            break
        due = line.dealer_after(due if dealer is None else dealer)
    return stored


def _score_rounds(record: Record, unchanged: Sequence[Line]) -> list[Line]:
    """Check each round that was started, and score it. Only the last may be incomplete."""
    started = record.rounds_started
    if started > MAX_ROUNDS:
        raise Refusal("rounds", "A game can have %(limit)s rounds at most.", limit=MAX_ROUNDS)
    lines = list(unchanged)
    # The next round may already hold a newcomer's starting score.
    while len(lines) < started and (not lines or lines[-1].result):
        line = _deal_next_round(record, lines)
        line.check()
        missing = line.first_missing
        if missing is None or line.round.played:
            line.score()
        elif any(round.answers for round in record.rounds[line.number :]):
            raise line.refuse_missing(missing)
        lines.append(line)
    # People may already have come or gone for a round that has not begun.
    for number in range(len(lines) + 1, max(len(record.rounds), 1) + 1):
        record.check_lineup(record.lineup(number), number)
    return lines


def _deal_next_round(record: Record, before: Sequence[Line]) -> Line:
    last = before[-1] if before else None
    return _deal_round(record, last, last.dealer_after(last.deal.dealer) if last else None)


def _deal_round(record: Record, last: Line | None, passed_to: int | None) -> Line:
    """The last player deals first. Then the deal passes on, unless the table chose a dealer."""
    number = last.number + 1 if last else 1
    round = record.round(number)
    lineup = last.lineup if last else Lineup.everyone(record.players)
    lineup = lineup.changed(round.presence, round.stand_ins)
    record.check_lineup(lineup, number)
    due = passed_to if round.dealer is None else round.dealer
    dealer = max(lineup.playing) if due is None else lineup.first_playing_from(due)
    carry = last.carry if last else ()
    deal = Deal(record.rules, lineup.playing, number, dealer, round.answers, carry)
    return Line.from_round(record.game, deal, round, lineup)


def _add_up(record: Record, lines: Sequence[Line], done: int) -> Progress:
    """Write running totals and places on each line, and mark the lines that do not count."""
    seats = len(record.players)
    at_start = Progress(totals=(0,) * seats, places=(1,) * seats, yet_to_play=record.newcomers)
    progress = (done and lines[done - 1].progress) or at_start
    for line in lines[done:]:
        if progress.is_over:
            line.counted = False
        elif line.result is None:
            line.counted = not record.ended
        else:
            progress = _add_round(record, progress, line, line.result.outright)
            line.totals, line.places = progress.totals, progress.places
        line.progress = progress
    return progress


def _add_round(record: Record, before: Progress, line: Line, outright: Collection[int]) -> Progress:
    game, rules = record.game, record.rules
    totals = tuple(total + score for total, score in zip(before.totals, line.scores, strict=True))
    yet_to_play = before.yet_to_play.difference(line.deal.players)
    unplaced = line.lineup.left | yet_to_play
    side_places = _place_sides(record, totals, outright, unplaced)
    placed_totals = [total for seat, total in enumerate(totals) if seat not in unplaced]
    end_is_due = (
        before.end_is_due
        or line.number == game.length(rules, len(line.deal.players))
        or game.target_reached(rules, placed_totals)
        or bool(outright)
    )
    playing_off_a_tie = rules["tie"] == "play_on" and side_places.count(1) > 1
    is_over = end_is_due and not playing_off_a_tie and line.number >= record.min_rounds
    places = game.by_seat(side_places)
    return Progress(totals, places, line.number, end_is_due, is_over, outright, yet_to_play)


def _lineup_now(record: Record, lines: Sequence[Line], progress: Progress) -> Lineup:
    scored = progress.rounds
    lineup = lines[scored - 1].lineup if scored else Lineup.everyone(record.players)
    if progress.is_over:
        return lineup
    # If the table stopped in the middle of a round, those who were about to leave have left.
    for round in record.rounds[scored : None if record.ended else scored + 1]:
        lineup = lineup.changed(round.presence, round.stand_ins)
    return lineup


def _places_now(record: Record, progress: Progress, lineup: Lineup) -> tuple[int, ...]:
    """Someone who leaves gives up their place at once, without waiting for a round to end."""
    unplaced = lineup.left | progress.yet_to_play
    if len(unplaced) == len(record.players):
        unplaced = lineup.left  # Only newcomers remain, so the game is theirs.
    return record.game.by_seat(_place_sides(record, progress.totals, progress.outright, unplaced))


def _place_sides(
    record: Record, totals: Sequence[Tenths], outright: Collection[int], unplaced: Collection[int]
) -> list[int]:
    """Equal totals share a place: 1, 1, 3, 4. The best outright winner comes before any total."""
    sides = range(len(record.game.sides(len(totals))))
    merits = {
        side: record.game.merit(record.rules, totals[side])
        for side in sides
        if side not in unplaced
    }
    best_outright = max((merits[side] for side in outright if side in merits), default=None)
    ranks = {
        side: (side in outright and merit == best_outright, merit) for side, merit in merits.items()
    }
    best_first = sorted(ranks.values(), reverse=True)
    return [1 + best_first.index(ranks[side]) if side in ranks else NO_PLACE for side in sides]
