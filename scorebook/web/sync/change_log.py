"""A game's log in words, for the Changes page and for saying what Undo took back."""

from collections.abc import Iterator
from typing import NamedTuple

from scorebook.rules.changes import (
    Adjust,
    Answer,
    Change,
    End,
    NewRules,
    Redeal,
    Reopen,
    Replace,
    Reseat,
    Undo,
)
from scorebook.rules.line import Line
from scorebook.rules.lineup import Presence
from scorebook.rules.numbers import Tenths, show_score, show_signed_score
from scorebook.rules.people import Join, PeopleChange, SetPresence, TakeOver
from scorebook.rules.phrase import Phrase, verbatim, with_location
from scorebook.rules.questions import Question
from scorebook.rules.record import Record
from scorebook.store.games import StoredGame
from scorebook.store.log import LoggedChange, replay
from scorebook.web.core.language import say


class LogLine(NamedTuple):
    logged: LoggedChange
    change: Change | None  # For an Undo, it is the change that was taken back.
    before: Record
    undone: bool

    @property
    def is_routine(self) -> bool:
        """Whether it answered an open question, and so altered nothing."""
        return isinstance(self.logged.change, Answer) and not self.logged.change.saw

    @property
    def phrases(self) -> list[Phrase]:
        if isinstance(self.logged.change, Undo):
            return _describe_undo(self.change, self.before)
        return _describe(self.change, self.before)


class _Cell(NamedTuple):
    question: Question
    player: str | None
    old: str
    new: str


def log_lines(game: StoredGame) -> list[LogLine]:
    """The start and each change, oldest first."""
    in_effect = {step.logged.id for step in game.steps}
    by_id: dict[str, LogLine] = {}
    steps = [game.log.start]
    for logged in (game.log.start.logged, *game.log.changes):
        replay(steps, logged)
        if isinstance(logged.change, Undo):
            by_id[logged.id] = by_id[logged.change.change]._replace(logged=logged, undone=False)
        elif logged.change or not logged.number:
            before = steps[max(len(steps) - 2, 0)].record
            by_id[logged.id] = LogLine(logged, logged.change, before, logged.id not in in_effect)
    return list(by_id.values())


def describe(change: Change | Undo | None, before: Record) -> str:
    return "" if isinstance(change, Undo) else "; ".join(map(say, _describe(change, before)))


def _describe(change: Change | None, before: Record) -> list[Phrase]:
    match change:
        case None:
            return [Phrase("The game began.")]
        case Answer():
            return [_describe_answer(cell, change.round) for cell in _cells(change, before)]
        case Redeal():
            return [with_location(Phrase("Dealt again."), change.round)]
        case Adjust():
            return [_describe_adjust(change, before)]
        case Reseat():
            return _describe_reseat(change, before)
        case NewRules():
            after = change.apply(before, 0).rules
            return [
                _changed_from(each.label, each.describe(old), each.describe(after[each.name]))
                for each in before.game.options
                if (old := before.rules[each.name]) != after[each.name]
            ]
        case SetPresence() | Join() | TakeOver():
            return [with_location(_describe_people(change, before), change.round)]
        case End():
            unpaid = [Phrase("Nobody pays for this game.")] if change.unpaid else []
            return [Phrase("The table ended the game."), *unpaid]
        case Reopen():
            return [Phrase("One more round") if change.round else Phrase("The game was reopened.")]
        case Replace():
            return [Phrase("A phone’s version of the game was taken.")]


def _describe_undo(change: Change | None, before: Record) -> list[Phrase]:
    match change:
        case Answer():
            return [with_location(_removed(cell), change.round) for cell in _cells(change, before)]
        case Adjust():
            return [_describe_adjust(change, before, undone=True)]
        case Redeal():
            return [Phrase("Round %(number)s is back as it was.", number=change.round)]
        case End():
            return [Phrase("The game goes on.")]
        case Reopen():
            return [Phrase("The game is over again.")]
    return [Phrase("Undone: %(change)s", change=each) for each in _describe(change, before)]


