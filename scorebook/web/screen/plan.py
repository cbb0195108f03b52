"""The open questions as data, so that the phone's pad need not wait for the network.

static/plan.js reads this. It knows keys and sums, and nothing about any game.
"""

from typing import Any

from scorebook.rules.changes import Answer
from scorebook.rules.line import Line
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import TRUMP, Question, Scope, SumRule
from scorebook.rules.tally import next_line
from scorebook.store.games import StoredGame
from scorebook.store.log import LoggedChange
from scorebook.web.core.language import say
from scorebook.web.screen.keypad import banner, layout, prompt
from scorebook.web.screen.score_table import round_heading
from scorebook.web.screen.shortcuts import REST_MADE, REST_NONE

Json = dict[str, Any]

_UNDOS_WITHOUT_SERVER = 12
# The phone fills these in.
_PLACEHOLDERS = {name: f"{{{name}}}" for name in ("sum", "left", "count", "value", "reason")}

# Scripts hold no text of their own, so that all of it can be translated here.
WORDS = {
    "unsaved": Phrase("Not saved yet: %(count)s"),
    "offline": Phrase("No connection. Taps are kept on this phone and sent when it is back."),
    "unkept": Phrase("This browser cannot keep unsaved taps. Leave this page open."),
    "waiting": Phrase("Waiting for the server…"),
    "needsServer": Phrase("That needs the server, which cannot be reached. Nothing was changed."),
    "unsure": Phrase("The server did not answer, so that may not be saved. Tap it again."),
    "gone": Phrase("Another phone changed this first. Look at the sheet and try again."),
    "giveUp": Phrase("Discard unsaved taps"),
    "refused": Phrase("Not saved: %(value)s. %(reason)s"),
    "held": Phrase("These taps came after it and are waiting for you:"),
    "decide": Phrase("First send or discard the taps that are waiting."),
    "pad": Phrase("Number pad"),
    "send": Phrase("Send them"),
    "discard": Phrase("Discard them"),
    "ok": Phrase("OK"),
    "undo": Phrase("Undo"),
    "cancel": Phrase("Cancel"),
    "stale": Phrase("No connection. This may be out of date."),
    "review": Phrase("A game has taps that are not saved. Open it."),
    "join": Phrase("Join a book"),
    "restMade": REST_MADE,
    "restNone": REST_NONE,
    "byWinner": Phrase("Tap each trick’s winner"),
    "byNumber": Phrase("Use numbers"),
    "whoWon": Phrase("Who won trick %(count)s?"),
    "erase": Phrase("Erase"),
    "sign": Phrase("Plus or minus"),
    "point": Phrase("Decimal point"),
    "notScore": Phrase("A score has one decimal at most, and is no more than 100,000."),
    "noDigits": Phrase("Type the score first."),
    "tooQuick": Phrase("A very quick second tap on %(value)s was not counted. Check the score."),
    "typedElsewhere": Phrase("Another phone has entered the score that you are typing."),
    "totals": Phrase("Totals: %(value)s."),
}


def script_words() -> dict[str, str]:
    return {name: _template(phrase) for name, phrase in WORDS.items()}


def plan(game: StoredGame) -> Json:
    sheet, rounds = game.sheet, []
    if sheet.playing and not game.row.deleted:
        # Just after a round ends, Undo leads back into it.
        last = sheet.line(sheet.playing.number - 1)
        if last and not (last.round.copied or last.missing or len(sheet.playing.deal.answers) > 1):
            rounds.append(_round(game, last, dealer_known=True))
        rounds.append(_round(game, sheet.playing, dealer_known=True))
        if upcoming := next_line(sheet):
            rounds.append(_round(game, *upcoming))
    undo = [_undo(step.logged) for step in game.steps[1:][-_UNDOS_WITHOUT_SERVER:]]
    return {"rounds": rounds, "undo": undo}


def _template(phrase: Phrase | None) -> str:
    return say(phrase and phrase.with_values(**_PLACEHOLDERS))


def _undo(logged: LoggedChange) -> Json:
    change = logged.change
    if not isinstance(change, Answer):
        return {"id": logged.id}
    cells = [{"id": id, "saw": change.saw.get(id)} for id in change.values]
    return {"id": logged.id, "round": change.round, "cells": cells}


def _round(game: StoredGame, line: Line, dealer_known: bool) -> Json:
    sheet = game.sheet
    title, subtitle = round_heading(game, line, dealer_known)
    questions = line.questions.values()
    entries = {question.entry.name: question for question in questions}
    sums = [rule for each in questions for rule in each.sum_rules if rule.members[0] == each.id]
    return {
        "number": line.number,
        "deal": sheet.record.deal_id(line.number),
        "scored": line.result is not None,
        "playing": line is sheet.playing,
        "title": title,
        "subtitle": subtitle,
        "dealer": line.deal.dealer if dealer_known else None,
        "players": line.deal.players,
        "banners": _banners(line),
        "answers": line.deal.answers,
        "entries": {name: _entry(line, question) for name, question in entries.items()},
        "sums": [_sum(rule) for rule in sums],
        "questions": [_question(line, question) for question in questions],
        "where": say(Phrase("Round %(number)s", number=line.number)),
    }


def _banners(line: Line) -> dict[str, list[str]]:
    """The pad's banner for each trump that may be drawn, and under "" for none."""
    drawn = line.questions.get(TRUMP.id())
    if drawn is None:
        return {"": banner(line)}
    banners = {trump: banner(line.with_answers({drawn.id: trump})) for trump in drawn.keys}
    return banners | {"": banner(line.with_answers({}))}


def _entry(line: Line, question: Question) -> Json:
    """What all of a round's questions about one entry have in common."""
    entry = question.entry
    return {
        "label": say(entry.label),
        "caption": _template(entry.caption),
        "who": entry.scope is Scope.WHO,
        "early": entry.before_play,
        "flag": entry.is_flag,
        "foretoldBy": entry.foretold_by and entry.foretold_by.name,
        "shared": bool(entry.split_total),
        "confirms": len(question.keys) == 1,  # It is asked only because of earlier answers.
        "layout": layout(line, question),
        "keys": [
            [key.value, say(key.label), key.number, say(key.why_illegal), key.changes_questions]
            for key in question.keys.values()
        ],
    }


def _question(line: Line, question: Question) -> Json:
    return {
        "id": question.id,
        "asks": question.entry.name,
        "seat": question.seat,
        "player": line.player_name(question),
        "prompt": prompt(line, question),
        "optional": question.optional,
    }


def _sum(rule: SumRule) -> Json:
    return {
        "members": rule.members,
        "bound": rule.bound.value,
        "total": rule.total,
        "hint": _template(rule.hint.with_values(total=rule.total)),
        "rule": say(rule.key_message(_PLACEHOLDERS["sum"])),
    }
