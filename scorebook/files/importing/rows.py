"""Going down a table's rows, and telling rounds from totals, headings and the rest."""

import re
from collections.abc import Callable, Iterable, Iterator

from scorebook.files import dates
from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import headings, limits
from scorebook.files.importing.column_roles import Layout
from scorebook.files.importing.find_header import header_at, is_all_words
from scorebook.files.importing.header import Header, Shape
from scorebook.files.importing.headings import GAME_FIELDS, SCORING_FIELDS
from scorebook.files.importing.skipped import Skipped
from scorebook.files.importing.summary import Summary
from scorebook.files.importing.table import Row, Table, at_row, never_calculated
from scorebook.files.importing.unchecked_game import (
    PlayerRound,
    UncheckedGame,
    WrittenTotal,
    identity,
)
from scorebook.files.importing.vocabulary import (
    is_number,
    is_round_label,
    is_total,
    names_a_game,
    number_text,
    round_number,
    words_before_number,
)
from scorebook.rules.games.catalogue import game_named
from scorebook.rules.phrase import Refusal

_TEXT = ("dealer", "adjustment_note", "played_by")
_TYPED = (*_TEXT, "player", "title", "note", "game_name")
_ROWS_TO_JUDGE_BY = 12

Cells = dict[str, str]  # By field.


