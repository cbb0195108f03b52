"""Telling a table's games apart, and asking where its rows leave that open."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from scorebook.files.importing.cells.table import Place, at_row
from scorebook.files.importing.limits import MAX_COLUMNS
from scorebook.files.importing.questions import LEAVE_OUT, Dialogue, Question, choice
from scorebook.files.importing.reading import headings
from scorebook.files.importing.reading.columns import wanting_column
from scorebook.files.importing.reading.headings import SCORING_FIELDS
from scorebook.files.importing.reading.model import (
    COUNTED_ENTRIES,
    GameRows,
    PlayerRound,
    Shape,
    identity,
)
from scorebook.files.importing.reading.vocabulary import is_total, tenths
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import MAX_ROUNDS

Part = list[PlayerRound]


def split_games(found: Iterable[GameRows], dialogue: Dialogue) -> list[GameRows]:
    """`found` has what the file's own ids keep apart."""
    games: list[GameRows] = []
    for whole in found:
        if whole.cells:
            games += [whole] if whole.has_our_id else _split(whole, dialogue)
    games.sort(key=lambda game: game.cells[0].row)  # Each day may have its own game 1.
    _mark_final_totals([game for game in games if not game.header.is_numbered], dialogue)
    last_round, date = 0, ""
    for game in games:
        if not game.has_our_id:
            game.date_above = date
            date = next(filter(None, (each.details.get("date") for each in game.cells[::-1])), date)
        last_round = _number_from_one(game, last_round)
    return games


def rounds_or_games(place: Place) -> Question:
    answers = [
        choice(Phrase("A round"), rows="rounds"),
        choice(Phrase("A whole game"), rows="games"),
    ]
    why = Phrase("Each row could be a round, or a whole game’s totals.")
    return Question("rows", place, why, Phrase("What is each row?"), answers)


def _split(whole: GameRows, dialogue: Dialogue) -> list[GameRows]:
    header, rows = whole.header, dialogue.options.rows
    is_wide, is_unnumbered = header.shape is Shape.WIDE, "round" not in header.shared
    if rows == {Shape.WIDE: "rounds", Shape.DOWN: "players"}.get(header.shape):
        dialogue.use("rows")
    if is_wide and is_unnumbered:
        whole.cells = _without_sums(whole, whole.cells, dialogue, only_last=True)
    if is_wide and rows == "games":
        parts = [[cells._replace(round=1) for cells in own] for own in _by_row(whole.cells)]
    else:
        parts = [run for part in _by_details(whole) for run in _by_restarts(part)]
    if is_wide and is_unnumbered and "player" in header.roles:
        parts = [run for part in parts for run in _by_players(part)]
    if header.shape is not Shape.LONG and is_unnumbered and not whole.is_final_totals:
        parts = [run for part in parts for run in _by_gaps(whole, part, dialogue)]
    if not is_wide:
        parts = [_without_sums_of_players(whole, part, dialogue) for part in parts]
    elif is_unnumbered:
        parts = [_without_sums(whole, part, dialogue) for part in parts]
    games = [replace(whole, cells=part, totals=[]) for part in parts if part]
    game_at = {cells.row: game for game in games for cells in game.cells}
    numbers = sorted(game_at)
    for total in whole.totals if games else ():
        game_at[numbers[max(bisect(numbers, total.row) - 1, 0)]].totals.append(total)
    return [each for game in games for each in _side_by_side(game, dialogue)] if is_wide else games


def _by_row(cells: Part) -> list[Part]:
    return [list(own) for _, own in groupby(cells, key=lambda each: each.row)]


def _by_players(part: Part) -> list[Part]:
    """Where each row names who sat in its seats, other people mean another game."""
    runs = groupby(_by_row(part), key=lambda own: {identity(each.player) for each in own})
    return [_renumbered([each for own in run for each in own]) for _, run in runs]


def _by_details(whole: GameRows) -> list[Part]:
    """The date and title tell games apart if each then has a round 1, or its own `Date:` line."""
    parts: defaultdict[tuple[str, ...], Part] = defaultdict(list)
    key: tuple[str, ...] = ()
    for cells in whole.cells:
        marks = tuple(cells.details.get(name, "") for name in ("date", "title", "game"))
        key = marks if any(marks) else key
        parts[key].append(cells)
    has_date_lines = "date" not in whole.header.shared and len({k[:1] for k in parts}) == len(parts)
    are_games = has_date_lines or all(map(_has_first_round, parts.values()))
    return list(parts.values()) if are_games else [whole.cells]


def _has_first_round(part: Part) -> bool:
    return sum(cells.round == 1 for cells in part) > 1


