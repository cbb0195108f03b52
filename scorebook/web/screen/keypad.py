"""The pad as the server draws it."""

import math
from typing import NamedTuple

from scorebook.rules.line import Line
from scorebook.rules.numbers import write_score
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import Bound, Key, Question, SumRule
from scorebook.rules.sheet import Sheet
from scorebook.web.core.language import say
from scorebook.web.screen.selection import Selection
from scorebook.web.screen.shortcuts import Shortcut, shortcuts

_ROWS, _FEWEST_COLUMNS, _MOST_COLUMNS = 3, 4, 7


class Button(NamedTuple):
    value: str
    label: str
    classes: str


class Keypad(NamedTuple):
    prompt: str
    player: str
    hint: str
    layout: str
    buttons: list[Button]
    offered_score: str  # For a question that has no keys.
    shortcuts: list[Shortcut]
    banner: list[str]


def keypad(selection: Selection) -> Keypad:
    line, question = selection.line, selection.question
    hint, offered = "", None
    # In a played round there is nothing to offer until a trick has been taken from another cell.
    other_cells_changed = any(id != question.id for id in selection.draft.values)
    if question.sum and (line.result is None or other_cells_changed):
        others = line.numbers_in(question.sum, without=question.id)
        hint = say(question.sum.fill(question.sum.hint, sum(others)))
        offered = _only_possible_number(question.sum, others)
    return Keypad(
        prompt=prompt(line, question),
        player=line.player_name(question),
        hint=hint,
        layout=layout(line, question),
        buttons=[_button(line, question, key, offered) for key in question.keys.values()],
        offered_score="" if offered is None else write_score(offered),
        shortcuts=[] if selection.picked else shortcuts(line, question),
        banner=banner(line),
    )


def _only_possible_number(rule: SumRule, others: list[int]) -> int | None:
    """We offer this number and do not fill it in, so that the table notices a miscount."""
    is_last = len(others) + 1 == len(rule.members)
    left = rule.total - sum(others)
    none_left = left == 0 and rule.bound is Bound.EXACTLY
    return left if rule.is_exact and (is_last or none_left) else None


def _button(line: Line, question: Question, key: Key, offered: int | None) -> Button:
    if key.value == line.deal.answers.get(question.id):
        look = "given"
    elif key.number == offered:
        look = "offered"
    else:
        look = "dim" if line.why_disabled(question, key) else ""
    label = say(key.label)
    return Button(key.value, label, look if label.isdigit() else f"{look} word")


def banner(line: Line) -> list[str]:
    return [say(each) for each in line.game.pad_banner(line.deal)]


def prompt(line: Line, question: Question) -> str:
    return say(question.entry.prompt.with_values(player=line.player_name(question)))


def layout(line: Line, question: Question) -> str:
    """The pad's CSS class. All of a round's numbers share a grid, so keys keep their places."""
    if not question.keys:
        return "digits"
    if "1" not in question.keys or question.seat is None:
        return "words"
    keys_and_undo = max(len(each.keys) for each in line.questions.values()) + 1
    columns = math.ceil(keys_and_undo / _ROWS)
    grid = f"columns-{min(max(columns, _FEWEST_COLUMNS), _MOST_COLUMNS)}"
    return f"{grid} calling" if question.entry.before_play else grid


def remarks(sheet: Sheet) -> list[Phrase]:
    """What is worth saying just now: the last round's news, or how the calls stand."""
    playing, found = sheet.playing, []
    last = sheet.scored_lines[-1].result if sheet.scored_lines else None
    if last and last.news and not (playing and playing.deal.answers):
        found.append(last.news)
    if playing and (remark := sheet.game.pad_remark(playing.deal)):
        found.append(remark)
    return found
