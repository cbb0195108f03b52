"""The public way to score a game from Python."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from scorebook.rules import names
from scorebook.rules.games.catalogue import find_game
from scorebook.rules.numbers import write_score
from scorebook.rules.phrase import Refusal
from scorebook.rules.read_round import read_answers, read_lineup
from scorebook.rules.record import Record
from scorebook.rules.tally import tally


class Standing(NamedTuple):
    player: str
    total: Decimal
    place: int  # It is 0 for someone who has left.


def score(
    game: str,
    players: Sequence[str],
    rounds: Sequence[Sequence[Mapping[str, int | str]]],
    *,
    preset: str = "standard",
    rules: Mapping[str, int | str] | None = None,
) -> list[Standing]:
    """Check and score a game. Returns the standings in seat order, or raises Refusal.

    A round is one mapping a player, in seat order, keyed by the CSV's entry columns:
    `{"call": 3, "tricks": 4}`. The last player deals first.
    """
    kind, seated = find_game(game), names.clean_players(players)
    chosen = {name: str(value) for name, value in (rules or {}).items()}
    cells = [[{name: str(value) for name, value in row.items()} for row in rows] for rows in rounds]
    first_out = sum(bool(row.get("out")) for row in cells[0]) if cells else 0
    record = Record(kind, kind.rules(len(seated) - first_out, chosen, kind.preset(preset)), seated)
    for number, rows in enumerate(cells, 1):
        if len(rows) != len(seated):
            raise Refusal("rows", "Give one row for each player.").at(number)
        record = read_answers(read_lineup(record, number, rows), number, rows)
    sheet = tally(record)
    if len(sheet.lines) > len(sheet.scored_lines) and not sheet.playing:
        raise sheet.refuse_past_end()
    return [
        Standing(player, Decimal(write_score(total, sheet.has_tenths)), place)
        for player, total, place in zip(seated, sheet.totals, sheet.places, strict=True)
    ]
