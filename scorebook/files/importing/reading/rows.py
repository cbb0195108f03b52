"""Going down a table's rows, and telling rounds from totals, headings and the rest."""

import re
from collections.abc import Callable, Iterable

from scorebook.files import dates
from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import limits
from scorebook.files.importing.cells.table import Place, Row, Table, at_row, never_calculated
from scorebook.files.importing.questions import LEAVE_OUT, Dialogue
from scorebook.files.importing.reading import headings
from scorebook.files.importing.reading.find_header import header_at, is_whole
from scorebook.files.importing.reading.headings import GAME_FIELDS, SCORING_FIELDS
from scorebook.files.importing.reading.model import (
    IGNORE,
    Cells,
    GameRows,
    Header,
    PlayerRound,
    Shape,
    Total,
    identity,
)
from scorebook.files.importing.reading.vocabulary import (
    detail_in,
    is_meant_as_number,
    is_number,
    is_round_label,
    is_total,
    names_a_game,
    number_text,
    round_number,
    says_running,
    words_before_number,
)
from scorebook.rules.phrase import Phrase, Refusal

_TEXT = ("dealer", "adjustment_note", "played_by", "player")
_DETAILS = (*GAME_FIELDS, "stake")
_ROWS_TO_JUDGE_BY = 12
# A stake, or a date with no year.
_UNREAD_DETAIL = re.compile(
    r"(?i)^stake\W+\S|^\d\d? (jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)"
)


def ask_about_row(
    dialogue: Dialogue, place: Place, label: str, why: Phrase, may_be_a_round: bool = True
) -> str:
    """One answer holds for every row with this label."""
    labels = {"skip": LEAVE_OUT} | ({"round": Phrase("Another round")} if may_be_a_round else {})
    return dialogue.ask(_row_key(label), place, why, Phrase("What is this row?"), labels)


def _row_key(label: str) -> str:
    return f"row:{label[:40] or 'unnumbered'}"


