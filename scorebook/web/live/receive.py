"""Putting what a phone has kept into the book. All of it is checked and scored again."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from scorebook.rules.changes import Adjust, Answer, End, Replay, Rewrite, Undo
from scorebook.rules.phrase import Refusal, stale_refusal
from scorebook.store import games, players, receipts
from scorebook.store.changes import apply_change
from scorebook.store.connection import Db, Moment, now
from scorebook.store.games import GameRow, StoredGame
from scorebook.web.core.calendar import utc_offset
from scorebook.web.live.unsent import BringBack, SentChange, SentGame, SentStart
from scorebook.web.screen.state import deal_name

_NO_SUCH_DEAL = -1

LoadGame = Callable[[Db, GameRow], StoredGame]


class Received(NamedTuple):
    game: StoredGame
    taken: int  # How many of the changes are now in the log.
    refusal: Refusal | None  # Why the next one is not. Those after it were not tried.


class Receiver(NamedTuple):
    """It works inside the caller's transaction."""

    db: Db
    book: int
    clock_difference: int = 0  # What to add to the phone's times to get the server's.
    load: LoadGame = games.load

    def receive(self, sent: SentGame) -> Received:
        """Raises a Refusal if the game itself is not in the book and cannot be added."""
        game = self.load(self.db, self.find(sent.uid) or self._start(sent))
        for taken, change in enumerate(sent.changes):
            try:
                game = self._apply(game, change)
            except Refusal as refusal:
                return Received(game, taken, refusal)
        return Received(game, len(sent.changes), None)

    def find(self, uid: str) -> GameRow | None:
        """A game that a phone began may have turned out to be one that the book already had."""
        if row := games.find(self.db, self.book, uid):
            return row
        return games.find(self.db, self.book, receipts.find(self.db, self._receipt_id(uid)) or "")

    def _receipt_id(self, uid: str) -> str:
        return f"game {self.book} {uid}"

    def _moment(self, at: int) -> Moment:
        return Moment(at, max(min(at + self.clock_difference, now()), 1), utc_offset())

    def _start(self, sent: SentGame) -> GameRow:
        start = sent.start
        if start is None:
            raise Refusal("missing", "This book has no such game.")
        follows = self.find(start.follows) if start.follows else None
        if twin := follows and self._begun_elsewhere(start, follows, bool(sent.changes)):
            receipts.add(self.db, self._receipt_id(sent.uid), twin.uid)
            return twin
        if not start.follows:
            players.bring_back(self.db, self.book, start.card.sheet.players)
        games.start(self.db, self.book, start.card, follows, self._moment(start.at))
        return games.get(self.db, self.book, sent.uid)

    def _begun_elsewhere(self, start: SentStart, last: GameRow, is_played: bool) -> GameRow | None:
        """Everyone who taps Play again on one game lands in the same next game."""
        time = self._moment(start.at).by_server
        rows = games.next_games_around(self.db, last, time, start.seen_version)
        if not is_played:
            rows += games.next_games(self.db, last)
        ours = start.card.sheet.record
        for row in rows:
            begun = self.load(self.db, row).log.start.record
            # Until our game has entries, it can give way to one in which someone has sat in.
            if begun.rules == ours.rules and (begun.players == ours.players or not is_played):
                return row
        return None

    def _apply(self, game: StoredGame, sent: SentChange) -> StoredGame:
        if game.log.has(sent.id):
            return game
        change, when = sent.change, self._moment(sent.at)
        if isinstance(change, BringBack):
            games.set_deleted(self.db, game.row, False, when)
            game = game._replace(row=games.get(self.db, self.book, game.row.uid))
            return apply_change(self.db, game, sent.id, None, when=when)
        if isinstance(change, Undo) and all(step.logged.id != change.change for step in game.steps):
            # The phone could not tell whether that tap had arrived. Now it cannot arrive late.
            return apply_change(self.db, game, change.change, None, when=when)
        if isinstance(change, Answer | Rewrite | Replay | Adjust):
            change = replace(change, deal=_deal_id(game, change.round, sent.deal))
        if not game.row.deleted:
            _check_nothing_unseen(game, sent)
        return apply_change(self.db, game, sent.id, change, game.row.version, when)


def _deal_id(game: StoredGame, round: int, name: str | int) -> int:
    if isinstance(name, int):
        return name
    record = game.sheet.record
    return record.deal_id(round) if name == deal_name(game.log, record, round) else _NO_SUCH_DEAL


def _check_nothing_unseen(game: StoredGame, sent: SentChange) -> None:
    """A late replay or end must not throw away what another phone has entered since."""
    change, playing = sent.change, game.sheet.playing
    if (
        isinstance(change, Replay)
        and game.sheet.record.round(change.round).answers != sent.saw_answers
    ):
        raise stale_refusal().at(change.round)
    if isinstance(change, End) and sent.saw_round:
        # An end beyond where the book stopped is kept for when the phone's rounds have gone in.
        reached = len(game.sheet.scored_lines) + 1
        if sent.saw_round > reached or (playing and sent.saw_round < reached):
            raise stale_refusal()
