"""Games laid out as rows: the public long layout, the sheet's own shape, and results alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.rules.numbers import write_number, write_score
from scorebook.rules.questions import SCORE, Scope, read_points
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import settle
from scorebook.rules.tally import first_dealer

Cells = dict[str, str]  # One player's round. The key is the column.

_PUBLISHED = [
    *["game_id", "date", "title", "note", "game", "rules", "status"],
    *["round", "seat", "player", "dealer", "counted"],
    *["call", "tricks", "trump", "adjustment", "adjustment_note"],
    *["hearts", "queen", "jack", "tens"],
    *["score", "total", "place", "money", "min_rounds", "awarded"],
    *["out", "played_by", "blind", "retired", "game_name"],
]
# A new game's entries go on the end, so that no column ever moves.
COLUMNS = [*_PUBLISHED, *(name for name in ENTRY_COLUMNS if name not in _PUBLISHED)]
_USER_TEXT_COLUMNS = {
    *["title", "note", "game_name"],
    *["player", "dealer", "adjustment_note", "played_by"],
}


class UserText(str):
    """Text that a person typed, which a spreadsheet must not run or reinterpret."""

    __slots__ = ()


def long_rows(cards: Iterable[Scorecard]) -> Iterator[list[str]]:
    """A header, then one row for each player in each round."""
    yield list(COLUMNS)
    for card in cards:
        details = _game_details(card)
        for round in _rounds(card.sheet):
            for cells in round:
                cells["retired"] = "yes" if cells["player"] in card.retired else ""
                yield _pick(cells | details, COLUMNS)


def result_rows(cards: Iterable[Scorecard]) -> Iterator[list[str]]:
    """One row for each player of each game that is over, in seat order."""
    yield ["date", "title", "game", "player", "total", "place", "money", "game_id"]
    for card in cards:
        sheet, shares = card.sheet, settle(card.sheet)
        title = UserText("" if card.title == card.game_name else card.title)
        game = UserText(card.game_name or sheet.game.title)
        for seat, name in enumerate(sheet.players if sheet.has_result else ()):
            total = write_score(sheet.totals[seat], sheet.has_tenths)
            money = write_number(shares[seat].net, 2) if seat in shares else ""
            place = str(sheet.places[seat] or "")
            yield [card.date, title, game, UserText(name), total, place, money, card.uid]


def sheet_rows(card: Scorecard) -> Iterator[list[str]]:
    """One row for each round, with a group of columns for each player and totals below."""
    sheet, rounds = card.sheet, _rounds(card.sheet)
    used = {name for round in rounds for cells in round for name, value in cells.items() if value}
    round_columns, player_columns = (
        _round_columns(sheet, rounds, used),
        _player_columns(sheet, used),
    )

    def row(first: Cells, players: Iterable[Cells]) -> list[str]:
        cells = _pick(first, round_columns)
        for player in players:
            cells += _pick(player, player_columns)
        return cells

    def under_scores(title: str, values: Iterable[str]) -> list[str]:
        return row({"round": title}, ({"score": value} for value in values))

    for name, value in _game_details(card).items():
        # Without its blank name, an import would take a game's title for its name.
        if value or (name == "game_name" and card.title and sheet.game.takes_a_name):
            yield [name, *_pick({name: value}, [name])]
    yield []
    yield row({}, ({player_columns[0]: UserText(name)} for name in sheet.players))
    yield round_columns + [name for _ in sheet.players for name in player_columns]
    for round in rounds:
        yield row(next(cells for cells in round if not cells["out"]), round)
    yield under_scores("Total", (write_score(total, sheet.has_tenths) for total in sheet.totals))
    yield under_scores("Place", (str(place or "") for place in sheet.places))
    if shares := settle(sheet):
        yield under_scores(
            "Money",
            (
                write_number(shares[seat].net, 2) if seat in shares else ""
                for seat in range(len(sheet.players))
            ),
        )


def _round_columns(sheet: Sheet, rounds: list[list[Cells]], used: set[str]) -> list[str]:
    columns = ["round", "dealer"]
    if any(round[0]["counted"] == "no" for round in rounds):
        columns.append("counted")
    entries = [entry for entry in sheet.game.entries if entry.scope is Scope.ROUND]
    columns += [entry.name for entry in entries if entry.name in used]
    unanswered = (question for line in sheet.lines for question in line.missing)
    if sheet.playing or any(question.entry.file_default for question in unanswered):
        # Without its column, an import would assume the default answer for an unfinished round.
        columns += [
            entry.name for entry in entries if entry.file_default and entry.name not in used
        ]
    return columns


def _player_columns(sheet: Sheet, used: set[str]) -> list[str]:
    columns = []
    for entry in sheet.game.entries:
        is_needed = entry.scope in (Scope.PLAYER, Scope.SIDE) and not entry.is_flag
        if entry.name != SCORE.name and (
            is_needed or (entry.scope is not Scope.ROUND and entry.name in used)
        ):
            columns.append(entry.name)
    columns += [
        name for name in ("adjustment", "adjustment_note", "out", "played_by") if name in used
    ]
    if sheet.record.newcomers and sheet.scored_lines:
        columns.append("place")  # An import tells joining from sitting out by it.
    return [*columns, SCORE.name]


def _pick(cells: Cells, columns: Sequence[str]) -> list[str]:
    return [
        UserText(cells.get(name, "")) if name in _USER_TEXT_COLUMNS else cells.get(name, "")
        for name in columns
    ]


def _game_details(card: Scorecard) -> Cells:
    record = card.sheet.record
    return {
        "game_id": card.uid,
        "date": card.date,
        "title": card.title,
        "note": card.note,
        "game": record.game.name,
        "game_name": card.game_name,
        # A file says that nobody paid by giving no stake.
        "rules": (record.rules.without_stake() if record.unpaid else record.rules).as_text(),
        "status": card.sheet.status.value,
        "min_rounds": str(record.min_rounds or ""),
    }


def _rounds(sheet: Sheet) -> list[list[Cells]]:
    """A game with no rounds still gets a blank one, to name its players."""
    numbers = range(len(sheet.record.rounds), 0, -1)
    last = next((number for number in numbers if _has_something_to_show(sheet, number)), 1)
    rounds = [_round(sheet, n) for n in range(1, max(last, len(sheet.scored_lines)) + 1)]
    for seat, share in settle(sheet).items():
        rounds[len(sheet.scored_lines) - 1][seat]["money"] = write_number(share.net, 2)
    return rounds


def _has_something_to_show(sheet: Sheet, number: int) -> bool:
    record, round, line = sheet.record, sheet.record.round(number), sheet.line(number)
    if line and (any(_entries(sheet, number)) or round.dealer is not None):
        return True
    return bool(round.adjustments) or record.lineup(number) != record.lineup(number - 1)


def _entries(sheet: Sheet, number: int) -> list[Cells]:
    """Entries that the rules ignore are left out, as they are no part of the game as it stands."""
    line = sheet.line(number)
    asked = replace(sheet.record.round(number), answers=line.deal.answers if line else {})
    return to_rows(sheet.game, len(sheet.players), asked)


def _round(sheet: Sheet, number: int) -> list[Cells]:
    record, players, tenths = sheet.record, sheet.players, sheet.has_tenths
    round, line = record.round(number), sheet.line(number)
    lineup = line.lineup if line else record.lineup(number)
    rows = _entries(sheet, number)
    dealer = _dealer(sheet, number)
    for seat, cells in enumerate(rows):
        if seat not in lineup.playing:
            cells.clear()
        cells["round"], cells["seat"], cells["player"] = str(number), str(seat + 1), players[seat]
        cells["dealer"], cells["counted"] = dealer, "yes" if line and line.counted else "no"
        cells["out"], cells["played_by"] = lineup.presence[seat].value, lineup.stand_in(seat)
        if adjustment := round.adjustments.get(seat):
            cells["adjustment"] = write_score(adjustment.points, tenths)
            cells["adjustment_note"] = adjustment.note
        if line and line.scores and (seat in lineup.playing or adjustment):
            cells["score"] = write_score(line.scores[seat], tenths)
        elif "score" in cells:
            # The game asks for scores, and this column always includes the adjustments.
            score = read_points(cells["score"]) + round.side_adjustment(sheet.game, seat)
            cells["score"] = write_score(score, tenths)
        if line and line.totals:
            cells["total"] = write_score(line.totals[seat], tenths)
            cells["place"] = str(line.places[seat] or "")
    return rows


def _dealer(sheet: Sheet, number: int) -> str:
    """A later round that was never dealt has none."""
    if line := sheet.line(number):
        return sheet.players[line.deal.dealer]
    return sheet.players[first_dealer(sheet.record)] if number == 1 else ""