class RowReader:
    """`layout_for` settles the columns under headings that come further down."""

    def __init__(
        self,
        table: Table,
        layout: Layout,
        layout_for: Callable[[Header], Layout],
        skipped: Skipped,
    ) -> None:
        self._table, self._layout_for, self._skipped = table, layout_for, skipped
        self.games: dict[tuple[int, str], UncheckedGame] = {}  # By section and id.
        self.size = 0  # How many PlayerRounds it holds, and how many headings it has weighed.
        self._section, self._id = 0, ""
        self._said: Cells = {"date": table.name} if dates.is_date(table.name) else {}
        self._details: Cells = {}
        self._last_row = self._round = 0
        self._first_round = 1  # Of a table with rounds across the top.
        self._day = self._name = ""  # Of the game in hand.
        self._starts_again = self._has_totals = False
        self._recent: dict[str, None] = {}  # The identities of the latest players.
        self._summary: Summary | None = None
        self._use(layout)

    def _use(self, layout: Layout) -> None:
        self._layout, shared = layout, layout.shared
        self._detail_columns = {name: shared[name] for name in GAME_FIELDS if name in shared}
        # A place is worked out again, unless it is needed to tell why someone is out.
        skipped = {
            *GAME_FIELDS,
            "round",
            "player",
            "money",
            *([] if "out" in shared else ["place"]),
        }
        if layout.shape is Shape.DOWN:
            skipped |= {"score", "total"}
        common = {name: at for name, at in shared.items() if name not in skipped}
        self._columns = {group: common | own for group, own in (layout.groups or {"": {}}).items()}
        self._fields = {group: tuple(columns) for group, columns in self._columns.items()}
        # A person or a game may be called Total.
        self._typed = {shared[name] for name in _TYPED if name in shared}
        self._label = ""  # Of the latest round.
        self._first_column = layout.header.first_column
        self._skipped.watch(layout.header)

    def read(self) -> Iterator[None]:
        """Yields after each row."""
        for row in self._table:
            try:
                self._take(row)
            except Refusal as refusal:
                if "row" in refusal.values or refusal.code == "too-big":
                    raise
                raise at_row(row.number, refusal, self._table.name) from None
            self._last_row = row.number
            yield

    def _take(self, row: Row) -> None:
        header = self._layout.header
        if row.number <= header.row.number:
            if row.number < (header.top or header.row).number and not self._take_detail(row):
                self._skipped.row_above_header(row)
        elif self._take_detail(row) or self._take_headings(row):
            return
        elif self._summary and not self._resumes_rounds(row):
            self._game.totals += self._summary.totals_in(row)
            self._skipped.summary_row(row)
        elif self._layout.shape is Shape.DOWN:
            self._take_player(row)
        else:
            self._summary = None
            self._take_scores(row)

    def _resumes_rounds(self, row: Row) -> bool:
        """People sum up part way, leave a blank row, and go on with the next round."""
        label = row.get(self._layout.shared.get("round"))
        return row.number > self._last_row + 1 and round_number(label) == self._round + 1

    @property
    def _game(self) -> UncheckedGame:
        key = self._section, self._id
        if key not in self.games:
            if len(self.games) >= limits.MAX_GAMES:
                raise limits.too_many_games()
            self.games[key] = UncheckedGame(self._table.name, self._layout)
        return self.games[key]

    def _take_detail(self, row: Row) -> bool:
        """A line such as `Date: 24 March 2026` speaks of the games below it."""
        is_below = row.number > self._layout.header.row.number
        indent = row.first_filled
        cells = row.cells[min(indent, self._first_column) if is_below else indent :]
        if len(cells) == 1 and names_a_game(cells[0]) and "round" not in self._layout.shared:
            self._starts_again = True
        if not is_below and cells[2:] and _is_date_line(*cells[:2]):
            cells = cells[:2]  # A place or a remark may follow.
        detail = _detail_in(cells)
        if not detail or (is_below and is_number(detail[1]) and 0 in self._typed):
            return False
        self._said = self._said | dict([detail])
        if is_below and detail[0] in ("date", "title", "game", "game_id"):
            self._starts_again, self._summary = True, None
        return True

    def _take_headings(self, row: Row) -> bool:
        """New headings begin another table: more rounds, or a summary of those above."""
        layout = self._layout
        is_repeat = _is_same(row, layout.header.row)
        if is_repeat and not layout.header.top:
            self._summary = None
            is_apart = row.number > self._last_row + 1 or self._has_totals
            self._starts_again = self._starts_again or is_apart or layout.shape is Shape.DOWN
            return True
        corner = row.get(layout.shared.get("player"))
        heads_rounds = layout.shape is Shape.DOWN and (
            not corner or _is_same_text(corner, layout.header.row.get(layout.shared["player"]))
        )
        if not (is_all_words(row) or heads_rounds):
            return False
        self.size += len(row.cells)  # A heading takes as long to weigh as a row does to read.
        rows = [row, *self._table.peek(_ROWS_TO_JUDGE_BY)]
        header = header_at(rows, 0) if len(row.cells) <= limits.MAX_COLUMNS else None
        if not (is_all_words(row) or (header and header.shape is Shape.DOWN)):
            return False  # It is the row of someone called Name.
        if header and header.is_whole and not self._only_sums_up(header):
            new = self._layout_for(header)
            is_apart = row.number > self._last_row + 1 or new.groups.keys() != layout.groups.keys()
            self._starts_again = self._starts_again or is_apart or not new.is_numbered
            self._section += (new.shape, new.is_numbered) != (layout.shape, layout.is_numbered)
            self._summary, self._first_round = None, 1
            if new.shape is layout.shape is Shape.DOWN and self._goes_on(new):
                self._starts_again, self._first_round = False, self._round + 1
            self._use(new)
            return True
        if summary := Summary.headed_by(rows, self._recent):
            self._summary = summary
            self._skipped.summary_row(row)
        return is_repeat or bool(summary)

    def _goes_on(self, new: Layout) -> bool:
        """Rounds across the top that no longer fit the page go on in a table below."""
        first = next(iter(new.groups), "")
        return is_round_label(first) and round_number(first) == self._round + 1 > 1

    def _only_sums_up(self, header: Header) -> bool:
        """A table of another kind about the same players, or one whose rows are not rounds."""
        ours, first = self._layout.header, next(iter(header.below), None)
        if first is None:
            return True
        label = first.cells[0] if header.shape is Shape.WIDE else ""
        is_word = label and not (round_number(label) or is_number(label) or dates.is_date(label))
        if is_word and header.columns[0].role != ours.columns[0].role:
            return True
        names = header.cells_of("player") or [column.group for column in header.columns]
        is_alike = (header.shape, header.roles & SCORING_FIELDS) == (
            ours.shape,
            ours.roles & SCORING_FIELDS,
        )
        is_same_table = set(map(identity, filter(None, names))) <= self._recent.keys()
        return is_same_table and not is_alike and not self._starts_again

    def _take_scores(self, row: Row) -> None:
        label = row.get(self._layout.shared.get("round"))
        players, number = self._players(row), round_number(label) if label else None
        name = row.get(self._layout.shared.get("player"))
        if is_total(label) or self._is_marked_total(row) or self._is_total_row(row, name, label):
            if label.lower() == "final" and _has_entries(players.values()):
                raise _not_a_round(label)  # It could just as well be the last round.
            self._take_totals(row, players)
        elif label and (number is None or self._is_worded_otherwise(label)):
            self._take_other_row(row, label, players)
        elif not label and row.formulas and all(map(_is_sum, row.formulas.values())):
            self._take_totals(row, players)
        else:
            self._check_formulas(row)
            if players:
                self._take_round(row, number, players)
                self._label = label or self._label

    def _is_marked_total(self, row: Row) -> bool:
        """The word may stand before the row's numbers, or after the last column."""
        first = row.first_filled
        is_before = first <= self._first_column and first not in self._typed
        after = row.cells[len(self._layout.header.columns) :]
        is_after = not self._layout.is_numbered and any(map(is_total, after))
        return is_after or (is_before and is_total(row.cells[first]))

    def _is_total_row(self, row: Row, name: str, label: str) -> bool:
        """With no round column, a row headed Total may still turn out to be a player's."""
        is_seated = row.get(self._layout.shared.get("seat"))
        return is_total(name) and not (label or is_seated) and self._layout.is_numbered

    def _is_worded_otherwise(self, label: str) -> bool:
        """Under rounds 1, 2 and 3, the numbers in `After 3` and `Best of 4` are no round's."""
        if label.isdecimal() or not is_round_label(self._label):
            return False
        words = words_before_number(label)
        return not (is_round_label(f"{words} 1") or re.search("round|hand|final", words))

    def _players(self, row: Row) -> dict[str, Cells]:
        """The row's cells for each player. It is empty if the row says nothing about anyone."""
        layout = self._layout
        groups = {group: _values(row, columns) for group, columns in self._columns.items()}
        if layout.shape is Shape.LONG:
            player, values = row.get(layout.shared["player"]), groups[""]
            return {player: values} if player or _has_number(values.values()) else {}
        if not layout.is_numbered and len(row.cells) == 1 and not _has_number(row.cells):
            return {}  # It is a line of text below the sheet.
        is_a_round = any(row.get(layout.shared.get(name)) for name in ("dealer", "counted"))
        own = (row.get(at) for columns in layout.groups.values() for at in columns.values())
        return groups if is_a_round or any(map(number_text, own)) else {}

    def _take_round(self, row: Row, number: int | None, players: dict[str, Cells]) -> None:
        layout = self._layout
        self._read_details(row)
        if not layout.is_numbered:
            is_next = layout.shape is Shape.WIDE and self._game.cells and not self._starts_again
            number = self._game.cells[-1].round + 1 if is_next else 1
        elif number is None and layout.shape is Shape.WIDE:
            if self._round and not _has_entries(players.values()):
                self._take_totals(row, players)
                return
        elif number is None:
            number = self._round or None  # The cell is merged down the round's rows.
        if number is None:
            raise Refusal("round", "The round's number is missing.")
        for player, values in players.items():
            self._add(row, number, player, player if layout.groups else "", values)

    def _take_player(self, row: Row) -> None:
        layout = self._layout
        player = row.get(layout.shared["player"])
        groups = {group: _values(row, columns) for group, columns in self._columns.items()}
        if not is_total(player):
            self._check_formulas(row)
        if not player or not any(_has_number(each.values()) for each in groups.values()):
            self._skipped.row(row)
            return
        self._section += self._starts_again
        self._read_details(row)
        details, id = self._details, self._id
        for number, (group, values) in enumerate(groups.items(), self._first_round):
            if dates.is_date(group):
                self._id, self._details, number = group, details | {"date": group}, 1
                self._game.is_final_totals = True
            self._add(row, number, player, group, values)
        total = number_text(row.get(layout.shared.get("total", layout.shared.get("score"))))
        if total and self._id == id:
            self._game.totals.append(WrittenTotal(row.number, player, total))
        self._details, self._id = details, id

    def _read_details(self, row: Row) -> None:
        if _has_number(row.cells[len(self._layout.header.columns) :]):
            raise Refusal(
                "extra-cells",
                "A number has no heading above it. Give its column one, "
                "or put a number with a decimal comma in quotation marks.",
            )
        self._skipped.look_at(row)
        own = {
            name: row.cells[at]
            for name, at in self._detail_columns.items()
            if at < len(row.cells) and row.cells[at]
        }
        if "note" in own:
            own["note"] = row.with_lines.get(self._detail_columns["note"], own["note"])
        if (details := self._said | own) != self._details:
            self._details = details
            self._id = own.get("game_id") or _numbered(own.get("game", "")) or self._id
            day = dates.without_time(own.get("date", "")) or self._day
            # Further along the row, a title may be only a remark on that round.
            has_title_first = self._layout.shared.get("title") == self._first_column
            name = own.get("title" if has_title_first else "game", "").lower() or self._name
            if (day, name) != (self._day, self._name) and not self._layout.is_numbered:
                self._starts_again = True
            self._day, self._name = day, name

    def _add(self, row: Row, number: int, player: str, group: str, values: Cells) -> None:
        packed = "\t".join(values.values())
        cells = PlayerRound(row.number, number, player, self._fields[group], packed, self._details)
        self._game.cells.append(cells)
        self._round, self.size = number, self.size + 1
        self._starts_again = self._has_totals = False
        self._recent[identity(player)] = None
        if len(self._recent) > limits.MAX_COLUMNS:
            del self._recent[next(iter(self._recent))]

    def _take_totals(self, row: Row, players: dict[str, Cells]) -> None:
        self._has_totals = True
        self._skipped.totals_row(row)
        for player, values in players.items():
            if player and (value := values.get("total") or values.get("score")):
                self._game.totals.append(WrittenTotal(row.number, player, value))

    def _take_other_row(self, row: Row, label: str, players: dict[str, Cells]) -> None:
        """A row that is not a round: a remark, something worked out below, or a mistake."""
        if headings.field(row.cells[0]) in ("place", "money"):
            return
        filled = [name for name, values in players.items() if _has_number(values.values())]
        is_long_round = self._layout.shape is Shape.LONG and any(
            name and (identity(name) in self._recent or not self._recent) for name in filled
        )
        is_new_header = headings.field(label) == "round" and len(row.cells) > 2
        if is_new_header or (not self._has_totals and (len(filled) > 1 or is_long_round)):
            raise _not_a_round(label)
        self._skipped.row(row)

    def _check_formulas(self, row: Row) -> None:
        """A formula with no value matters unless the rules can work its cell out again."""
        if not row.formulas:
            return
        columns, roles = self._layout.header.columns, self._layout.header.roles
        spare = {"place", "money", "ignore"}
        if roles.intersection(ENTRY_COLUMNS):
            spare |= {"score", "total"}
        elif "score" in roles:
            spare.add("total")
        for at in row.formulas:
            if at < len(columns) and (columns[at].role or "ignore") not in spare:
                raise never_calculated(row, at)


