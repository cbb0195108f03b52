"""Which question the pad shows, and the draft of a correction that is not whole yet."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from scorebook.rules.changes import Answer
from scorebook.rules.line import Line
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import Question
from scorebook.rules.sheet import Sheet
from scorebook.rules.validate import amend


class Focus(NamedTuple):
    line: Line  # with the draft's answers in it
    question: Question
    draft: Answer
    picked: bool  # by a tap on the sheet, as opposed to being next in turn
    problem: Phrase | None = None  # why the draft cannot be saved yet

    def link(self, **target: object) -> str:
        return link(self.draft, **target)

    @property
    def siblings(self) -> list[Question]:
        """The questions that the pad can switch to: a player's call, their tricks, the trump."""
        line, seat = self.line, self.question.seat
        return [each for each in answerable(line) if each.seat in (seat, None)]


def link(draft: Answer, **target: object) -> str:
    query = {"round": draft.round, **target}
    if draft.values:
        query |= {"deal": draft.deal, "draft": write_draft(draft)}
    return "?" + urlencode(query)


def write_draft(draft: Answer) -> str:
    return ",".join(f"{id}:{draft.saw.get(id, '')}:{value}" for id, value in draft.values.items())


def read_draft(round: int, deal: int, text: str) -> Answer:
    cells = [cell for part in text.split(",")[:50] if len(cell := part.split(":")) == 3]
    saw = {id: seen for id, seen, _ in cells if seen}
    return Answer(round, deal, {id: value for id, _, value in cells}, saw)


def answerable(line: Line) -> list[Question]:
    """Those answered, and the blanks whose turn has come."""
    return [
        each
        for each in line.questions.values()
        if each.id in line.deal.answers or (line.open(each) and not _idle(line, each))
    ]


def _idle(line: Line, blank: Question) -> bool:
    """A player's optional blank is not worth offering, nor is any in a round that stopped."""
    return (blank.optional and blank.seat is not None) or not (line.counted or line.result)


def in_turn(sheet: Sheet) -> Focus | None:
    line = sheet.playing
    if line is None:
        return None
    empty = Answer(line.number, sheet.record.deal_id(line.number), {}, {})
    return Focus(line, line.blanks[0], empty, picked=False)


def picked(sheet: Sheet, query: Mapping[str, str]) -> Focus | None:
    """What a link on the sheet asks for, if that still exists."""
    line = sheet.line(read_number(query.get("round", "")) or 0)
    if line is None:
        return None
    deal = sheet.record.deal_id(line.number)
    sent = read_number(query.get("deal", ""))
    draft = read_draft(line.number, deal if sent is None else sent, query.get("draft", ""))
    line, draft = _drafted(line, draft)
    problem = None
    try:
        amend(sheet, draft, 0)
    except Refusal as refusal:
        problem = refusal.phrase
    offered = answerable(line)
    question = next((each for each in offered if each.id == query.get("ask")), None)
    question = question or _in_cell(line, offered, read_number(query.get("seat", "")))
    return question and Focus(line, question, draft, True, problem)


def _drafted(line: Line, draft: Answer) -> tuple[Line, Answer]:
    values = {}
    for id, text in draft.values.items():
        with suppress(KeyError, Refusal):
            values[id] = line.questions[id].read(text)
    if values:
        deal = line.deal._replace(answers={**line.deal.answers, **values})
        line = replace(Line.of(line.game, deal, line.round), result=line.result)
    return line, replace(draft, values=values)


def _in_cell(line: Line, offered: list[Question], seat: int | None) -> Question | None:
    """The player's open question, or else their last answer: a played cell opens on its tricks."""
    own = [each for each in offered if seat in line.seats(each) or each.entry.shared]
    blank = next((each for each in own if each.id not in line.deal.answers), None)
    return blank or (own[-1] if own else None)
