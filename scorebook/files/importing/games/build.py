"""Turning a reading's cells into entries, and scoring them under the rules."""

from dataclasses import replace
from functools import lru_cache

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing.reading import vocabulary
from scorebook.files.importing.reading.model import GameReading, identity
from scorebook.files.importing.reading.vocabulary import yes_or_no
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import MAX_TITLE, clean_text
from scorebook.rules.numbers import read_number, write_score
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import SCORE, TRUMP, Entry, Scope, read_points
from scorebook.rules.read_round import not_asked, read_answers, read_lineup
from scorebook.rules.record import MAX_ROUNDS, Adjustment, Record, Round, final_totals
from scorebook.rules.sheet import Sheet, Status
from scorebook.rules.tally import dealers_to_store, tally


def build_game(reading: GameReading, has_other_rules: bool) -> Sheet:
    """Under other rules than the file's, a game need not end where the file says."""
    if reading.source.is_final_totals:
        return _final_totals(reading)
    status = _status(reading.details.get("status", ""))
    least = read_number(reading.details.get("min_rounds", "0"))
    if least is None or not 0 <= least <= MAX_ROUNDS:
        raise Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
    record = Record(reading.game, reading.rules, reading.players, ended=status is Status.ENDED)
    record = replace(record, min_rounds=least, newcomers=_newcomers(reading))
    numbers = range(1, len(reading.rounds) + 1)
    has_changes_of_people = reading.has("out", "played_by")
    for number in numbers:
        if has_changes_of_people or number == 1:
            record = read_lineup(record, number, reading.rounds[number - 1])
        record = _read_round(record, reading, number)
    sheet = tally(record)
    dealers = dealers_to_store(sheet, [_dealer(reading, number) for number in numbers])
    if any(dealer is not None for dealer in dealers):
        sheet = tally(sheet.record.with_dealers(dealers))
    if status is Status.FINISHED and sheet.playing:
        # The table may have stopped an open game, or one that had run past its due end.
        stopped = tally(replace(sheet.record, ended=True))
        is_short = not reading.is_our_export and not sheet.playing.deal.answers
        sheet = stopped if stopped.status is Status.FINISHED or is_short else sheet
    _check_end(sheet, reading, None if has_other_rules else status)
    return sheet


def _final_totals(reading: GameReading) -> Sheet:
    written = [own.get("score") or own.get("total", "") for own in reading.rounds[0]]
    totals = []
    for seats in reading.game.sides(len(written)):
        try:
            given = {read_points(written[seat]) for seat in seats if written[seat]}
            if len(given) != 1:
                reason = Phrase("Partners have one total.") if given else SCORE.if_missing
                raise Refusal("missing", reason)
        except Refusal as refusal:
            raise refusal.at(1, reading.players[seats[0]]) from None
        totals.append(given.pop())
    return tally(final_totals(reading.game, reading.rules, reading.players, totals))


def _newcomers(reading: GameReading) -> frozenset[int]:
    """Someone who sits out round 1 has a place in it, and someone who joins later has none."""
    first = reading.rounds[0]
    out = (
        seat for seat, own in enumerate(first) if own.get("out") == "yes" and not own.get("place")
    )
    return frozenset(out if any(own.get("place") for own in first) else ())


def _dealer(reading: GameReading, number: int) -> int | None:
    seats = set()
    for seat, own in enumerate(reading.rounds[number - 1]):
        text = own.get("dealer", "")
        if identity(text) in reading.seats:
            seats.add(reading.seats[identity(text)])
        elif yes_or_no(text) == "yes":
            seats.add(seat)
        elif text and yes_or_no(text) != "no":
            reason = Refusal("dealer", "The dealer “%(name)s” is no player.", name=text[:40])
            raise reason.at(number, reading.players[seat])
    if len(seats) > 1:
        raise Refusal("dealer", "The round has more than one dealer.").at(number)
    return seats.pop() if seats else None


def _status(text: str) -> Status | None:
    if text and not vocabulary.status(text):
        raise Refusal(
            "status", "The status “%(value)s” is not playing, finished or ended.", value=text[:40]
        )
    return vocabulary.status(text)