def _describe_adjust(change: Adjust, before: Record, undone: bool = False) -> Phrase:
    """The change holds the player's whole adjustment in the round, so we tell the difference."""
    earlier = before.round(change.round).adjustment(change.seat)
    if change.points or change.note:
        note = change.note.removeprefix(earlier.note).removeprefix("; ")
        what = _penalty_or_bonus(before, change.points - earlier.points, note)
        text = Phrase("Removed %(what)s", what=what) if undone else what
    else:
        text = Phrase("Put back %(what)s") if undone else Phrase("Removed %(what)s")
        text = text.with_values(what=_penalty_or_bonus(before, earlier.points, earlier.note))
    return with_location(text, change.round, before.players[change.seat])


def _penalty_or_bonus(record: Record, points: Tenths, note: str) -> Phrase:
    """Where the lowest total wins, it is a penalty to be given points."""
    if not points:
        return verbatim(f"“{note}”")
    is_bonus = record.game.merit(record.rules, points) > 0
    text = Phrase("a bonus of %(points)s") if is_bonus else Phrase("a penalty of %(points)s")
    text = text.with_values(points=show_signed_score(points))
    return Phrase("%(rule)s (%(entered)s)", rule=text, entered=note) if note else text


def _describe_reseat(change: Reseat, before: Record) -> list[Phrase]:
    phrases = [
        Phrase("%(old)s’s scores went to %(new)s", old=before.players[column], new=name)
        for name, column in zip(change.players, change.came_from, strict=True)
        if name != before.players[column]
    ]
    if list(change.came_from) != sorted(change.came_from) or not (
        phrases or change.dealer is not None
    ):
        phrases.append(Phrase("Seating: %(names)s", names=", ".join(change.players)))
    if change.dealer is not None:
        deals = Phrase("%(player)s deals", player=change.players[change.dealer])
        phrases.append(with_location(deals, change.round))
    return phrases


def _describe_people(change: PeopleChange, before: Record) -> Phrase:
    if isinstance(change, Join):
        points = show_score(change.points)
        return Phrase("%(player)s joined on %(points)s", player=change.players[0], points=points)
    player = before.players[change.seat]
    if isinstance(change, TakeOver):
        if change.players[0] == player:
            return Phrase("%(player)s takes the cards back", player=player)
        text = (
            Phrase("%(new)s took over %(old)s’s cards and result")
            if change.owns
            else Phrase("%(new)s plays for %(old)s")
        )
        return text.with_values(new=change.players[0], old=player)
    texts = {
        Presence.OUT: Phrase("%(player)s sits out"),
        Presence.IN: Phrase("%(player)s is back"),
        Presence.LEFT: Phrase("%(player)s left"),
    }
    return texts[Presence(change.presence)].with_values(player=player)


def _changed_from(label: Phrase, old: Phrase, new: Phrase) -> Phrase:
    return Phrase("%(label)s changed from %(old)s to %(new)s", label=label, old=old, new=new)


def _cells(change: Answer, before: Record) -> Iterator[_Cell]:
    round, lineup = before.round(change.round), before.lineup(change.round)
    line = Line.from_round(before.game, before.plain_deal(change.round, lineup), round, lineup)
    # When two versions of a round are settled, one change can bring new questions with it.
    after = line.with_answers(change.apply(before, 0).round(change.round).answers)
    questions = after.questions | line.questions
    for id, value in change.values.items():
        if question := questions.get(id):
            yield _Cell(question, line.player_name(question), change.saw.get(id, ""), value)


def _noun(cell: _Cell, value: str) -> Phrase:
    entry = cell.question.entry
    noun = (value == "1" and entry.noun_for_one) or entry.noun or Phrase("%(label)s: %(why)s")
    shown = cell.question.label(value) if value else Phrase("empty")
    return noun.with_values(player=cell.player, value=shown, label=entry.label, why=shown)


def _removed(cell: _Cell) -> Phrase:
    if cell.old in ("", "no"):
        return Phrase("Removed %(what)s", what=_noun(cell, cell.new))
    return Phrase("Put back %(what)s", what=_noun(cell, cell.old))


def _describe_answer(cell: _Cell, round: int) -> Phrase:
    question = cell.question
    if not cell.old and cell.new != "no":
        return with_location(_noun(cell, cell.new), round)
    old, new = (question.label(each) if each else Phrase("empty") for each in (cell.old, cell.new))
    return with_location(_changed_from(question.entry.label, old, new), round, cell.player)
