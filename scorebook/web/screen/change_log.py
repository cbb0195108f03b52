"""A game's log in words, for the Changes page and for saying what Undo took back."""

from typing import NamedTuple

from scorebook.rules.changes import (
    Adjust,
    Answer,
    Change,
    End,
    NewRules,
    Reopen,
    Replay,
    Seat,
    Undo,
)
from scorebook.rules.games.base import Deal
from scorebook.rules.line import Line
from scorebook.rules.numbers import show_score
from scorebook.rules.phrase import Phrase, located
from scorebook.rules.record import Record
from scorebook.store.games import Stored
from scorebook.store.log import Logged
from scorebook.web.core.language import say


class Event(NamedTuple):
    logged: Logged
    change: Change | None  # for an Undo, the change it took back; None for the start
    before: Record
    undone: bool

    @property
    def routine(self) -> bool:
        """A plain answer to a blank, as opposed to something altered."""
        return isinstance(self.logged.change, Answer) and not self.logged.change.saw

    @property
    def lines(self) -> list[Phrase]:
        told = _tell(self.change, self.before)
        if isinstance(self.logged.change, Undo):
            return [Phrase("Undone: %(change)s", change=each) for each in told]
        return told


def events(game: Stored) -> list[Event]:
    """Oldest first."""
    standing = {step.logged.id for step in game.standing}
    by_id: dict[str, Event] = {}
    for logged, steps in game.log.walk():
        if isinstance(logged.change, Undo):
            by_id[logged.id] = by_id[logged.change.change]._replace(logged=logged, undone=False)
        elif logged.change or not logged.number:
            before = steps[max(len(steps) - 2, 0)].record
            by_id[logged.id] = Event(logged, logged.change, before, logged.id not in standing)
    return list(by_id.values())


def undone(game: Stored, id: str) -> Phrase | None:
    event = next((each for each in events(game) if each.logged.id == id), None)
    if event is None:
        return None
    told = "; ".join(map(say, _tell(event.change, event.before)))
    return Phrase("Undone: %(change)s", change=told)


def _tell(change: Change | None, before: Record) -> list[Phrase]:
    match change:
        case None:
            return [Phrase("The game began.")]
        case Answer():
            return _answers(change, before)
        case Replay():
            return [located(Phrase("Dealt again."), change.round)]
        case Adjust():
            told = Phrase("Adjustment %(points)s %(note)s")
            told = told.given(points=show_score(change.points), note=change.note)
            return [located(told, change.round, before.players[change.seat])]
        case Seat():
            seating = [Phrase("Seating: %(names)s", names=", ".join(change.players))]
            if change.dealer is None:
                return seating
            deals = Phrase("%(player)s deals", player=change.players[change.dealer])
            moved = tuple(change.players) != before.players
            return [*(seating if moved else []), located(deals, change.round)]
        case NewRules():
            after = change.apply(before, 0).rules
            return [
                _became(each.label, each.describe(old), each.describe(after[each.name]))
                for each in before.game.options
                if (old := before.rules[each.name]) != after[each.name]
            ]
        case End():
            return [Phrase("The table ended the game.")]
        case Reopen():
            return [Phrase("One more round") if change.round else Phrase("The game was reopened.")]


def _became(label: Phrase, old: Phrase, new: Phrase) -> Phrase:
    return Phrase("%(label)s changed from %(old)s to %(new)s", label=label, old=old, new=new)


def _answers(change: Answer, before: Record) -> list[Phrase]:
    round = before.round(change.round)
    deal = Deal(before.rules, before.players, change.round, 0, round.answers)
    line, told = Line.of(before.game, deal, round), []
    for id, value in change.values.items():
        question = line.questions[id]
        label, new = question.entry.label, question.label(value)
        said = Phrase("%(label)s: %(why)s", label=label, why=new)
        if id in change.saw:
            said = _became(label, question.label(change.saw[id]), new)
        told.append(located(said, change.round, line.who(question)))
    return told
