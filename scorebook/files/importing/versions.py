"""Telling that a game in a file is another version of one that was imported before."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from scorebook.rules.names import identity
from scorebook.rules.record import Record, Round

# With this many cells alike, two games are hardly different ones, whatever their dates.
_SURELY_ALIKE = 8


def keys(record: Record, by_cell: bool) -> Iterator[Hashable]:
    """Two versions share a round, or else a cell of their first if one has no other."""
    yield from _rounds(record)
    if by_cell:
        yield from (cell for cell in _cells(record).items() if cell[0][0] == 0)


def are_same_game(new: Record, old: Record, is_same_day: bool) -> bool:
    """Whether one has only grown, or had some cells, names or its date corrected."""
    if set(map(identity, new.players)).isdisjoint(map(identity, old.players)):
        return False
    new_rounds, old_rounds = Counter(_rounds(new)), Counter(_rounds(old))
    shared = (new_rounds & old_rounds).total()
    is_half = 2 * shared >= min(new_rounds.total(), old_rounds.total()) > 0
    if is_half and (is_same_day or shared * len(new.players) >= _SURELY_ALIKE):
        return True
    new_cells, old_cells = _cells(new), _cells(old)
    common = new_cells.keys() & old_cells.keys()
    same = sum(new_cells[key] == old_cells[key] for key in common)
    has_same_players = sorted(map(identity, new.players)) == sorted(map(identity, old.players))
    is_half = has_same_players and 2 * same >= len(common) > 0
    return is_half if is_same_day else are_identical(new, old)


def are_identical(new: Record, old: Record) -> bool:
    return _cells(new) == _cells(old)


def _rounds(record: Record) -> Iterator[Hashable]:
    return (_whoever_had_what(round) for round in record.rounds if round.answers)


def _whoever_had_what(round: Round) -> Hashable:
    by_seat = defaultdict(list)
    for id, value in sorted(round.answers.items()):
        by_seat[id.partition(".")[2]].append(value)
    return tuple(sorted(map(tuple, by_seat.values())))


def _cells(record: Record) -> dict[tuple[int, str, str], str]:
    """Each answer by its round, its entry and its player, since columns may have moved."""
    people, cells = list(map(identity, record.players)), {}
    for number, round in enumerate(record.rounds):
        for id, value in round.answers.items():
            entry, _, seat = id.partition(".")
            cells[number, entry, people[int(seat)] if seat else ""] = value
    return cells
