"""Which question the pad shows, and the draft of a correction that cannot be saved yet."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from scorebook.rules.changes import Answer
from scorebook.rules.line import Line
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import InvalidRound, Phrase, Refusal, verbatim
from scorebook.rules.questions import Question, Scope
from scorebook.rules.sheet import Sheet
from scorebook.rules.validate import validate_change

_MOST_DRAFT_CELLS = 50


class Selection(NamedTuple):
    line: Line  # It includes the draft's answers.
    question: Question
    draft: Answer
    picked: bool  # Someone tapped this cell. Otherwise it is simply next in turn.
    problem: Phrase | None = None  # Why the draft cannot be saved yet.

    @property
    def address(self) -> str:
        """The query string that shows this selection again."""
        return self.link_to(self.question)

    def link_to(self, question: Question) -> str:
        if question.entry.split_total:
            return self.link(ask=question.id, seat=question.seat)
        return self.link(ask=question.id)

    def link(self, **target: object) -> str:
        """The query string that keeps the draft and moves to another `seat` or `ask`."""
        query = {"round": self.draft.round, **target}
        if self.draft.values:
            query |= {"deal": self.draft.deal, "draft": self.draft_text}
        return "?" + urlencode(query)

    @property
    def draft_text(self) -> str:
        """Each changed cell as question:old:new. `read_draft` reads it back."""
        saw, values = self.draft.saw, self.draft.values
        return ",".join(f"{id}:{saw.get(id, '')}:{value}" for id, value in values.items())

    @property
    def tabs(self) -> list[Question]:
        """The questions that the pad can switch to: a player's call, their tricks, the trump."""
        return [each for each in answerable(self.line) if each.seat in (self.question.seat, None)]


def read_draft(round: int, deal_id: int, text: str) -> Answer:
    parts = (cell.split(":") for cell in text.split(",")[:_MOST_DRAFT_CELLS])
    cells = [each for each in parts if len(each) == 3]
    values = {id: new for id, _, new in cells if new}
    # A cell with no new value only says what the sender saw there, which may be nothing.
    return Answer(round, deal_id, values, saw={id: old for id, old, new in cells if old or not new})


def answerable(line: Line) -> list[Question]:
    """The questions that have an answer, and those whose turn has come."""
    return [
        each
        for each in line.questions.values()
        if each.id in line.deal.answers or (line.can_answer(each) and _worth_asking(line, each))
    ]


def _worth_asking(line: Line, question: Question) -> bool:
    round_was_abandoned = not line.counted and line.result is None
    return not (_makes_no_difference(question) or round_was_abandoned)


def _makes_no_difference(question: Question) -> bool:
    """This is true of a Mendicot side's tricks when it has one ten or three."""
    return question.optional and question.entry.scope is Scope.SIDE


def next_in_turn(sheet: Sheet) -> Selection | None:
    line = sheet.playing
    if line is None:
        return None
    no_draft = Answer(line.number, sheet.record.deal_id(line.number), {}, {})
    return Selection(line, line.unanswered[0], no_draft, picked=False)


def from_query(sheet: Sheet, query: Mapping[str, str]) -> Selection | None:
    """What a link on the sheet asks for, if that still exists."""
    line = sheet.line(read_number(query.get("round", "")) or 0)
    if line is None:
        return None
    deal_id = read_number(query.get("deal", ""))
    if deal_id is None:
        deal_id = sheet.record.deal_id(line.number)
    draft = read_draft(line.number, deal_id, query.get("draft", ""))
    return pick(sheet, draft, query.get("ask"), read_number(query.get("seat", "")))


def pick(
    sheet: Sheet, draft: Answer, question_id: str | None, seat: int | None = None
) -> Selection | None:
    """Select a question of the draft's round, or else the cell of `seat`."""
    line = sheet.line(draft.round)
    if line is None:
        return None
    line, draft = _apply_draft(line, draft)
    if seat is not None and line.game.partners and line.game.side_of(seat) == 1:
        line = replace(
            line, questions={id: _for_second_side(each) for id, each in line.questions.items()}
        )
    offered = answerable(line)
    question = next((each for each in offered if each.id == question_id), None)
    question = question or _question_in_cell(line, offered, seat)
    return question and Selection(line, question, draft, True, _problem_with(sheet, draft))


def _apply_draft(line: Line, draft: Answer) -> tuple[Line, Answer]:
    """The draft comes from an address, so cells that make no sense are left out."""
    values = {}
    for id, text in draft.values.items():
        with suppress(KeyError, Refusal):
            values[id] = line.questions[id].read(text)
    if values:
        line = replace(line.with_answers({**line.deal.answers, **values}), result=line.result)
    return line, replace(draft, values=values)


def _for_second_side(question: Question) -> Question:
    """Only the first side's share of a split total is stored. These keys show the other share."""
    total = question.entry.split_total
    if not total:
        return question
    legal = [total - key.number for key in question.keys.values() if not key.why_illegal]
    keys = {}
    for key in reversed(list(question.keys.values())):
        why = key.why_illegal and key.why_illegal.with_values(low=min(legal), high=max(legal))
        keys[key.value] = key._replace(label=verbatim(total - key.number), why_illegal=why)
    return question._replace(seat=1, keys=keys)


def _problem_with(sheet: Sheet, draft: Answer) -> Phrase | None:
    try:
        validate_change(sheet, draft, 0)
    except InvalidRound as refusal:
        # If one answer is missing or illegal, the pad simply asks for it.
        if refusal.player:
            return Phrase("Nothing is saved until the round is complete.")
        hint = Phrase("Now tap the other cell that changes, on the sheet. Nothing is saved yet.")
        return Phrase("%(problem)s %(hint)s", problem=refusal.phrase, hint=hint)
    except Refusal as refusal:
        return refusal.phrase
    return None


def _question_in_cell(line: Line, offered: list[Question], seat: int | None) -> Question | None:
    """The player's open question, or else their last answer. A played cell opens on its tricks."""
    if line.result and (missing := line.first_missing) and missing.seat is None:
        return missing
    own = [each for each in offered if seat in line.seats(each) and not _makes_no_difference(each)]
    own = [each for each in own if not each.entry.is_flag]
    unanswered = next((each for each in own if each.id not in line.deal.answers), None)
    return unanswered or (own[-1] if own else None)
