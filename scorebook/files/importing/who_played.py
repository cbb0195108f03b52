"""Who a game's names stand for: those who sat it out, two sides' players, and other spellings."""

import re
from collections.abc import Iterable

from scorebook.files.importing.headings import SCORING_FIELDS
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.table import in_row
from scorebook.files.importing.unchecked_game import PlayerRound, UncheckedGame, identity
from scorebook.rules.games.base import GameType
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import Scope

_BETWEEN_PARTNERS = re.compile(r" ?[&+/,] ?| (?:and|र|और|ও|અને) ", re.I)


def names_in(cells: Iterable[PlayerRound]) -> list[str]:
    """Each person once, as first spelled."""
    names: dict[str, str] = {}
    for each in cells:
        names.setdefault(identity(each.player), each.player)
    return list(names.values())


def drop_absent(written: UncheckedGame, game: GameType, notices: Notices) -> None:
    """Someone with nothing written in a whole game sat it out. One round is too few to tell."""
    everyone = names_in(written.cells)
    if game.partners and len(everyone) <= game.seats[-1]:
        return  # One partner's column may hold the side's score.
    filled = [
        cells
        for cells in written.cells
        if any(value for name, value in cells.values.items() if name in (*SCORING_FIELDS, "out"))
    ]
    present = {identity(cells.player) for cells in filled}
    is_whole = written.is_final_totals or len({cells.round for cells in filled}) > 1
    absent = [name for name in everyone if identity(name) not in present]
    if absent and is_whole and len(present) > 1:
        written.cells = [cells for cells in written.cells if identity(cells.player) in present]
        text = Phrase("Nothing is written for %(names)s, who sat this game out.")
        text = text.with_values(names=", ".join(absent)[:200])
        notices.note(in_row(written.cells[0].row, text, written.table))


def seat_two_sides(written: UncheckedGame, game: GameType, notices: Notices) -> list[str]:
    """Turn two sides' columns into four players'. Returns the names that we had to make up."""
    sides = names_in(written.cells)
    if not game.partners or len(sides) != 2:
        return []
    pairs = {identity(side): _partners(side) for side in sides}
    own = {entry.name for entry in game.entries if entry.scope is Scope.PLAYER}
    if any(cells.values.get(name) for cells in written.cells for name in own):
        if not written.has_scores:
            raise Refusal(
                "no-scores", "Each side needs its scores as well as its calls and tricks."
            )
        notices.warn(Phrase("A side's calls and tricks are nobody's own, so they were left out."))
    first = {*own, "seat", "dealer"}
    # An adjustment is counted for the side, so only one of them may have it.
    dropped = first, first | {"adjustment", "adjustment_note"}
    written.cells = [
        cells.without(dropped[partner])._replace(player=pairs[identity(cells.player)][partner])
        for partner in (0, 1)
        for cells in written.cells
    ]
    written.totals = [
        total._replace(player=pairs.get(identity(total.player), [total.player])[0])
        for total in written.totals
    ]
    return [name for side in sides if not _names_both(side) for name in _partners(side)]


def _names_both(side: str) -> bool:
    names = _BETWEEN_PARTNERS.split(side)
    return len(names) == 2 and all(names)


def _partners(side: str) -> list[str]:
    return _BETWEEN_PARTNERS.split(side) if _names_both(side) else [f"{side} 1", f"{side} 2"]


def check_sides_are_named(made_up: list[str], options: ImportOptions) -> None:
    unnamed = [name for name in made_up if identity(name) not in options.names]
    if unnamed and options.needs_names:
        side = unnamed[0].rpartition(" ")[0]
        raise Refusal("sides", "Say which two players were “%(side)s”.", side=side[:40])


def people_meant(names: list[str], options: ImportOptions) -> dict[str, str]:
    """The book's name for each of these that has one, by identity.

    A former spelling is not followed if its person is in this game too: they are two people.
    """
    meant = {key: options.names[key] for key in map(identity, names) if key in options.names}
    taken = {identity(meant.get(identity(name), name)) for name in names}
    for key in map(identity, names):
        person = options.former_names.get(key)
        if person and key not in meant and identity(person) not in taken:
            meant[key] = person
            taken.add(identity(person))
    return meant
