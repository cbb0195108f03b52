"""Telling a table's games apart. No rules are checked yet."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, islice

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import headings, limits, questions
from scorebook.files.importing.header import Shape
from scorebook.files.importing.headings import SCORING_FIELDS
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import RowKind
from scorebook.files.importing.table import at_row, in_row, in_table
from scorebook.files.importing.unchecked_game import PlayerRound, UncheckedGame, identity
from scorebook.files.importing.vocabulary import is_total, tenths
from scorebook.rules.ids import is_game_uid
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import MAX_ROUNDS

Parts = list[list[PlayerRound]]

_MOST_SUMS = 5  # Checking one takes a pass over the whole game.


def split_games(
    found: Iterable[UncheckedGame], rows: RowKind | None, notices: Notices
) -> list[UncheckedGame]:
    """`found` has what the file's own ids keep apart."""
    games: list[UncheckedGame] = []
    for whole in found:
        if whole.cells and _is_our_export(whole):
            games.append(whole)
        elif whole.cells:
            games += _split(whole, rows, notices)
    if len(games) > limits.MAX_GAMES:
        raise limits.too_many_games()
    games.sort(key=lambda game: game.cells[0].row)  # Each day may have its own game 1.
    _mark_final_totals([game for game in games if not game.layout.is_numbered], rows, notices)
    last_round = 0
    for game in games:
        if not _is_our_export(game):
            questions.warn_of_unclear_rows(game, notices)
            _drop_sums(game, notices)
        if len(games) > 1:
            # A summary may be of all the games together.
            game.totals = [total for total in game.totals if not total.is_summary]
        last_round = _number_from_one(game, last_round)
    return games


def _is_our_export(game: UncheckedGame) -> bool:
    return is_game_uid(game.cells[0].details.get("game_id", ""))


def _split(whole: UncheckedGame, rows: RowKind | None, notices: Notices) -> list[UncheckedGame]:
    is_wide = whole.layout.shape is Shape.WIDE
    may_end_in_totals = is_wide and not whole.layout.is_numbered and rows is not RowKind.ROUNDS
    if may_end_in_totals:
        _drop_unmarked_totals(whole, notices)
    if is_wide and rows is RowKind.GAMES:
        by_row = groupby(whole.cells, key=lambda cells: cells.row)
        parts = [[cells._replace(round=1) for cells in own] for _, own in by_row]
    else:
        parts = []
        for part in _by_details(whole):
            runs = _by_restarts(part)
            parts += runs
            for run in runs[1:]:
                again = Phrase("The rounds start again, so another game begins here.")
                notices.note(in_row(run[0].row, again, whole.table))
    if len(parts) == 1 and rows is not RowKind.GAMES:
        return [whole]
    games = [whole.with_cells(part) for part in parts]
    game_at = {cells.row: game for game in games for cells in game.cells}
    numbers = sorted(game_at)
    for total in whole.totals:
        game_at[numbers[max(bisect(numbers, total.row) - 1, 0)]].totals.append(total)
    for game in games if may_end_in_totals else ():
        _drop_unmarked_totals(game, notices)
    return games


def _by_details(whole: UncheckedGame) -> Parts:
    """The date and title tell games apart if each then has a round 1, or its own `Date:` line."""
    parts: defaultdict[tuple[str, ...], list[PlayerRound]] = defaultdict(list)
    key: tuple[str, ...] = ()
    for cells in whole.cells:
        marks = tuple(cells.details.get(name, "") for name in ("date", "title", "game"))
        key = marks if any(marks) else key
        parts[key].append(cells)
    has_date_lines = "date" not in whole.layout.shared and len({k[:1] for k in parts}) == len(parts)
    if has_date_lines or all(map(_has_first_round, parts.values())):
        return list(parts.values())
    return [whole.cells]


def _has_first_round(part: Sequence[PlayerRound]) -> bool:
    return sum(cells.round == 1 for cells in part) > 1


def _by_restarts(all_cells: list[PlayerRound]) -> Parts:
    """Rows may come in any order, so a round 1 begins a game only if every game is then sound."""
    in_order: Parts = [[]]
    by_repeats: Parts = [[]]
    seen: set[tuple[int, str]] = set()
    first = min(cells.round for cells in all_cells)
    for cells in all_cells:
        place = cells.round, identity(cells.player)
        last = in_order[-1][-1] if in_order[-1] else None
        if last and cells.round == first < last.round:
            in_order.append([])
        in_order[-1].append(cells)
        # The very next row with the same round is more likely a slip than a game of one round.
        is_apart = last and (cells.row > last.row + 1 or last.round != first)
        if is_apart and place in seen and cells.round == first:
            by_repeats.append([])
            seen.clear()
        seen.add(place)
        by_repeats[-1].append(cells)
    has_repeats = len(by_repeats) > 1
    if in_order[1:] and all(_has_first_round(p) and _is_sound(p, has_repeats) for p in in_order):
        return in_order
    # Where each player's rows stand together, a newcomer's could belong to either game.
    tables = {frozenset(identity(cells.player) for cells in part) for part in by_repeats}
    is_clear = len(tables) == 1 or all(_is_sound(part, False) for part in by_repeats)
    return by_repeats if is_clear else [all_cells]


def _is_sound(part: Sequence[PlayerRound], may_have_gaps: bool) -> bool:
    rounds = [cells.round for cells in part]
    places = {(cells.round, identity(cells.player)) for cells in part}
    is_full = may_have_gaps or len(set(Counter(rounds).values())) == 1
    return rounds == sorted(rounds) and len(places) == len(part) and is_full