class RowReader:
    """`settle` is given the headers that come further down."""

    def __init__(
        self, table: Table, header: Header, settle: Callable[[Header], None], dialogue: Dialogue
    ) -> None:
        self._table, self._settle, self._dialogue = table, settle, dialogue
        self.games: dict[tuple[int, str], GameRows] = {}  # By section and id.
        self.size = 0  # How many players' rounds, totals and later headings it has met.
        self._section, self._id = 0, ""
        self._said: Cells = {"date": table.name} if dates.is_date(table.name) else {}
        self._details: Cells = {}
        self._last_row = self._round = 0
        self._inserted = 0  # How many rounds with no number the game has had.
        self._first_round = 1  # Of a table with rounds across the top.
        self._day = self._name = ""  # Of the game in hand.
        self._starts_again = self._has_totals = False
        self._says_running = says_running(table.name)
        self._recent: dict[str, None] = {}  # The identities of the latest players.
        self._summary = ""  # The first heading of the summary that the rows are in, if they are.
        self._above: list[Total] = []
        self._use(header)

    def _use(self, header: Header) -> None:
        self._header, shared = header, header.shared
        self._detail_columns = {name: shared[name] for name in _DETAILS if name in shared}
        # A place is worked out again, unless it is needed to tell why someone is out.
        # Only our own files' places say anything that their scores do not.
        has_places = "out" in shared or ("game_id" in shared and "round" not in shared)
        skipped = {*_DETAILS, "round", "player", "money", "" if has_places else "place"}
        if header.shape is Shape.DOWN:
            skipped |= {"score", "total"}
        common = {name: at for name, at in shared.items() if name not in skipped}
        self._columns = {group: common | own for group, own in (header.groups or {"": {}}).items()}
        self._roles = {group: tuple(columns) for group, columns in self._columns.items()}
        # A person or a game may be called Total.
        typed = (*_TEXT, "title", "note", "game_name")
        self._typed = {shared[name] for name in typed if name in shared}
        self._label = ""  # Of the latest round.

    def take(self, row: Row) -> None:
        try:
            if not (row.is_hidden and self._is_skipped_as_hidden(row)):
                self._take(row)
        except Refusal as refusal:
            raise at_row(self._place(row), refusal) from None
        self._last_row = row.number

    def _place(self, row: Row) -> Place:
        return Place(self._table.name, row.number)

    def _is_skipped_as_hidden(self, row: Row) -> bool:
        if row.number <= self._header.row.number or not _has_number(row.cells):
            return False
        why = Phrase("This row is hidden: %(cells)s.", cells=str(row))
        labels = {"read": Phrase("Read them"), "skip": Phrase("Leave them out")}
        text = Phrase("What should be done with hidden rows?")
        return self._dialogue.ask("hidden-rows", self._place(row), why, text, labels) == "skip"

    def _take(self, row: Row) -> None:
        header = self._header
        if row.number <= header.row.number or len(row.cells) == 1:
            self._says_running = self._says_running or says_running(" ".join(row.cells))
        if row.number <= header.row.number:
            is_above = row.number < (header.top or header.row).number and not self._take_detail(row)
            if is_above and sum(map(is_meant_as_number, row.cells)) > 1:
                self._above += _figures(row, self._above[0].label if self._above else str(row))
        elif self._take_detail(row) or self._take_headings(row):
            return
        elif self._summary and not self._resumes_rounds(row):
            self._add_totals(_figures(row, self._summary))
        elif header.shape is Shape.DOWN:
            self._take_player(row)
        else:
            self._summary = ""
            self._take_scores(row)

    def _resumes_rounds(self, row: Row) -> bool:
        """People sum up part way, leave a blank row, and go on with the next round."""
        label = row.get(self._header.shared.get("round"))
        return row.number > self._last_row + 1 and round_number(label) == self._round + 1

    @property
    def _game(self) -> GameRows:
        key = self._section, self._id
        if key not in self.games:
            if len(self.games) >= limits.MAX_GAMES:
                raise limits.too_many_games()
            self.games[key] = GameRows(self._table.name, self._header, totals=self._above)
            self._above = []
        return self.games[key]

    def _take_detail(self, row: Row) -> bool:
        """A line such as `Date: 24 March 2026` speaks of the games below it."""
        is_below, indent = row.number > self._header.row.number, row.first_filled
        cells = row.cells[min(indent, self._header.first_column) if is_below else indent :]
        if len(cells) == 1 and names_a_game(cells[0]) and "round" not in self._header.shared:
            self._starts_again = True
        is_date_line = cells[2:] and headings.field(cells[0]) == "date" and dates.is_date(cells[1])
        if is_date_line and not (is_below and _has_number(cells[2:])):
            cells = cells[:2]  # A place or a remark may follow.
        detail = detail_in(cells) if len(cells) <= 2 else None
        if not detail and len(cells) <= 2 and _UNREAD_DETAIL.search(" ".join(cells)):
            text = Phrase("This line was not read: %(cells)s.", cells=str(row))
            self._dialogue.note(text, self._place(row))
        if not detail or (is_below and is_number(detail[1]) and 0 in self._typed):
            return False
        self._said = self._said | self._in_our_calendar(dict([detail]))
        if is_below and detail[0] in ("date", "title", "game", "game_id"):
            self._starts_again, self._summary = True, ""
        return True

    def _in_our_calendar(self, details: Cells) -> Cells:
        if self._table.counts_days_from_1904 and "date" in details:
            details["date"] = dates.from_1904(details["date"])
        return details

    def _take_headings(self, row: Row) -> bool:
        """New headings begin another table: more rounds, or a summary of those above."""
        header, is_apart = self._header, row.number > self._last_row + 1
        is_repeat = len(row.cells) == len(header.row.cells) and all(
            map(_is_same_text, row.cells, header.row.cells)
        )
        if is_repeat and not header.top:
            self._summary = ""
            self._starts_again |= is_apart or self._has_totals or header.shape is Shape.DOWN
            return True
        is_words = not _has_number(row.cells) and sum(map(bool, map(number_text, row.cells))) > 1
        corner, our_corner = (each.get(header.shared.get("player")) for each in (row, header.row))
        heads_rounds = header.shape is Shape.DOWN and (
            not corner or _is_same_text(corner, our_corner)
        )
        if not (is_words or heads_rounds):
            return False
        self.size += len(row.cells)  # A heading takes as long to weigh as a row does to read.
        rows = [row, *self._table.peek(_ROWS_TO_JUDGE_BY)]
        new = (
            header_at(rows, self._dialogue.options)
            if len(row.cells) <= limits.MAX_COLUMNS
            else None
        )
        if not (is_words or (new and new.shape is Shape.DOWN)):
            return False  # It is the row of someone called Name.
        if new and is_whole(new) and not self._only_sums_up(new):
            self._settle(new)
            self._begin_table(new, is_apart)
            return True
        if self._heads_a_summary(rows):
            self._summary = str(row)
        return is_repeat or self._summary == str(row)

    def _begin_table(self, new: Header, is_apart: bool) -> None:
        old, first = self._header, next(iter(new.groups), "")
        self._starts_again |= is_apart or new.groups.keys() != old.groups.keys()
        self._starts_again |= not new.is_numbered
        self._section += (new.shape, new.is_numbered) != (old.shape, old.is_numbered)
        self._summary, self._first_round = "", 1
        # Rounds across the top that no longer fit the page go on in a table below.
        goes_on = is_round_label(first) and round_number(first) == self._round + 1 > 1
        if new.shape is old.shape is Shape.DOWN and goes_on:
            self._starts_again, self._first_round = False, self._round + 1
        self._use(new)

    def _only_sums_up(self, new: Header) -> bool:
        """A table of another kind about the same players, or one whose rows are not rounds."""
        old = self._header
        if not new.below:
            return True
        label = new.below[0].cells[0] if new.shape is Shape.WIDE else ""
        is_word = label and not (round_number(label) or is_number(label) or dates.is_date(label))
        if is_word and new.columns[0].role != old.columns[0].role:
            return True
        names = new.cells(new.index_of("player")) or [column.group for column in new.columns]
        has_same_players = set(map(identity, filter(None, names))) <= self._recent.keys()
        is_alike = new.shape is old.shape and not (new.roles ^ old.roles) & SCORING_FIELDS
        return has_same_players and not is_alike and not self._starts_again

    def _heads_a_summary(self, rows: list[Row]) -> bool:
        """The players stand across the top of it, or down its side."""
        cells = rows[0].cells
        under = next((row.cells for row in rows[1:] if any(map(number_text, row.cells))), [])
        names = {identity((headings.name_and_field(cell, True) or [cell])[0]) for cell in cells}
        if len(names & self._recent.keys()) > 1:
            return bool(re.search(r"\d", "".join(under)))
        is_headed = {"player", "score", "total", "place"}.intersection(map(headings.field, cells))
        return bool(is_headed) and any(identity(cell) in self._recent for cell in under)

    def _take_scores(self, row: Row) -> None:
        header, players = self._header, self._players(row)
        label = row.get(header.shared.get("round"))
        number = round_number(label) if label and not self._is_worded_otherwise(label) else None
        has_entries = number is None and _has_entries(players.values())
        is_unnumbered = header.is_numbered and header.shape is Shape.WIDE and not label
        if number is None and self._dialogue.answer(_row_key(label), "round"):
            is_next = label != self._label or header.shape is Shape.WIDE
            self._inserted += is_next
            number = self._round + is_next
        elif self._is_total_row(row, label) and not (label.lower() == "final" and has_entries):
            return self._take_totals(row, label or "Total", players)
        elif is_unnumbered and self._round and players and not has_entries:
            return self._take_totals(row, "", players)
        elif number is None and (label or is_unnumbered):
            return self._take_other_row(row, label)
        elif number is not None:
            if number + self._inserted < self._round:
                self._inserted = 0  # The rounds start again.
            number += self._inserted
        self._check_formulas(row)
        if players:
            self._take_round(row, number, players)
            self._label = label or self._label

    def _is_total_row(self, row: Row, label: str) -> bool:
        """The word may stand before the row's numbers, in place of a name, or after the last."""
        header, first = self._header, row.first_filled
        is_before = first <= header.first_column and first not in self._typed
        if is_total(label) or (is_before and is_total(row.cells[first])):
            return True
        if not label and row.formulas and all(map(_is_sum, row.formulas.values())):
            return True
        if not header.is_numbered:
            return any(map(is_total, row.cells[len(header.columns) :]))
        is_seated = row.get(header.shared.get("seat"))
        return not (label or is_seated) and is_total(row.get(header.shared.get("player")))

    def _is_worded_otherwise(self, label: str) -> bool:
        """Under rounds 1, 2 and 3, the numbers in `After 3` and `Best of 4` are no round's."""
        if label.isdecimal() or not is_round_label(self._label):
            return False
        words = words_before_number(label)
        return not (is_round_label(f"{words} 1") or re.search("round|hand|final", words))

    def _players(self, row: Row) -> dict[str, Cells]:
        """The row's cells for each group. It is empty if the row says nothing about anyone."""
        header = self._header
        groups = {group: _values(row, columns) for group, columns in self._columns.items()}
        if header.shape is Shape.LONG:
            return groups if self._name_in(row, "") or _has_number(groups[""].values()) else {}
        if not header.is_numbered and len(row.cells) == 1 and not _has_number(row.cells):
            return {}  # It is a line of text below the sheet.
        is_a_round = any(row.get(header.shared.get(name)) for name in ("dealer", "counted"))
        own = (row.get(at) for columns in header.groups.values() for at in columns.values())
        return groups if is_a_round or any(map(number_text, own)) else {}

    def _name_in(self, row: Row, group: str) -> str:
        """Whose cells these are."""
        header = self._header
        if header.shape is Shape.WIDE and "player" not in header.groups[group]:
            return group
        columns = header.groups[group] if header.shape is Shape.WIDE else header.shared
        return row.get(columns["player"])

    def _take_round(self, row: Row, number: int | None, players: dict[str, Cells]) -> None:
        header = self._header
        self._read_details(row)
        if not header.is_numbered:
            is_next = header.shape is Shape.WIDE and self._game.cells and not self._starts_again
            number = self._game.cells[-1].round + 1 if is_next else 1
        elif number is None:
            number = self._round or None  # The cell is merged down the round's rows.
        if number is None:
            raise Refusal("round", "The round's number is missing.")
        for group, values in players.items():
            if self._name_in(row, group) or any(values.values()):  # A seat may be empty.
                self._add(row, number, group, values)

    def _take_player(self, row: Row) -> None:
        header, player = self._header, self._name_in(row, "")
        groups = {group: _values(row, columns) for group, columns in self._columns.items()}
        if not is_total(player):
            self._check_formulas(row)
        if not player or not any(_has_number(each.values()) for each in groups.values()):
            if player and any(map(number_text, row.cells[header.shared["player"] + 1 :])):
                text = Phrase("This line was not read: %(cells)s.", cells=str(row))
                self._dialogue.note(text, self._place(row))
            return self._take_other_row(row, player)
        self._section += self._starts_again
        self._read_details(row)
        details, id = self._details, self._id
        are_games = self._dialogue.answer("columns", "games")
        for number, (group, values) in enumerate(groups.items(), self._first_round):
            if are_games or dates.is_date(group):
                self._id, number = group, 1
                self._details = details | ({"date": group} if dates.is_date(group) else {})
                self._game.is_final_totals = True
            self._add(row, number, group, values)
        total = number_text(row.get(header.shared.get("total", header.shared.get("score"))))
        if total and self._id == id:
            self._add_totals([Total(row.number, "Total", player, total)])
        self._details, self._id = details, id

    def _read_details(self, row: Row) -> None:
        if _has_number(row.cells[len(self._header.columns) :]):
            raise Refusal(
                "extra-cells",
                "A number has no heading above it. Give its column one, "
                "or put a number with a decimal comma in quotation marks.",
            )
        own = {name: cell for name, at in self._detail_columns.items() if (cell := row.get(at))}
        if "note" in own:
            own["note"] = row.with_lines.get(self._detail_columns["note"], own["note"])
        if (details := self._said | self._in_our_calendar(own)) == self._details:
            return
        # A `game` column may count the games instead of naming their kind.
        count = own["game"] if re.search(r"\d", own.get("game", "")) else ""
        self._details, self._id = details, own.get("game_id") or count or self._id
        day = dates.without_time(own.get("date", "")) or self._day
        # Further along the row, a title may be only a remark on that round.
        has_title_first = self._header.shared.get("title") == self._header.first_column
        name = own.get("title" if has_title_first else "game", "").lower() or self._name
        if (day, name) != (self._day, self._name) and not self._header.is_numbered:
            self._starts_again = True
        self._day, self._name = day, name

    def _add(self, row: Row, number: int, group: str, values: Cells) -> None:
        player, game, packed = self._name_in(row, group), self._game, "\t".join(values.values())
        if self._dialogue.answer(f"player:{player}", "no"):
            return
        roles = self._roles[group]
        game.cells.append(PlayerRound(row.number, number, player, roles, packed, self._details))
        game.title_says_running = self._says_running
        self._round, self.size = number, self.size + 1
        self._starts_again = self._has_totals = False
        self._recent[identity(player)] = None
        if len(self._recent) > limits.MAX_COLUMNS:
            del self._recent[next(iter(self._recent))]

    def _take_totals(self, row: Row, label: str, players: dict[str, Cells]) -> None:
        self._has_totals = True
        for group, values in players.items():
            player, value = self._name_in(row, group), values.get("total") or values.get("score")
            if player and value:
                self._add_totals([Total(row.number, label, player, value)])

    def _add_totals(self, totals: list[Total]) -> None:
        self._game.totals += totals
        self.size += len(totals)

    def _take_other_row(self, row: Row, label: str) -> None:
        """A remark and a row of places do no harm, but other numbers could be a round."""
        is_worked_out = headings.field(row.cells[0]) in ("place", "money")
        if label and headings.field(label) == "round" and len(row.cells) > 2:
            raise Refusal("round", "“%(value)s” is not a round's number.", value=label[:40])
        if any(map(is_meant_as_number, row.cells)) and not is_worked_out:
            why = Phrase("It has numbers, but no round’s number: %(cells)s.", cells=str(row))
            may_be_a_round = self._header.shape is not Shape.DOWN
            ask_about_row(self._dialogue, self._place(row), label, why, may_be_a_round)

    def _check_formulas(self, row: Row) -> None:
        """A formula with no value matters unless the rules can work its cell out again."""
        for at in row.formulas:
            columns, roles = self._header.columns, self._header.roles
            spare = {None, "place", "money", IGNORE, "total" if "score" in roles else None}
            if roles.intersection(ENTRY_COLUMNS):
                spare |= {"score", "total"}
            if at < len(columns) and columns[at].role not in spare:
                raise never_calculated(row, at)


def _figures(row: Row, label: str) -> list[Total]:
    return [Total(row.number, label, "", cell) for cell in row.cells if is_meant_as_number(cell)]


def _is_same_text(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _is_sum(formula: str) -> bool:
    """A formula that is shared with the cell beside it has no text of its own."""
    return bool(re.match(r"(?i)sum\(|$", formula))


def _has_entries(players: Iterable[Cells]) -> bool:
    return any(values.get(name) for values in players for name in ENTRY_COLUMNS)


def _has_number(cells: Iterable[str]) -> bool:
    return any(map(is_number, cells))


def _values(row: Row, columns: dict[str, int]) -> Cells:
    cells, width = row.cells, len(row.cells)
    found = dict.fromkeys(columns, "")
    for name, at in columns.items():
        if at < width and (cell := cells[at]):
            found[name] = cell if name in _TEXT else number_text(cell)
    return found
