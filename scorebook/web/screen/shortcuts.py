"""Keys that save taps. static/screen/shortcuts.js draws the same ones ahead of the server."""

from collections.abc import Mapping
from typing import NamedTuple

from scorebook.rules.line import Line
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import Bound, Question

REST_MADE = Phrase("The rest made their calls")
REST_NONE = Phrase("The rest took none")


class Shortcut(NamedTuple):
    label: Phrase
    cells: str  # What it enters, written like a draft.
    pressed: bool | None = None  # Only a key that turns something on and off has this.


def shortcuts(line: Line, question: Question) -> list[Shortcut]:
    found = _flag_key(line, question), _rest_key(line, question)
    return [each for each in found if each]


def _flag_key(line: Line, question: Question) -> Shortcut | None:
    """A flag is offered with the player's next question, as a blind call is with the call."""
    own = [each for each in line.questions.values() if each.seat == question.seat]
    index = [each.id for each in own].index(question.id)
    if index == 0 or not own[index - 1].entry.is_flag:
        return None
    flag = own[index - 1]
    pressed = line.deal.answers.get(flag.id) == "yes"
    return Shortcut(flag.entry.label, _cells(line, {flag.id: "no" if pressed else "yes"}), pressed)


def _rest_key(line: Line, question: Question) -> Shortcut | None:
    rule = question.sum
    if rule is None or rule.bound is not Bound.EXACTLY:
        return None
    rest = [each for each in line.unanswered if each.id in rule.members]
    left = rule.total - sum(line.numbers_in(rule))
    if len(rest) < 2:
        return None  # The last player's number is offered on the pad itself.
    if left == 0:
        return Shortcut(REST_NONE, _cells(line, {each.id: 0 for each in rest}))
    earlier = question.entry.foretold_by
    if earlier is None:
        return None
    calls = {}
    for each in rest:
        call = line.questions[earlier.id(each.seat)]
        calls[each.id] = call.number(line.deal.answers[call.id])
    return Shortcut(REST_MADE, _cells(line, calls)) if sum(calls.values()) == left else None


def _cells(line: Line, values: Mapping[str, object]) -> str:
    answers = line.deal.answers
    return ",".join(f"{id}:{answers.get(id, '')}:{value}" for id, value in values.items())