def _by_restarts(part: Part) -> list[Part]:
    """Rows may come in any order, so a round 1 begins a game only if every game is then sound."""
    in_order, by_repeats = [part[:1]], [part[:1]]
    seen = {(part[0].round, identity(part[0].player))}
    first = min(cells.round for cells in part)
    for last, cells in pairwise(part):
        place = cells.round, identity(cells.player)
        if cells.round == first < last.round:
            in_order.append([])
        # The very next row with the same round is more likely a slip than a game of one round.
        is_apart = cells.row > last.row + 1 or last.round != first
        if is_apart and place in seen and cells.round == first:
            by_repeats.append([])
            seen.clear()
        seen.add(place)
        in_order[-1].append(cells)
        by_repeats[-1].append(cells)
    has_repeats = len(by_repeats) > 1
    if in_order[1:] and all(_has_first_round(p) and _is_sound(p, has_repeats) for p in in_order):
        return in_order
    # Where each player's rows stand together, a newcomer's could belong to either game.
    tables = {frozenset(identity(cells.player) for cells in run) for run in by_repeats}
    is_clear = len(tables) == 1 or all(_is_sound(run, False) for run in by_repeats)
    return by_repeats if is_clear else [part]


def _is_sound(part: Part, may_have_gaps: bool) -> bool:
    rounds = [cells.round for cells in part]
    places = {(cells.round, identity(cells.player)) for cells in part}
    is_full = may_have_gaps or len(set(Counter(rounds).values())) == 1
    return rounds == sorted(rounds) and len(places) == len(part) and is_full


def _by_gaps(game: GameRows, part: Part, dialogue: Dialogue) -> list[Part]:
    """With no column of rounds, a gap may be all that marks a new game."""
    is_wide = game.header.shape is Shape.WIDE
    rows = sorted({cells.row for cells in part if is_wide or cells.round == 1})
    gaps = [row for before, row in pairwise(rows) if row > before + 1]
    if len(gaps) in (0, len(rows) - 1):  # The whole sheet may be double spaced.
        return [part]
    why, text = Phrase("There is a gap above it."), Phrase("Does a gap begin another game?")
    labels = {
        "same-game": Phrase("The same game goes on"),
        "new-game": Phrase("Another game begins"),
    }
    if dialogue.ask("gaps", Place(game.table, gaps[0]), why, text, labels) == "same-game":
        return [part]
    runs = [list(run) for _, run in groupby(part, key=lambda cells: bisect(gaps, cells.row))]
    return list(map(_renumbered, runs)) if is_wide else runs


def _renumbered(part: Part) -> Part:
    return [each._replace(round=n) for n, own in enumerate(_by_row(part), 1) for each in own]


def _without_sums(game: GameRows, part: Part, dialogue: Dialogue, only_last: bool = False) -> Part:
    """With no column of rounds, nothing marks a row that only adds up the others."""
    if dialogue.options.rows == "rounds" and all(each.group for each in game.header.columns):
        return part
    rows = {
        own[0].row: [tenths(c.values.get("score", "")) or 0 for c in own] for own in _by_row(part)
    }
    *above, last = rows.values() if rows else [[]]
    ends_in_sums = len(above) > 1 and any(last) and last == _added(above) and part[-1].round > 1
    suspects = [] if only_last else list(_rows_like_totals(rows))
    dropped = set()
    for row in suspects + ([part[-1].row] if ends_in_sums else []):
        key = "sums" if ends_in_sums and row == part[-1].row else f"sum:{game.table}{row}"
        why = Phrase("It adds up other rows, or nearly does.")
        labels = {"totals": Phrase("Their totals"), "round": Phrase("Another round")}
        place, text = Place(game.table, row), Phrase("What is this row?")
        if dialogue.ask(key, place, why, text, labels) == "totals":
            dropped.add(row)
    kept = [cells for cells in part if cells.row not in dropped]
    return _renumbered(kept) if dropped and not only_last else kept


def _rows_like_totals(rows: dict[int, list[int]]) -> Iterator[int]:
    """Those that add up the rounds above for most players, or else a first that adds up all."""
    if len(rows) < 3:
        return
    (top, first), *others = rows.items()
    if _mostly_agree(first, _added([scores for _, scores in others])):
        yield top
        return
    sums, count = first, 1
    for row, scores in others:
        if count > 1 and _mostly_agree(scores, sums):
            yield row
        else:
            sums, count = _added([sums, scores]), count + 1


def _mostly_agree(totals: list[int], sums: list[int]) -> bool:
    """People slip in their adding, and zeros agree too easily to count."""
    agreeing = sum(a == b != 0 for a, b in zip(totals, sums, strict=False))
    return agreeing > max(sum(map(bool, totals)) / 2, 1)


def _added(rounds: list[list[int]]) -> list[int]:
    return [sum(column) for column in zip_longest(*rounds, fillvalue=0)]