def _scores_by_player(game: UncheckedGame) -> dict[str, list[int | None]]:
    columns: defaultdict[str, list[int | None]] = defaultdict(list)
    for cells in game.cells:
        columns[cells.player].append(tenths(cells.values.get("score", "")))
    return columns


def _drop_unmarked_totals(game: UncheckedGame, notices: Notices) -> None:
    columns, last = _scores_by_player(game), game.cells[-1]
    is_sum = all(
        len(scores) > 2 and (scores[-1] or 0) == sum(score or 0 for score in scores[:-1])
        for scores in columns.values()
    )
    if not is_sum or not any(scores[-1] for scores in columns.values()) or last.round == 1:
        return
    game.cells = [cells for cells in game.cells if cells.row != last.row]
    text = Phrase(
        "It adds up the rows above, so it was taken for their totals. "
        "It could also be one more round."
    )
    notices.warn(in_row(last.row, text, game.table), "totals-or-round")


def _mark_final_totals(
    games: Sequence[UncheckedGame], rows: RowKind | None, notices: Notices
) -> None:
    """With no round column, a game of one row has only its totals."""
    if not games:
        return
    layout, first = games[0].layout, games[0].cells[0]
    is_scores_alone = not layout.header.roles.intersection(ENTRY_COLUMNS)
    are_single = all(cells.round == 1 for game in games for cells in game.cells)
    is_long = layout.shape is Shape.LONG
    if is_long and (not is_scores_alone or rows is RowKind.ROUNDS or any(map(_has_repeats, games))):
        reason = Refusal("no-column", "No column was found for the rounds. Say which it is.")
        raise at_row(layout.header.row.number, reason, games[0].table)
    if rows is RowKind.GAMES or (
        not rows and is_scores_alone and are_single and (is_long or games[1:])
    ):
        for game in games:
            game.is_final_totals = True
        if not rows:
            text = Phrase("No rounds are numbered, so the scores were read as games' final totals.")
            notices.warn(in_table(games[0].table, text), "games-or-rounds")
    elif not rows and is_scores_alone and games[1:] and _only_dates_divide(games):
        raise at_row(first.row, questions.rounds_or_games(), games[0].table)


def _has_repeats(game: UncheckedGame) -> bool:
    return len({identity(cells.player) for cells in game.cells}) < len(game.cells)


def _only_dates_divide(games: Sequence[UncheckedGame]) -> bool:
    """Whether every row has a date of its own, and nothing says which rows make a game."""
    shared = games[0].layout.shared
    is_dated = all(cells.details.get("date") for game in games for cells in game.cells)
    return "date" in shared and is_dated and not {"game_id", "game"} & shared.keys()


def _drop_sums(game: UncheckedGame, notices: Notices) -> None:
    """A row for `Total` or `Check` adds up the players' rows, unless it is someone's name."""
    if game.layout.shape is Shape.WIDE:
        return
    names = dict.fromkeys(cells.player for cells in game.cells)
    unlike_names = (name for name in names if _is_unlike_a_name(name, game.layout.shape))
    for name in islice(unlike_names, _MOST_SUMS):
        own = [cells for cells in game.cells if cells.player == name]
        if own[0].values.get("seat"):
            continue
        others = [cells for cells in game.cells if cells.player != name]
        if others and _adds_up(own, others, allow_slips=is_total(name)):
            game.cells = others
            text = Phrase("“%(name)s” adds up the others, so it was not taken for a player.")
        else:
            text = Phrase("“%(name)s” does not add up the others, so it was taken for a player.")
        notices.warn(text.with_values(name=name[:40]))


def _is_unlike_a_name(name: str, shape: Shape) -> bool:
    """Among players down the side there may be a row for anything that could head a column."""
    if shape is not Shape.DOWN:
        return is_total(name)
    is_heading = bool(headings.field(name)) and not headings.is_also_a_name(name)
    return is_heading or is_total(name) or headings.is_other_figure(name)


def _adds_up(own: Sequence[PlayerRound], others: Sequence[PlayerRound], allow_slips: bool) -> bool:
    sums: Counter[tuple[int, str]] = Counter()
    for cells in others:
        for name, value in cells.values.items():
            sums[cells.round, name] += tenths(value) or 0
    agree = [
        tenths(value) == sums[cells.round, name]
        for cells in own
        for name, value in cells.values.items()
        if value and name in SCORING_FIELDS
    ]
    return all(agree) or (allow_slips and sum(agree) * 2 > len(agree))


def _number_from_one(game: UncheckedGame, last_round: int) -> int:
    """Rounds may be counted from 0, or on from the game before. Returns the last as written."""
    first, last = min(c.round for c in game.cells), max(c.round for c in game.cells)
    opening = (value for c in game.cells if c.round == 0 for value in c.values.values())
    if first == 0 < last and not any(map(tenths, opening)):
        game.cells = [cells for cells in game.cells if cells.round]  # Everyone starts on 0.
    elif first != 1 and first in (0, last_round + 1):
        game.cells = [cells._replace(round=cells.round - first + 1) for cells in game.cells]
    if wrong := next((c for c in game.cells if not 1 <= c.round <= MAX_ROUNDS), None):
        reason = Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
        raise at_row(wrong.row, reason, game.table)
    return last
