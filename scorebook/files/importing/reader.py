"""Reading a file of scores. The command line and the import page both use this."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from scorebook.files import dates
from scorebook.files.importing import cells, questions, who_played
from scorebook.files.importing.check_scores import check_scores
from scorebook.files.importing.find_games import GameFinder
from scorebook.files.importing.header import Header
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ImportOptions, ScoreMode
from scorebook.files.importing.read_scores import ScoreReader
from scorebook.files.importing.score_game import (
    score_final_totals,
    score_game,
    stated_rules,
    table_rules,
)
from scorebook.files.importing.seat_players import SeatedGame, game_details
from scorebook.files.importing.table import at_row, in_row
from scorebook.files.importing.unchecked_game import UncheckedGame, identity
from scorebook.files.importing.which_game import which_game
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

_MOST_NAMES = 1000
_GAMES_TO_JUDGE_BY = 50


class RulesSubject(NamedTuple):
    """The first game of the kind that the chosen rules apply to."""

    game: GameType
    players: int
    rules: Mapping[str, str]  # As the file states them.


class FileReader:
    """`scan` the file, then take its `cards`. Either may raise a Refusal that names the row."""

    def __init__(self, data: bytes, options: ImportOptions) -> None:
        self._data, self.options = data, options
        self._lossy = not (options.encoding or cells.is_unicode(data))
        self._chosen = (game_named(options.game) or ANY_OTHER) if options.game else None
        self.notices = Notices()
        self._found = GameFinder(options, self.notices)
        self.payments: list[PaymentRecord] = []
        self.subject: RulesSubject | None = None
        self.names: dict[str, str] = {}  # As the file spells them, by identity.
        self.made_up_names: set[str] = set()  # For the players of a side such as “Us”.
        self.short_old_games = self._count = 0

    def __len__(self) -> int:
        return self._count

    @property
    def headers(self) -> list[tuple[str, Header]]:
        return self._found.headers

    def scan(self) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        yield from self._found.scan(self._data)
        self._data, self._count = b"", len(self._found.games)
        for payment in self._found.payments:
            names = [payment.payer, payment.payee]
            self._meet(names)
            meant = who_played.people_meant(names, self.options)
            payer, payee = (meant.get(identity(name), name) for name in names)
            check_two_people(payer, payee)
            self.payments.append(payment._replace(payer=payer, payee=payee))

    def cards(self) -> Iterator[Scorecard]:
        """The games, checked one by one, once only. The date is empty where nobody gave one."""
        options, games = self.options, self._found.games
        written_dates = (each.cells[0].details.get("date", "") for each in games)
        order = options.date_order or dates.order_of(written_dates)
        one_date = options.date and dates.read_date(options.date, options.date_order)
        uids: set[str] = set()
        for written in games:
            game, seated = self._seat(written, self.notices)
            with seated.row_in_refusals():
                own_date = seated.details.get("date", "")
                date = one_date or (own_date and dates.read_date(own_date, order))
                sheet = self._end_if_old(self._score(game, seated), seated, date)
                name = _game_name(game, seated)
                card = Scorecard(
                    uid=_uid(seated, sheet, uids),
                    date=date,
                    title=clean_text(seated.details.get("title", ""), MAX_TITLE) or name,
                    game_name=name,
                    note=clean_note(seated.details.get("note", "")),
                    sheet=sheet,
                    retired=seated.retired,
                )
            if options.today and date > options.today:
                text = Phrase("A game is dated %(date)s, which has not come yet.", date=date)
                self.notices.note(text)
            yield card
        if self._chosen and self.subject is None and games:
            text = Phrase("The file holds no game of %(game)s.")
            raise Refusal("other-game", text, game=self._chosen.title)
        if self.short_old_games and not options.unfinished:
            text = Phrase("Short games from earlier days, which count as ended: %(count)s.")
            self.notices.warn(text.with_values(count=self.short_old_games), "ended")
        games.clear()  # The reader is kept after a preview, and its cells take much memory.

    def _meet(self, names: list[str]) -> None:
        for name in names if len(self.names) < _MOST_NAMES else ():
            self.names.setdefault(identity(name), name)

    def _seat(self, original: UncheckedGame, notices: Notices) -> tuple[GameType, SeatedGame]:
        written = replace(original)  # Its cells are replaced below, and may be needed again.
        details = game_details(written)
        try:
            game = which_game(written, details, self.options.game, notices)
            if "rules" not in details or "status" not in details:
                who_played.drop_absent(written, game, notices)
            made_up = who_played.seat_two_sides(written, game, notices)
            self._meet(who_played.names_in(written.cells))
            self.made_up_names.update(made_up)
            who_played.check_sides_are_named(made_up, self.options)
        except Refusal as refusal:
            raise at_row(written.cells[0].row, refusal, written.table) from None
        seated = SeatedGame(written, details, self.options, self._lossy)
        self._meet(seated.stand_ins)
        return game, seated

    def _options_for(self, game: GameType) -> ImportOptions:
        is_subject = self.subject is not None and game is self.subject.game
        return self.options if is_subject else replace(self.options, preset=None, rules={})

    def _score(self, game: GameType, seated: SeatedGame) -> Sheet:
        if self.subject is None and self._chosen in (None, game):
            self.subject = RulesSubject(game, seated.first_table_size, stated_rules(game, seated))
        options = self._options_for(game)
        rules = table_rules(game, seated, options)
        questions.tell(game, rules, seated, options, self.notices)
        if seated.written.is_final_totals:
            return score_final_totals(game, rules, seated, options.scores)
        scores = ScoreReader(game, rules, seated, self.notices)
        scores.read(options.scores, lambda: self._are_most_games_running)
        try:
            sheet = score_game(game, rules, seated, options)
        except Refusal as refusal:
            if refusal.code == "past-end" and not seated.has_entries:
                raise scores.explain_past_end(refusal, options.scores) from None
            raise
        try:
            check_scores(sheet, seated, options.scores, self.notices)
        except Refusal as refusal:
            if refusal.code != "score-disagrees" or not self._agree_as_running(sheet, seated):
                raise
        return sheet

    def _agree_as_running(self, sheet: Sheet, seated: SeatedGame) -> bool:
        """Beside calls and tricks, a column of scores may turn out to hold the totals so far."""
        if self.options.scores is not ScoreMode.CHECK or seated.has("total"):
            return False
        seated.take_as_running("score")
        try:
            check_scores(sheet, seated, ScoreMode.CHECK, self.notices)
        except Refusal:
            return False
        self.notices.note(
            Phrase("The scores fit the game as running totals, so they were read so.")
        )
        return True

    @cached_property
    def _are_most_games_running(self) -> bool:
        """A short game may fit both readings, and is then read as the file's others are."""
        leads = []
        for written in self._found.games[:_GAMES_TO_JUDGE_BY]:
            with suppress(Refusal):
                game, seated = self._seat(written, Notices())
                rules = table_rules(game, seated, self._options_for(game))
                leads.append(ScoreReader(game, rules, seated, Notices()).lead_of_running_totals())
        return sum(leads) > 1 and min(leads) >= 0

    def _end_if_old(self, sheet: Sheet, seated: SeatedGame, date: str) -> Sheet:
        is_old = bool(date) and date < self.options.today and "status" not in seated.details
        if not (sheet.playing and sheet.scored_lines):
            return sheet
        self.short_old_games += is_old
        ends = is_old and not self.options.unfinished
        # Calls that wait for their tricks are plainly a round in play. Scores are not.
        has_scores_alone = not (seated.has_entries or seated.is_our_export)
        if sheet.playing.deal.answers and (ends or has_scores_alone):
            text = Phrase("The last round is not whole, so it does not count.")
            row = seated.row_of(sheet.playing.number)
            self.notices.warn(in_row(row, text, seated.written.table), "ended" if ends else "")
        return tally(replace(sheet.record, ended=True)) if ends else sheet


def read(data: bytes, options: ImportOptions | None = None) -> list[Scorecard]:
    reading = FileReader(data, options or ImportOptions())
    for _ in reading.scan():
        pass
    return list(reading.cards())


def _game_name(game: GameType, seated: SeatedGame) -> str:
    """A file with no column for it has it as the title."""
    has_column = "game_name" in seated.written.layout.shared
    name = seated.details.get("game_name", "" if has_column else seated.details.get("title", ""))
    return game.read_name(name)


def _uid(seated: SeatedGame, sheet: Sheet, taken: set[str]) -> str:
    """Our own id, or one made from what the file says, so that a second import is recognised."""
    details, record = seated.details, sheet.record
    uid = details.get("game_id", "").lower()
    if not is_game_uid(uid):
        date = details.get("date", "")
        with suppress(Refusal):
            date = date and dates.read_date(date)
        people = seated.written_identities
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
