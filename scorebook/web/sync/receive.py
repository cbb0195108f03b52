"""Putting what a phone has kept into the book. All of it is checked and scored again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorebook.rules.changes import Adjust, Answer, End, Redeal, Replace, Rewrite, Undo
from scorebook.rules.names import clean_players, identity
from scorebook.rules.phrase import Refusal, stale_refusal
from scorebook.rules.record import Record
from scorebook.rules.tally import tally
from scorebook.store import games, players, receipts, twins
from scorebook.store.changes import apply_change
from scorebook.store.connection import Db, Moment, savepoint
from scorebook.store.games import GameRow, StoredGame
from scorebook.web.core.calendar import phones_moment
from scorebook.web.sync.state import deal_name
from scorebook.web.sync.unsent import BringBack, SentChange, SentGame, SentStart

_NO_SUCH_DEAL = -1

LoadGame = Callable[[Db, GameRow], StoredGame]


class Received(NamedTuple):
    game: StoredGame
    taken: int  # How many of the changes are now in the log.
    refusal: Refusal | None = None  # Why the next one is not. Those after it were not tried.
    # The game is another phone's copy, with which ours does not simply agree. Nothing was stored.
    differs: bool = False


class _HasTwin(Exception):
    def __init__(self, uid: str) -> None:
        self.uid = uid


class Receiver(NamedTuple):
    """Puts one phone's games and changes into a book, inside the caller's transaction."""

    db: Db
    book: int
    phone: str  # It tells this sender from others. A phone never keeps one game twice.
    clock_difference: int = 0  # What to add to the phone's times to get the server's.
    load: LoadGame = games.load

    def receive(self, sent: SentGame) -> Received:
        """Raises a Refusal if the game itself is not in the book and cannot be added."""
        row = self.find(sent.uid)
        if row and (row.uid == sent.uid or sent.start is None):
            return self._apply_all(self.load(self.db, row), sent.changes)
        if sent.start is None:
            raise Refusal("missing", "This book has no such game.")
        start = self._as_named_today(sent.start)
        if row is None:
            try:
                with savepoint(self.db):
                    return self._add(start, sent.changes)
            except _HasTwin as twin:
                receipts.add(self.db, self._receipt_id(sent.uid), twin.uid)
                row = games.get(self.db, self.book, twin.uid)
        return self._join(self.load(self.db, row), start.card.sheet.record, sent.changes)

    def find(self, uid: str) -> GameRow | None:
        """A game that a phone began may have turned out to be one that the book already had."""
        if row := games.find(self.db, self.book, uid):
            return row
        return games.find(self.db, self.book, receipts.find(self.db, self._receipt_id(uid)) or "")

    def _receipt_id(self, uid: str) -> str:
        return f"game {self.book} {uid}"

    def _moment(self, at: int) -> Moment:
        return phones_moment(at, self.clock_difference)

    def _renamed(self, record: Record, as_of: int | None) -> Record:
        today = players.called_today(self.db, self.book, record.people, as_of)
        renamed = record.renamed(dict(zip(record.people, today, strict=True)))
        clean_players(renamed.players)  # New names must not give one person two seats.
        return renamed

    def _as_named_today(self, start: SentStart) -> SentStart:
        record = self._renamed(start.card.sheet.record, start.names_as_of)
        if record == start.card.sheet.record:
            return start
        return start._replace(card=start.card._replace(sheet=tally(record)))

    def _add(self, start: SentStart, changes: Sequence[SentChange]) -> Received:
        """It is played out first, because its times and entries tell whether the book has it."""
        card, when = start.card, self._moment(start.at)
        if when.by_phone != start.at or not card.date:
            card = card._replace(date=when.date)
        follows = self.find(start.follows) if start.follows else None
        if not start.follows:
            players.bring_back(self.db, self.book, card.sheet.players)
        games.start(self.db, self.book, card, follows, when, self.phone)
        game = self.load(self.db, games.get(self.db, self.book, card.uid))
        received = self._apply_all(game, changes)
        # One that arrives with its entries already in it is one that the table chose to add.
        is_chosen = card.sheet.record.rounds_started
        twin = (
            None if is_chosen else twins.find(self.db, received.game, follows, start.seen_version)
        )
        if twin:
            raise _HasTwin(twin.uid)
        return received

    def _join(self, twin: StoredGame, ours: Record, changes: Sequence[SentChange]) -> Received:
        """All of it goes in or none, so two games are never mixed before the table is asked."""
        begun = twin.log.start.record
        has_same_seats = [*map(identity, begun.players)] == [*map(identity, ours.players)]
        try:
            with savepoint(self.db):
                if not (has_same_seats and begun.rules == ours.rules):
                    raise stale_refusal()
                joined = self._apply_all(twin, changes)
                if joined.refusal:
                    raise joined.refusal
                return joined
        except Refusal:
            return Received(twin, 0, differs=True)

    def _apply_all(self, before: StoredGame, changes: Sequence[SentChange]) -> Received:
        received, more_follow = Received(before, 0), len(changes) > 1
        try:
            for change in changes:
                game = self._apply(received.game, change, more_follow)
                received = Received(game, received.taken + 1)
        except Refusal as refusal:
            received = received._replace(refusal=refusal)
        if more_follow and received.game.sheet is not before.sheet:
            games.save_results(self.db, received.game)
        return received

    def _apply(self, game: StoredGame, sent: SentChange, more_follow: bool) -> StoredGame:
        if game.log.has(sent.id):
            return game
        change, when = sent.change, self._moment(sent.at)
        if isinstance(change, BringBack):
            games.set_deleted(self.db, game.row, False, when)
            game = game._replace(row=games.get(self.db, self.book, game.row.uid))
            return apply_change(self.db, game, sent.id, None, when=when)
        if isinstance(change, Undo) and not _is_standing(game, change.change):
            # The phone could not tell whether that tap had arrived. Now it cannot arrive late.
            return apply_change(self.db, game, change.change, None, when=when)
        if isinstance(change, Answer | Rewrite | Redeal | Adjust):
            change = replace(change, deal=_deal_id(game, change.round, sent.deal))
        if isinstance(change, Replace):
            change = Replace(self._renamed(change.record, sent.names_as_of))
        if not game.row.deleted:
            _check_nothing_unseen(game, sent)
        return apply_change(self.db, game, sent.id, change, game.row.version, when, more_follow)


def _is_standing(game: StoredGame, id: str) -> bool:
    return any(step.logged.id == id for step in reversed(game.steps))


def _deal_id(game: StoredGame, round: int, name: str | int) -> int:
    if isinstance(name, int):
        return name
    record = game.sheet.record
    return record.deal_id(round) if name == deal_name(game.log, record, round) else _NO_SUCH_DEAL


def _check_nothing_unseen(game: StoredGame, sent: SentChange) -> None:
    """A change that comes late must not throw away what another phone has entered since."""
    change, playing = sent.change, game.sheet.playing
    if (
        isinstance(change, Redeal)
        and game.sheet.record.round(change.round).answers != sent.saw_answers
    ):
        raise stale_refusal().at(change.round)
    if isinstance(change, End) and sent.saw_round:
        # An end beyond where the book stopped is kept for when the phone's rounds have gone in.
        reached = len(game.sheet.scored_lines) + 1
        if sent.saw_round > reached or (playing and sent.saw_round < reached):
            raise stale_refusal()
    if isinstance(change, Replace) and sent.saw_step != game.log.id_at(
        game.steps[-1].logged.number
    ):
        raise stale_refusal()
