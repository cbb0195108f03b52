"""Reading a file of scores. The command line and the import page both use this."""

import json
from codecs import BOM_UTF8
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from scorebook.files import dates
from scorebook.files.importing import cells
from scorebook.files.importing.cells.table import Place, at_row
from scorebook.files.importing.games.build import build_game
from scorebook.files.importing.games.check import Checker
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.questions import Dialogue, Question, choice
from scorebook.files.importing.reading.final_totals import FinalTotals
from scorebook.files.importing.reading.model import GameReading, GameRows, identity
from scorebook.files.importing.reading.names import people_meant
from scorebook.files.importing.reading.rules import game_name, stated_rules, table_rules
from scorebook.files.importing.reading.scores import settle_scores, which_game
from scorebook.files.importing.reading.seat_players import name_of_game, seat_players
from scorebook.files.importing.reading.tables import FileReading
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import ANY_OTHER, game_named
from scorebook.rules.ids import game_uid, is_game_uid
from scorebook.rules.money import PaymentRecord, check_two_people
from scorebook.rules.names import MAX_TITLE, clean_note, clean_text
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import tally


class RulesSubject(NamedTuple):
    """The first game of the kind that the chosen rules apply to."""

    game: GameType
    players: int
    rules: Mapping[str, str]  # As the file states them.


class FoundGame(NamedTuple):
    card: Scorecard  # Its date is empty if nobody gave one.
    place: Place
    has_own_date: bool
    has_own_id: bool
    source: str  # A hash of its cells as they are written.