def _read_round(record: Record, reading: GameReading, number: int) -> Record:
    written, rows, adjustments = reading.rounds[number - 1], [], {}
    for seat, values in enumerate(written):
        try:
            rows.append(_entries(record, number, values))
            points = read_points(values["adjustment"]) if values.get("adjustment") else 0
            note = clean_text(values.get("adjustment_note", ""), MAX_TITLE)
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
        if points or note:
            adjustments[seat] = Adjustment(points, note)
    # Our own exports give scores to a played round, even if new rules have left an entry open.
    played = reading.is_our_export and all(own.get("score") or own.get("out") for own in written)
    round = replace(record.round(number), adjustments=adjustments, played=played)
    # Beside a round's scores alone, a note of its trump is no entry.
    has_scores_alone = not (reading.is_our_export or reading.has_entries) and any(
        own.get("score") for own in written
    )
    if record.game.asks_for_scores:
        scores = _written_scores(record, reading, number, round)
        rows = [row | score for row, score in zip(rows, scores, strict=True)]
    elif has_scores_alone or not any(value for row in rows for value in row.values()):
        rows = _copied_round(record, reading, number, round)
    return read_answers(record, number, rows, round)


def _entries(record: Record, number: int, values: dict[str, str]) -> dict[str, str]:
    """One player's entries, spelled as the pad spells them."""
    game = record.game
    row = {
        entry.name: cell and _pad_value(entry, cell)
        for entry in game.entries
        if entry.name in ENTRY_COLUMNS and (cell := values.get(entry.name)) is not None
    }
    # A trump that the rules fix is not an entry, but the file may well mention it.
    if row.get(TRUMP.name):
        fixed = game.trump(record.plain_deal(number, record.lineup(number)))
        if vocabulary.answer(row[TRUMP.name]).lower() == fixed:
            row[TRUMP.name] = ""
    for name in ENTRY_COLUMNS:
        if name not in row and values.get(name):
            _refuse_other_games_entry(name, values[name])
    return row


@lru_cache(maxsize=256)
def _pad_value(entry: Entry, cell: str) -> str:
    if entry.scope is Scope.WHO or entry.file_default or entry.is_flag:
        cell = yes_or_no(cell)
        if cell == "no":
            return ""
    return vocabulary.answer(cell)


def _refuse_other_games_entry(name: str, cell: str) -> None:
    """A cell that only says no, as under “queen” in a game of Spades, does no harm."""
    entry = next(each for game in GAMES.values() for each in game.entries if each.name == name)
    if _pad_value(entry, cell):
        raise not_asked(entry)


def _written_scores(
    record: Record, reading: GameReading, number: int, round: Round
) -> list[dict[str, str]]:
    """Each player's score in the file, less the adjustments that it includes."""
    rows: list[dict[str, str]] = []
    playing = record.lineup(number).playing
    for seat, values in enumerate(reading.rounds[number - 1]):
        if not values.get("score") or seat not in playing:
            rows.append({})
            continue
        try:
            score = read_points(values["score"]) - round.side_adjustment(record.game, seat)
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
        rows.append({SCORE.name: write_score(score)})
    return rows


def _copied_round(
    record: Record, reading: GameReading, number: int, round: Round
) -> list[dict[str, str]]:
    """A round with scores and no entries was copied from paper."""
    written = reading.rounds[number - 1]
    all_zero = all(read_number(values.get("score") or "0", 1) == 0 for values in written)
    if all_zero and reading.has_entry_columns and not reading.is_our_export:
        return [{} for _ in written]  # A spreadsheet's formulas give 0 for a round not yet played.
    rows = _written_scores(record, reading, number, round)
    scored = {record.game.side_of(seat) for seat, row in enumerate(rows) if row}
    blank = [
        seat for seat in record.lineup(number).playing if record.game.side_of(seat) not in scored
    ]
    if scored and blank:
        # The pad has no way to finish such a round, and a blank is never a zero.
        raise Refusal("missing", SCORE.if_missing).at(number, record.players[blank[0]])
    return rows


def _check_end(sheet: Sheet, reading: GameReading, status: Status | None) -> None:
    for line, rows in zip(sheet.lines, reading.rounds, strict=False):
        marked = any(yes_or_no(values.get("counted", "")) == "no" for values in rows)
        if not (line.counted or marked) and (line.result or not sheet.record.ended):
            raise sheet.refuse_past_end()
        if marked and line.totals and (status or "status" not in reading.details):
            reason = Refusal("counted", "It is marked as not counted, but these rules count it.")
            raise reason.at(line.number)
    if status is Status.FINISHED and sheet.playing:
        reason = Refusal("missing", "The game is marked as finished, but this round is not whole.")
        missing = sheet.playing.first_missing
        raise reason.at(sheet.playing.number, missing and sheet.playing.player_name(missing))
