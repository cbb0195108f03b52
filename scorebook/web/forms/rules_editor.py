"""The house-rules part of a form, made from a game's own declaration of its options."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from flask import request

from scorebook.rules.games.base import Game
from scorebook.rules.options import Option, Rules, read_words
from scorebook.rules.phrase import Phrase, Refusal, verbatim

OTHER = "other"
_LISTED = 30  # a span this short is a list to pick from


class Control(NamedTuple):
    option: Option
    choices: dict[str, Phrase]
    picked: str
    typed: str | None  # None where nothing can be typed


class RulesEditor:
    """Shows `base`, with whatever this request changed on top of it.

    The form remembers what it showed, so a value left alone is not "chosen" and may shrink.
    """

    def __init__(self, game: Game, players: int, base: Mapping[str, str], name: str = "") -> None:
        self.game, self.base = game, base
        self.name = f"{game.name} {name}"
        self.players = min(max(players, game.seats[0]), game.seats[-1])
        self.chosen = changed_rules(game) if request.form.get("editing") == self.name else {}
        self.shown = Rules(game.defaults | dict(base))
        self.preview: Rules | None = None
        self.problem: Phrase | None = None
        with suppress(Refusal):  # the choices may mend it, and if not the preview says why
            self.shown = game.rules(self.players, base=base)
        try:
            self.preview = self.rules(self.players)
        except Refusal as refusal:
            self.problem = refusal.phrase

    def rules(self, players: int) -> Rules:
        return self.game.rules(players, self.chosen, self.base)

    def controls(self) -> Iterator[Control]:
        for option in self.game.options:
            value, span = self.chosen.get(option.name, self.shown[option.name]), option.span
            choices = dict(option.choices)
            if span and not (span.decimals or span.listed) and span.high - span.low < _LISTED:
                choices |= {str(n): verbatim(n) for n in range(span.low, span.high + 1)}
            elif span:
                other = Phrase("A list…") if span.listed else Phrase("A number…")
                choices = {OTHER: other, **choices} if choices else {}
                named = value in option.choices
                yield Control(option, choices, value if named else OTHER, "" if named else value)
                continue
            yield Control(option, choices, value, None)


def changed_rules(game: Game) -> dict[str, str]:
    """The options that the posted form holds differently from how it showed them."""
    form, changed = request.form, {}
    shown = read_words(form.get("shown", ""))
    for option in game.options:
        value = form.get(f"rule-{option.name}", OTHER)
        if value == OTHER:
            value = form.get(f"typed-{option.name}", shown.get(option.name, ""))
        if value != shown.get(option.name, ""):
            changed[option.name] = value
    return changed


def headline(game: Game, rules: Rules, players: int) -> list[Phrase]:
    """The main rules, including those that a table would not want sprung on it."""
    parts = game.summary(rules, players)
    if rules.on("hide_totals"):
        parts.append(Phrase("totals hidden"))
    if rules.number("stake", 2):
        parts.append(Phrase("stake %(amount)s", amount=rules["stake"]))
    return parts