def _detail_in(cells: list[str]) -> tuple[str, str] | None:
    if len(cells) > 2:
        return None
    label, value = cells[0], "".join(cells[1:])
    if label == "game_name":
        return label, value
    if value and (name := headings.exact_field(label) or headings.field(label)) in GAME_FIELDS:
        return name or "", value
    # From one cell only a date or a known game is taken, since “Game: …” is often just a title.
    label, _, value = label.partition(":")
    name, value = headings.field(label), value.strip()
    if value and (label.strip().lower() == "date" or _is_date_line(label, value)):
        return "date", value
    if name == "game" and game_named(value):
        return "game", value
    is_bare_date = len(cells) == 1 and len(cells[0]) < 40 and dates.is_date(cells[0])
    return ("date", cells[0]) if is_bare_date else None


def _is_date_line(label: str, value: str) -> bool:
    return headings.field(label) == "date" and dates.is_date(value)


def _not_a_round(label: str) -> Refusal:
    return Refusal("round", "“%(value)s” is not a round's number.", value=label[:40])


def _is_same(row: Row, other: Row) -> bool:
    return len(row.cells) == len(other.cells) and all(map(_is_same_text, row.cells, other.cells))


def _is_same_text(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _is_sum(formula: str) -> bool:
    """A formula that is shared with the cell beside it has no text of its own."""
    return bool(re.match(r"(?i)sum\(|$", formula))


def _has_entries(players: Iterable[Cells]) -> bool:
    return any(values.get(name) for values in players for name in ENTRY_COLUMNS)


def _values(row: Row, columns: dict[str, int]) -> Cells:
    cells, width = row.cells, len(row.cells)
    found = dict.fromkeys(columns, "")
    for name, at in columns.items():
        if at < width and (cell := cells[at]):
            found[name] = cell if name in _TEXT else number_text(cell)
    return found


def _has_number(cells: Iterable[str]) -> bool:
    return any(map(is_number, cells))


def _numbered(game: str) -> str:
    """A `game` column may count the games instead of naming their kind."""
    return game if any(char.isdigit() for char in game) else ""
