"""The pad as the server draws it. plan.py hands the same questions to the phone."""

from typing import NamedTuple

from scorebook.rules.line import Line
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import Bound, Question
from scorebook.rules.sheet import Sheet
from scorebook.web.core.language import say
from scorebook.web.screen.selection import Focus

MOST_COLUMNS = 7


class Button(NamedTuple):
    value: str
    label: str
    classes: str


class Pad(NamedTuple):
    prompt: str
    player: str
    hint: str
    layout: str
    buttons: list[Button]


def pad(focus: Focus) -> Pad:
    line, question = focus.line, focus.question
    given, rule = line.deal.answers.get(question.id), question.sum
    hint, offered = "", None
    # In a played round there is nothing to offer until a trick has been taken from somewhere.
    if rule and (not line.result or set(focus.draft.values) - {question.id}):
        others = line.numbers(rule, without=question.id)
        hint = say(rule.fill(rule.hint, sum(others)))
        # The last player's tricks are offered, not filled in: the tap is the table's recount.
        last = len(others) + 1 == len(rule.members) or sum(others) == rule.total
        if rule.bound is Bound.EXACTLY and last:
            offered = rule.total - sum(others)
    buttons = []
    for key in question.keys.values():
        classes = "dim" if line.why_not(question, key) else ""
        if key.value == given:
            classes = "given"
        elif key.number == offered:
            classes = "offered"
        if say(key.label) != key.value:
            classes += " word"
        buttons.append(Button(key.value, say(key.label), classes))
    return Pad(prompt(line, question), line.who(question), hint, layout(line, question), buttons)


def prompt(line: Line, question: Question) -> str:
    return say(question.entry.prompt.given(player=line.who(question)))


def layout(line: Line, question: Question) -> str:
    """One grid for all of a round's numbers, so that keys keep their places."""
    if "1" not in question.keys or question.seat is None:
        return "words"
    places = 1 + max(len(each.keys) for each in line.questions.values())  # one is Undo's
    return f"columns-{min(max(-(-places // 3), 4), MOST_COLUMNS)}"


def remarks(sheet: Sheet) -> list[Phrase]:
    """What is worth saying just now: the last round's news, or how the calls stand."""
    playing, said = sheet.playing, []
    last = sheet.scored[-1].result if sheet.scored else None
    if last and last.news and not (playing and playing.deal.answers):
        said.append(last.news)
    if playing and (remark := sheet.game.remark(playing.deal)):
        said.append(remark)
    return said
