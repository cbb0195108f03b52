"""Games laid out as rows: the public long layout, and the sheet's own shape."""

from collections.abc import Iterable, Iterator

from scorebook.files.importing.vocabulary import ENTRIES
from scorebook.rules.numbers import write_number, write_score
from scorebook.rules.questions import Scope
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import settle

_LABEL = ("game_id", "date", "title", "note", "game", "rules", "status")
_PUBLISHED = (
    *_LABEL,
    *("round", "seat", "player", "dealer", "counted"),
    *("call", "tricks", "trump", "adjustment", "adjustment_note"),
    *("hearts", "queen", "jack", "tens"),
    *("score", "total", "place", "money", "min_rounds"),
)
# A new game's entries go on the end, so that no column ever moves.
COLUMNS = (*_PUBLISHED, *(name for name in ENTRIES if name not in _PUBLISHED))
_TYPED = {"title", "note", "player", "dealer", "adjustment_note"}


class Typed(str):
    """Text that a person typed, which a spreadsheet must not run or reinterpret."""

    __slots__ = ()


def _cell(name: str, value: str) -> str:
    return Typed(value) if name in _TYPED else value


def _label(card: Scorecard) -> dict[str, str]:
    record = card.sheet.record
    values = card.uid, card.date, card.title, card.note, record.game.name, record.rules.words()
    label = dict(zip(_LABEL, (*values, card.sheet.status.value), strict=True))
    return label | {"min_rounds": str(record.min_rounds or "")}


def _rounds(sheet: Sheet) -> Iterator[list[dict[str, str]]]:
    """A row a player for each round. A game with none still needs one, to name its players."""
    record, players, money = sheet.record, sheet.players, settle(sheet)
    kept = [line for line in sheet.lines if line.round.started or line.round.dealer is not None]
    for number in range(1, max(len(kept), 1) + 1):
        round, line = record.round(number), sheet.line(number)
        dealer = line.deal.dealer if line else -1 if round.dealer is None else round.dealer
        rows = to_rows(sheet.game, len(players), round)
        for seat, row in enumerate(rows):
            row |= {"round": str(number), "seat": str(seat + 1), "player": players[seat]}
            row |= {"dealer": players[dealer], "counted": "yes" if line and line.counted else "no"}
            if adjustment := round.adjustments.get(seat):
                row["adjustment"] = write_score(adjustment.points, sheet.tenths)
                row["adjustment_note"] = adjustment.note
            if line and line.scores:
                row["score"] = write_score(line.scores[seat], sheet.tenths)
            if line and line.totals:
                row["total"] = write_score(line.totals[seat], sheet.tenths)
                row["place"] = str(line.places[seat])
            if money and number == len(sheet.scored):
                row["money"] = write_number(money[seat].net, 2)
        yield rows


def long_rows(cards: Iterable[Scorecard]) -> Iterator[list[str]]:
    yield list(COLUMNS)
    for card in cards:
        label = _label(card)
        for rows in _rounds(card.sheet):
            for row in rows:
                row |= label
                yield [_cell(name, row.get(name, "")) for name in COLUMNS]


def sheet_rows(card: Scorecard) -> Iterator[list[str]]:
    """A column group a player, totals below. It can be imported again whole."""
    sheet, rounds = card.sheet, list(_rounds(card.sheet))
    used = {name for rows in rounds for row in rows for name, value in row.items() if value}
    entries = sheet.game.entries
    shared = ["round", "dealer"]
    shared += ["counted"] * any(rows[0]["counted"] == "no" for rows in rounds)
    shared += [each.name for each in entries if each.scope is Scope.ROUND and each.name in used]
    # Without its column, an implied entry would be taken as given.
    shared += [e.name for e in entries if e.implied and e.name not in used and sheet.playing]
    own = [each.name for each in entries if each.scope is not Scope.ROUND]
    own = [name for name in own if ENTRIES[name].scope is not Scope.WHO or name in used]
    own += [name for name in ("adjustment", "adjustment_note") if name in used] + ["score"]

    def under_scores(title: str, values: Iterable[str]) -> list[str]:
        padded = (cell for value in values for cell in (*[""] * (len(own) - 1), value))
        return [title, *[""] * (len(shared) - 1), *padded]

    yield from ([name, _cell(name, value)] for name, value in _label(card).items() if value)
    yield []
    names = (cell for player in sheet.players for cell in (Typed(player), *[""] * (len(own) - 1)))
    yield [*[""] * len(shared), *names]
    yield [*shared, *own * len(sheet.players)]
    for rows in rounds:
        yield [
            *(_cell(name, rows[0].get(name, "")) for name in shared),
            *(_cell(name, row.get(name, "")) for row in rows for name in own),
        ]
    yield under_scores("Total", (write_score(total, sheet.tenths) for total in sheet.totals))
    yield under_scores("Place", map(str, sheet.places))
    if money := settle(sheet):
        yield under_scores("Money", (write_number(share.net, 2) for share in money))