class FileReader:
    """`scan` the file, then take its `games`. Either may raise a Refusal or a Question."""

    def __init__(self, data: bytes, options: ImportOptions) -> None:
        self._data, self.options = data, options
        self.dialogue = Dialogue(options)
        self.reading = FileReading(self.dialogue)
        self.is_workbook = cells.is_workbook(data)
        self._is_unicode = self.is_workbook or data.startswith(BOM_UTF8)  # As our exports are.
        self._chosen = (game_named(options.game) or ANY_OTHER) if options.game else None
        self.payments: list[PaymentRecord] = []
        self.subject: RulesSubject | None = None
        self.count = self.recognised = self.short_old_games = 0
        self.has_exported_stakes = False
        self.game_names: dict[str, str] = {}  # How each game of points is won, by its name.

    def names(self) -> list[str]:
        """The players as far as they are known, even if a question has stopped the reading."""
        headers = (header for _, header in self.reading.headers)
        return list(self.dialogue.names) or [name for each in headers for name in each.names()]

    def scan(self) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        if not self.is_workbook:
            self.dialogue.use("encoding")
        with _asking_about_dates():
            yield from self.reading.scan(self._data)
        self._data, self.count = b"", len(self.reading.games)
        for payment in self.reading.payments:
            names = [payment.payer, payment.payee]
            payer, payee = people_meant(names, self.dialogue, None).values()
            check_two_people(payer, payee)
            self.payments.append(payment._replace(payer=payer, payee=payee))

    def games(self, known: Container[str] = ()) -> Iterator[FoundGame]:
        """The games, checked one by one, once only.

        A report says less of a game than its own book knows, so the `known` ids in one are only
        counted.
        """
        options, found = self.options, self.reading.games
        order = options.dates or dates.order_of(g.cells[0].details.get("date", "") for g in found)
        final_totals, checker = FinalTotals(found, self.dialogue), Checker(self.dialogue)
        uids: set[str] = set()
        for source in found:
            if final_totals.has_no_scores(source):
                self.count -= 1
                continue
            if source.is_our_report and source.cells[0].details["game_id"] in known:
                self.recognised += 1
                continue
            with _asking_about_dates(), _naming_the_row(source):
                reading = seat_players(source, self.dialogue, self._is_unicode)
            with _asking_about_dates(), _naming_the_row(source, reading):
                self._settle_rules(reading)
                settle_scores(reading, self.dialogue)
                final_totals.settle(reading)
                sheet = build_game(reading, options.changes_rules and self._is_subject(reading))
                checker.check(sheet, reading)
                if source.is_our_report and not final_totals.takes_report(sheet, reading):
                    continue
                own_date = reading.details.get("date") or source.date_above
                card = self._card(reading, sheet, self._date(own_date, order), uids)
            has_date, id = bool(own_date or options.date), reading.details.get("game_id", "")
            written = [own_date, id, *(f"{each.player}\t{each.packed}" for each in source.cells)]
            yield FoundGame(card, source.place, has_date, bool(id), game_uid("\n".join(written)))
        is_meant = self._chosen or options.changes_rules or options.date
        if is_meant and self.subject is None and not self.recognised:
            text = Phrase("The file holds no game of %(game)s.")
            text = text if self._chosen else Phrase("The file holds no games.")
            raise Refusal("other-game", text, game=self._chosen and self._chosen.title)
        if self.short_old_games and not options.unfinished:
            text = Phrase("Short games from earlier days, which count as ended: %(count)s.")
            self.dialogue.note(text.with_values(count=self.short_old_games))
        found.clear()  # The reader is kept after a preview, and its cells take much memory.

    def _is_subject(self, reading: GameReading) -> bool:
        return self.subject is not None and reading.game is self.subject.game

    def _settle_rules(self, reading: GameReading) -> None:
        game, players = reading.game, len(reading.playing(1))
        is_named = name_of_game(reading.details, self.options.game)
        if not (is_named or reading.has_entries or players in game.seats):
            raise which_game(reading)
        # `--game marriage` also names a plain sheet of that game.
        is_chosen = self._chosen in (None, game) or game_named(game_name(reading)) is self._chosen
        if self.subject is None and is_chosen:
            self.subject = RulesSubject(game, players, stated_rules(reading))
        options = self.options if self._is_subject(reading) else ImportOptions()
        reading.rules = table_rules(reading, options, self.dialogue)
        if game.takes_a_name:
            self.game_names[game_name(reading)] = reading.rules["wins"]
        self.has_exported_stakes |= reading.is_our_export and reading.rules.stake > 0

    def _date(self, written: str, order: str | None) -> str:
        if self.options.date or written:
            self.dialogue.use("dates")
        if self.options.date:
            return dates.read_date(self.options.date, self.options.dates or None)
        said = "" if written else self.dialogue.answer("undated")
        date = (
            ""
            if said == "today" or not (written or said)
            else dates.read_date(written or said, order)
        )
        if self.options.today and date > self.options.today:
            self.dialogue.note(
                Phrase("A game is dated %(date)s, which has not come yet.", date=date)
            )
        return date

    def _card(self, reading: GameReading, sheet: Sheet, date: str, uids: set[str]) -> Scorecard:
        details, name = reading.details, game_name(reading)
        is_old = bool(date) and date < self.options.today and "status" not in details
        if is_old and sheet.playing and sheet.scored_lines:
            self.short_old_games += 1
            if not self.options.unfinished:
                if sheet.playing.deal.answers:
                    text = Phrase("The last round is not whole, so it does not count.")
                    self.dialogue.note(text, reading.place(sheet.playing.number))
                sheet = tally(replace(sheet.record, ended=True))
        for warning in sheet.warnings:
            self.dialogue.note(warning)
        if name and identity(name) in self.options.names:
            self.dialogue.use("name", identity(name))
            name = sheet.game.read_name(self.options.names[identity(name)])
        rows = (pair for round in reading.rounds for pair in zip(sheet.players, round, strict=True))
        return Scorecard(
            uid=_uid(reading, sheet, uids),
            date=date,
            title=clean_text(details.get("title", ""), MAX_TITLE) or name,
            game_name=name,
            note=clean_note(details.get("note", "")),
            sheet=sheet,
            retired=frozenset(player for player, own in rows if own.get("retired") == "yes"),
        )


@contextmanager
def _asking_about_dates() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "ambiguous-date":
            raise
        day, month = Phrase("The day is first"), Phrase("The month is first")
        answers = [choice(day, dates="dmy"), choice(month, dates="mdy")]
        raise Question(
            refusal.code, None, refusal.phrase, Phrase("Which is it?"), answers
        ) from None


@contextmanager
def _naming_the_row(source: GameRows, reading: GameReading | None = None) -> Iterator[None]:
    """Add the row to a refusal that names a round and a player."""
    try:
        yield
    except Refusal as refusal:
        if reading is None:
            raise at_row(source.place, refusal) from None
        seat = reading.players.index(refusal.player) if refusal.player in reading.players else 0
        raise at_row(reading.place(refusal.round or 0, seat), refusal) from None


def _uid(reading: GameReading, sheet: Sheet, taken: set[str]) -> str:
    """Our own id, or one made from what the file says, so that a second import is recognised.

    Books keep these, so the way that they are made must not change.
    """
    details, record = reading.details, sheet.record
    uid = details.get("game_id", "").lower()
    if not is_game_uid(uid):
        date = details.get("date", "")
        with suppress(Refusal):
            date = date and dates.read_date(date)
        by_seat = {seat: person for person, seat in reversed(reading.seats.items())}
        people = [by_seat[seat] for seat in range(len(by_seat))]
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
