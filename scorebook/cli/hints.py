"""A refusal as one line, with the flags that answer or settle it."""

import shlex

from scorebook.files.importing.options import Setting
from scorebook.files.importing.questions import Question
from scorebook.rules.phrase import Refusal

_COLUMN = 'Use --column "HEADING=ROLE", with a role such as round, player, score or ignore.'
_HINTS = {
    "score-disagrees": "Name other rules with --preset or --rule.",
    "impossible": "See also --game, --preset and --rule.",
    "players": "See --game and --column.",
    "no-column": _COLUMN,
    "extra-cells": "To leave the column out, give its letter: --column E=ignore.",
    "status": _COLUMN,
    "round": f"Correct the file, unless a column was misread. {_COLUMN}",
    "encoding": "You can name the encoding with --encoding.",
    "past-end": "Use --rule.",
}


def with_hint(refusal: Refusal) -> str:
    parts = str(refusal).splitlines()
    if isinstance(refusal, Question):
        parts.append(str(refusal.text))
        answers = [f"{each.label}: {_flags(*each.settings)}" for each in refusal.answers]
        answers += [
            f"{each.label}: {_flags((each.flag, each.start + 'NAME'))}" for each in refusal.blanks
        ]
        parts.append(" ".join(f"[{each}]" for each in answers))
    return " ".join(filter(None, [*parts, _HINTS.get(refusal.code)]))


def _flags(*settings: Setting) -> str:
    return " ".join(f"--{flag} {shlex.quote(value)}" for flag, value in settings)
