"""Signs that a sheet may mean something else. They warn or ask, and change no reading."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from scorebook.files.importing import headings
from scorebook.files.importing.column_roles import Layout
from scorebook.files.importing.header import Shape
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.seat_players import SeatedGame
from scorebook.files.importing.table import in_row, in_table
from scorebook.files.importing.unchecked_game import UncheckedGame
from scorebook.files.importing.vocabulary import is_round_label, names_a_game, tenths
from scorebook.rules.games.base import GameType
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Phrase, Refusal

_THOUSANDS = re.compile(r"\b[1-9]\d{0,2}\.\d00\b")


def tell(
    game: GameType, rules: Rules, seated: SeatedGame, options: ImportOptions, notices: Notices
) -> None:
    layout = seated.written.layout
    if seated.has("cards") and "hands" not in rules:
        text = Phrase("These columns hold numbers, but were left out: %(names)s.")
        notices.warn(text.with_values(names=layout.header.key(layout.shared["cards"])), "column")
    if seated.is_our_export:
        return
    if seated.has("adjustment") and not (seated.has_entries or seated.has("total")):
        notices.warn(Phrase("Penalties and bonuses were taken to be in the scores already."))
    if layout.shape is Shape.WIDE and not game.partners and (name := _first_apart(layout)):
        text = Phrase(
            "The columns from “%(name)s” on stand apart, but were read as part of one game. "
            "If they are another game, put its table below the first."
        )
        notices.warn(in_table(seated.written.table, text.with_values(name=name[:40])))
    # In the other games, a misreading shows as rounds that cannot happen.
    if not game.asks_for_scores:
        return
    _warn_of_thousands(seated, notices)
    if seated.length > 1 and not options.rows and _may_be_a_game_a_row(layout):
        raise rounds_or_games()
    are_rounds = (is_round_label(each) and not names_a_game(each) for each in layout.groups)
    if seated.length > 1 and layout.shape is Shape.DOWN and not any(are_rounds):
        notices.warn(
            Phrase(
                "The columns were read as rounds of one game. "
                "If each is a whole game, head it with its date."
            )
        )


def _first_apart(layout: Layout) -> str:
    """The player who begins a second table beside the first, with two or more in each."""
    spans = sorted(
        (min(own.values()), max(own.values()), name) for name, own in layout.groups.items()
    )
    gaps = [after - before for (_, before, _), (after, _, _) in pairwise(spans)]
    apart = (at for at in range(1, len(gaps) - 1) if gaps[at] > max(gaps[at - 1], gaps[at + 1], 1))
    return next((spans[at + 1][2] for at in apart), "")


def rounds_or_games() -> Refusal:
    return Refusal("rows", "Each row could be a round, or a whole game's totals. Say which.")


def _may_be_a_game_a_row(layout: Layout) -> bool:
    """Whether something other than rounds labels the rows: games, dates, months or anything."""
    header, at = layout.header, layout.shared.get("round")
    if layout.shape is not Shape.WIDE:
        return False
    if at is None:
        is_labelled = header.columns[header.first_column].role is None
        return is_labelled or "date" in layout.shared
    heading, label = header.heading(at), next(iter(header.cells(at)), "1")
    are_rounds = is_round_label(label) and not names_a_game(label)
    return names_a_game(f"{heading} 1") or not (are_rounds or headings.field(heading) == "round")


def _warn_of_thousands(seated: SeatedGame, notices: Notices) -> None:
    """In many countries 1.200 is twelve hundred."""
    for cells in seated.written.cells:
        if found := _THOUSANDS.search(cells.packed):
            text = Phrase(
                "“%(value)s” was read as %(score)s. If it is thousands, leave out the point.",
                value=found[0],
                score=found[0].removesuffix("00"),
            )
            notices.warn(in_row(cells.row, text, seated.written.table))
            return


def warn_of_unclear_rows(game: UncheckedGame, notices: Notices) -> None:
    """With no column of rounds, nothing marks where a game ends, or which rows add it up."""
    if "round" in game.layout.shared or game.layout.shape is Shape.LONG or game.is_final_totals:
        return
    rows: defaultdict[int, list[int]] = defaultdict(list)
    for cells in game.cells:
        if game.layout.shape is Shape.WIDE or cells.round == 1:
            rows[cells.row].append(tenths(cells.values.get("score", "")) or 0)
    after_breaks = [row for before, row in pairwise(rows) if row > before + 1]
    is_double_spaced = len(after_breaks) == len(rows) - 1
    for row in [] if is_double_spaced else after_breaks:
        text = Phrase(
            "It was read as part of the game above. "
            "If another game begins here, put a blank row and the headings above it."
        )
        notices.warn(in_row(row, text, game.table))
    for row in _rows_like_totals(rows) if game.layout.shape is Shape.WIDE else ():
        text = Phrase(
            "It looks like a total of other rows, but was counted as a round. "
            "If it is a total, take it out of the file."
        )
        notices.warn(in_row(row, text, game.table))


def _rows_like_totals(rows: dict[int, list[int]]) -> Iterator[int]:
    """Those that add up the rounds above for most players, or else a first that adds up all."""
    (top, first), *others = rows.items()
    if len(others) > 1 and _mostly_adds_up(first, [scores for _, scores in others]):
        yield top
        return
    sums, count = first, 1
    for row, scores in others:
        if count > 1 and _mostly_adds_up(scores, [sums]):
            yield row
        else:
            sums, count = _added([sums, scores]), count + 1


def _mostly_adds_up(totals: list[int], rounds: list[list[int]]) -> bool:
    """People slip in their adding, and zeros agree too easily to count."""
    agreeing = sum(a == b != 0 for a, b in zip(totals, _added(rounds), strict=False))
    return agreeing > max(sum(map(bool, totals)) / 2, 1)


def _added(rounds: list[list[int]]) -> list[int]:
    return [sum(column) for column in zip_longest(*rounds, fillvalue=0)]
