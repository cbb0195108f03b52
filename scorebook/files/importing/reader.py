"""Reading a file of scores. The command line and the import page both use this."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from scorebook.files import dates
from scorebook.files.importing import step1_read_cells
from scorebook.files.importing.options import Choices
from scorebook.files.importing.step2_find_columns import HEADER_WITHIN, find_layout
from scorebook.files.importing.step3_split_games import Sorter, Written, identity
from scorebook.files.importing.step4_seat_players import Arranged
from scorebook.files.importing.step5_score_game import rebuild, stated_rules
from scorebook.files.importing.step6_check_scores import audit
from scorebook.files.importing.vocabulary import ENTRIES, yes_or_no
from scorebook.rules.games.base import Game
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.ids import game_uid, is_game_uid
from scorebook.rules.names import MAX_NOTE, MAX_TITLE, tidy
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet

_PROGRESS_ROWS = 2000


class Subject(NamedTuple):
    """The first game of the kind that the chosen rules apply to."""

    game: Game
    players: int
    rules: Mapping[str, str]  # as the file states them


class Reading:
    """`scan` the file, then take its `cards`. Either may raise a Refusal that names the row."""

    def __init__(self, data: bytes, choices: Choices) -> None:
        self._data, self.choices = data, choices
        self._lossy = not (choices.encoding or step1_read_cells.is_unicode(data))
        self._games: list[Written] = []
        self.notes: list[Phrase] = []
        self.subject: Subject | None = None

    def __len__(self) -> int:
        return len(self._games)

    def scan(self) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        rows = size = 0
        for table in step1_read_cells.tables(self._data, self.choices.encoding, self.notes):
            start = list(islice(table.rows, HEADER_WITHIN))
            layout = find_layout(start)
            if layout is None:
                if start and table.name:
                    skipped = Phrase("The worksheet “%(name)s” has no scores and was left out.")
                    self.notes.append(skipped.given(name=table.name))
                continue
            if layout.unknown:
                unknown = ", ".join(layout.unknown[:10])
                self.notes.append(Phrase("These columns were left out: %(names)s.", names=unknown))
            sorter = Sorter(table.name, layout)
            for row in chain(start, table.rows):
                if row.number > layout.header.number:
                    sorter.take(row)
                # A short row under many names holds more than its cells suggest.
                if size + sorter.size > step1_read_cells.MAX_ROWS:
                    raise step1_read_cells.too_many()
                if (rows := rows + 1) % _PROGRESS_ROWS == 0:
                    yield rows
            self._games += sorter.games()
            size += sorter.size
        self._data = b""
        if not self._games:
            raise Refusal(
                "no-scores",
                "No scores were found. A sheet needs a row of headings, such as “round, player, "
                "call, tricks” or the players' names, with the rounds below it.",
            )

    def cards(self) -> Iterator[Scorecard]:
        """The games, checked one by one. The date is empty where nobody gave one."""
        written_dates = (
            (each.preamble | each.cells[0].label).get("date", "") for each in self._games
        )
        order = self.choices.date_order or dates.order_of(written_dates)
        chosen = find_game(self.choices.game) if self.choices.game else None
        date = self.choices.date and dates.read_date(self.choices.date, self.choices.date_order)
        uids: set[str] = set()
        for written in self._games:
            arranged = Arranged(written, self._lossy)
            with arranged.naming_rows():
                game = _kind(arranged, chosen)
                if self.subject is None and chosen in (None, game):
                    self.subject = Subject(
                        game, len(arranged.players), stated_rules(game, arranged)
                    )
                choices = self.choices
                if not self.subject or game is not self.subject.game:
                    choices = replace(choices, preset=None, rules={})
                sheet = rebuild(game, arranged, choices)
                audit(sheet, arranged, choices.scores)
                label = arranged.label
                own_date = label.get("date", "")
                card = Scorecard(
                    _uid(arranged, sheet, uids),
                    date or (own_date and dates.read_date(own_date, order)),
                    tidy(label.get("title", ""), MAX_TITLE),
                    tidy(label.get("note", ""), MAX_NOTE),
                    sheet,
                )
            yield card
        if chosen and self.subject is None:
            raise Refusal("other-game", "The file holds no game of %(game)s.", game=chosen.title)


def read(data: bytes, choices: Choices | None = None) -> list[Scorecard]:
    reading = Reading(data, choices or Choices())
    for _ in reading.scan():
        pass
    return list(reading.cards())


def _kind(arranged: Arranged, chosen: Game | None) -> Game:
    named = arranged.label.get("game", "")
    if named and not any(char.isdigit() for char in named):
        return find_game(named)
    if chosen:
        return chosen
    filled = {
        name
        for cells in arranged.written.cells
        for name, value in cells.values.items()
        if value and name in ENTRIES and yes_or_no(value) != "no"
    }
    fitting = (game for game in GAMES.values() if filled <= {each.name for each in game.entries})
    return next(fitting, DEFAULT)


def _uid(arranged: Arranged, sheet: Sheet, taken: set[str]) -> str:
    """Our own id, or one made from what the file says, so that a second import is recognised."""
    label, record = arranged.label, sheet.record
    uid = label.get("game_id", "").lower()
    if not is_game_uid(uid):
        date = label.get("date", "")
        with suppress(Refusal):
            date = date and dates.read_date(date)
        people = [identity(player) for player in record.players]
        rounds = [
            dict(zip(people, to_rows(record.game, len(people), round), strict=True))
            for round in record.rounds
            if round.started
        ]
        uid = game_uid(json.dumps([uid, date, sorted(people), rounds], sort_keys=True))
    while uid in taken:  # two games of one file that happen to be alike are still two games
        uid = game_uid(f"{uid} {len(taken)}")
    taken.add(uid)
    return uid
