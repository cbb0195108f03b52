"""The house-rules part of a form, made from a game's own declaration of its options."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from flask import request

from scorebook.rules.games.base import Game
from scorebook.rules.options import Option, Rules, read_rules
from scorebook.rules.phrase import Phrase, Refusal, verbatim

OTHER = "other"
_LONGEST_MENU = 30  # A shorter range of whole numbers is picked from a menu, and not typed.


class Control(NamedTuple):
    option: Option
    choices: dict[str, Phrase]
    picked: str
    typed: str | None  # It is None if the option has no text box.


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
        with suppress(Refusal):  # If the choices do not mend this, `problem` says why.
            self.shown = game.rules(self.players, base=base)
        try:
            self.preview = self.rules(self.players)
        except Refusal as refusal:
            self.problem = refusal.phrase

    def rules(self, players: int) -> Rules:
        return self.game.rules(players, self.chosen, self.base)

    def controls(self) -> list[Control]:
        values = self.shown | self.chosen
        return [_control(option, values[option.name]) for option in self.game.options]


def _control(option: Option, value: str) -> Control:
    choices, numbers = dict(option.choices), option.numbers
    if numbers is None:
        return Control(option, choices, value, typed=None)
    is_whole = not (numbers.decimals or numbers.longest_list)
    if is_whole and numbers.high - numbers.low < _LONGEST_MENU:
        choices |= {str(n): verbatim(n) for n in range(numbers.low, numbers.high + 1)}
        return Control(option, choices, value, typed=None)
    if choices:
        other = Phrase("A list…") if numbers.longest_list else Phrase("A number…")
        choices = {OTHER: other, **choices}
    if value in option.choices:
        return Control(option, choices, value, typed="")
    return Control(option, choices, OTHER, typed=value)


def changed_rules(game: Game) -> dict[str, str]:
    """The options that the posted form holds differently from how it showed them."""
    form, changed = request.form, {}
    shown = read_rules(form.get("shown", ""))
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
    if rules.is_on("hide_totals"):
        parts.append(Phrase("totals hidden"))
    if rules.stake:
        parts.append(Phrase("stake %(amount)s", amount=rules["stake"]))
    return parts
