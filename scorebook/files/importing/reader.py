"""Reading a file of scores. The command line and the import page both use this."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from scorebook.files import dates, payments
from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import step1_read_cells
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.step1_read_cells import Row
from scorebook.files.importing.step2_find_columns import HEADER_WITHIN, find_layout
from scorebook.files.importing.step3_split_games import GameSplitter, WrittenGame, identity
from scorebook.files.importing.step4_seat_players import SeatedGame
from scorebook.files.importing.step5_score_game import score_game, stated_rules
from scorebook.files.importing.step6_check_scores import check_scores
from scorebook.files.importing.vocabulary import yes_or_no
from scorebook.rules.games.base import Game
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.ids import game_uid, is_game_uid
from scorebook.rules.money import PaymentRecord
from scorebook.rules.names import MAX_NOTE, MAX_TITLE, clean_text
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet

_PROGRESS_ROWS = 2000


class RulesSubject(NamedTuple):
    """The first game of the kind that the chosen rules apply to."""

    game: Game
    players: int
    rules: Mapping[str, str]  # As the file states them.


class FileReader:
    """`scan` the file, then take its `cards`. Either may raise a Refusal that names the row."""

    def __init__(self, data: bytes, options: ImportOptions) -> None:
        self._data, self.options = data, options
        self._lossy = not (options.encoding or step1_read_cells.is_unicode(data))
        self._games: list[WrittenGame] = []
        self.payments: list[PaymentRecord] = []
        self.notes: list[Phrase] = []
        self.subject: RulesSubject | None = None

    def __len__(self) -> int:
        return len(self._games)

    def scan(self) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        rows = size = 0
        is_our_export = has_payments = False
        for table in step1_read_cells.tables(self._data, self.options.encoding, self.notes):
            start = list(islice(table.rows, HEADER_WITHIN))
            if header := payments.find_header(start):
                has_payments = True
                self._read_payments(table.name, header, [*start, *table.rows])
                continue
            layout = find_layout(start)
            if layout is None:
                if start and table.name:
                    skipped = Phrase("The worksheet “%(name)s” has no scores and was left out.")
                    self.notes.append(skipped.with_values(name=table.name))
                continue
            is_our_export = is_our_export or {"game_id", "status"} <= layout.shared.keys()
            if layout.unknown:
                unknown = ", ".join(layout.unknown[:10])
                self.notes.append(Phrase("These columns were left out: %(names)s.", names=unknown))
            splitter = GameSplitter(table.name, layout)
            for row in chain(start, table.rows):
                if row.number > layout.header.number:
                    splitter.take(row)
                # A short row under many names holds more than its cells suggest.
                if size + splitter.size > step1_read_cells.MAX_ROWS:
                    raise step1_read_cells.too_many()
                if (rows := rows + 1) % _PROGRESS_ROWS == 0:
                    yield rows
            self._games += splitter.games()
            size += splitter.size
        self._data = b""
        # The export of a book with no games is a header alone.
        if not (self._games or has_payments or (is_our_export and rows == 1)):
            raise Refusal(
                "no-scores",
                "No scores were found. A sheet needs a row of headings, such as “round, player, "
                "call, tricks” or the players' names, with the rounds below it.",
            )

    def _read_payments(self, table: str, header: Row, rows: list[Row]) -> None:
        below = [row for row in rows if row.number > header.number]
        self.payments += payments.read_payments(table, header, below, self.options.date_order)
        if unknown := ", ".join(payments.unknown_columns(header)[:10]):
            self.notes.append(Phrase("These columns were left out: %(names)s.", names=unknown))

    def cards(self) -> Iterator[Scorecard]:
        """The games, checked one by one. The date is empty where nobody gave one."""
        written_dates = (
            (each.preamble | each.cells[0].details).get("date", "") for each in self._games
        )
        order = self.options.date_order or dates.order_of(written_dates)
        chosen = find_game(self.options.game) if self.options.game else None
        date = self.options.date and dates.read_date(self.options.date, self.options.date_order)
        uids: set[str] = set()
        for written in self._games:
            seated = SeatedGame(written, self._lossy)
            with seated.row_in_refusals():
                sheet = self._score(seated, chosen)
                own_date = seated.details.get("date", "")
                card = Scorecard(
                    uid=_uid(seated, sheet, uids),
                    date=date or (own_date and dates.read_date(own_date, order)),
                    title=clean_text(seated.details.get("title", ""), MAX_TITLE),
                    note=clean_text(seated.details.get("note", ""), MAX_NOTE),
                    sheet=sheet,
                )
            yield card
        if chosen and self.subject is None:
            raise Refusal("other-game", "The file holds no game of %(game)s.", game=chosen.title)

    def _score(self, seated: SeatedGame, chosen: Game | None) -> Sheet:
        game, options = _which_game(seated, chosen), self.options
        if self.subject is None and chosen in (None, game):
            self.subject = RulesSubject(game, seated.first_table_size, stated_rules(game, seated))
        if self.subject is None or game is not self.subject.game:
            options = replace(options, preset=None, rules={})
        sheet = score_game(game, seated, options)
        check_scores(sheet, seated, options.scores)
        return sheet


def read(data: bytes, options: ImportOptions | None = None) -> list[Scorecard]:
    reading = FileReader(data, options or ImportOptions())
    for _ in reading.scan():
        pass
    return list(reading.cards())


def _which_game(seated: SeatedGame, chosen: Game | None) -> Game:
    named = seated.details.get("game", "")
    if named and not any(char.isdigit() for char in named):
        return find_game(named)
    if chosen:
        return chosen
    filled = {
        name
        for cells in seated.written.cells
        for name, value in cells.values.items()
        if value and name in ENTRY_COLUMNS and yes_or_no(value) != "no"
    }
    fitting = (game for game in GAMES.values() if filled <= {each.name for each in game.entries})
    return next(fitting, DEFAULT)


def _uid(seated: SeatedGame, sheet: Sheet, taken: set[str]) -> str:
    """Our own id, or one made from what the file says, so that a second import is recognised."""
    details, record = seated.details, sheet.record
    uid = details.get("game_id", "").lower()
    if not is_game_uid(uid):
        date = details.get("date", "")
        with suppress(Refusal):
            date = date and dates.read_date(date)
        people = [identity(player) for player in record.players]
        rounds = [
            dict(zip(people, to_rows(record.game, len(people), round), strict=True))
            for round in record.rounds
            if round.started
        ]
        uid = game_uid(json.dumps([uid, date, sorted(people), rounds], sort_keys=True))
    while uid in taken:  # Two games in one file that happen to be alike are still two games.
        uid = game_uid(f"{uid} {len(taken)}")
    taken.add(uid)
    return uid