def _without_sums_of_players(game: GameRows, part: Part, dialogue: Dialogue) -> Part:
    """Among the players there may be a row for `Total`, `Check` or `Average`."""
    first_rows = {cells.player: cells for cells in reversed(part)}
    # A game with so many names is refused for its number of players.
    for name, first in first_rows.items() if len(first_rows) <= MAX_COLUMNS else ():
        is_down = game.header.shape is Shape.DOWN
        if first.values.get("seat") or not (
            is_total(name) or (is_down and headings.is_figure(name))
        ):
            continue
        if is_total(name) and _adds_up(name, part):
            part = [cells for cells in part if cells.player != name]
            continue
        # If the answer is no, its rows are passed over when the file is read again.
        why = Phrase("“%(name)s” could be a player, or something else.", name=name[:40])
        text = Phrase("What is “%(name)s”?", name=name[:40])
        labels = {"no": LEAVE_OUT, "yes": Phrase("A player")}
        dialogue.ask(f"player:{name}", Place(game.table, first.row), why, text, labels)
    return part


def _adds_up(name: str, part: Part) -> bool:
    own: Counter[tuple[int, str]] = Counter()
    others: Counter[tuple[int, str]] = Counter()
    for cells in part:
        for role, value in cells.values.items():
            if value and role in SCORING_FIELDS:
                (own if cells.player == name else others)[cells.round, role] += tenths(value) or 0
    return all(others[key] == value for key, value in own.items())


def _side_by_side(game: GameRows, dialogue: Dialogue) -> list[GameRows]:
    """Two sets of players with a gap between their columns may be two games."""
    spans = sorted(
        (min(o.values()), max(o.values()), name) for name, o in game.header.groups.items()
    )
    gaps = [after - before for (_, before, _), (after, _, _) in pairwise(spans)]
    apart = [at for at in range(1, len(gaps) - 1) if gaps[at] > max(gaps[at - 1], gaps[at + 1], 1)]
    if not apart or "player" in game.header.roles:
        return [game]
    why = Phrase("The columns from “%(name)s” on stand apart.", name=spans[apart[0] + 1][2][:40])
    labels = {
        "same-game": Phrase("The same game goes on"),
        "new-game": Phrase("Another game begins"),
    }
    text = Phrase("Does a gap begin another game?")
    if dialogue.ask("apart", game.place, why, text, labels) == "same-game":
        return [game]
    table_of = {name: bisect(apart, at - 1) for at, (_, _, name) in enumerate(spans)}
    parts = ([c for c in game.cells if table_of.get(c.player) == n] for n in range(len(apart) + 1))
    return [replace(game, cells=part) for part in parts if part]


def _mark_final_totals(games: Sequence[GameRows], dialogue: Dialogue) -> None:
    """With no column of rounds, a game of one row has only its totals."""
    if not games:
        return
    header, rows = games[0].header, dialogue.options.rows
    is_long, has_entries = header.shape is Shape.LONG, header.roles.intersection(COUNTED_ENTRIES)
    has_repeats = (len({identity(c.player) for c in g.cells}) < len(g.cells) for g in games)
    if is_long and (has_entries or rows == "rounds" or any(has_repeats)):
        why = Phrase("No column was found for the rounds.")
        raise wanting_column(header, Place(games[0].table, header.row.number), "round", why)
    if has_entries or rows not in ("", "games"):
        return
    all_cells = [cells for game in games for cells in game.cells]
    if rows or (all(cells.round == 1 for cells in all_cells) and (is_long or games[1:])):
        dialogue.use("rows")
        for game in games:
            game.is_final_totals = True
        dialogue.note(
            Phrase("No rounds are numbered, so the scores were read as games' final totals.")
        )
        return
    is_dated = all(cells.details.get("date") for cells in all_cells)
    if games[1:] and is_dated and {"date", "game_id", "game"} & header.shared.keys() == {"date"}:
        raise rounds_or_games(games[0].place)


def _number_from_one(game: GameRows, last_round: int) -> int:
    """Rounds may be counted from 0, or on from the game before. Returns the last as written."""
    first, last = min(c.round for c in game.cells), max(c.round for c in game.cells)
    opening = (value for c in game.cells if c.round == 0 for value in c.values.values())
    if first == 0 < last and not any(map(tenths, opening)):
        game.cells = [cells for cells in game.cells if cells.round]  # Everyone starts on 0.
    elif first != 1 and first in (0, last_round + 1):
        game.cells = [cells._replace(round=cells.round - first + 1) for cells in game.cells]
    if wrong := next((c for c in game.cells if not 1 <= c.round <= MAX_ROUNDS), None):
        reason = Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
        raise at_row(Place(game.table, wrong.row), reason)
    return last
