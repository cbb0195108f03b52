"""The house-rules part of a form, made from a game's own declaration of its options.

The controls are the whole truth. A preset only fills them in, and is not itself posted.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from flask import request

from scorebook.rules.games.base import GameType, Preset
from scorebook.rules.money import read_amount
from scorebook.rules.numbers import write_number
from scorebook.rules.options import A_NUMBER, Option, Rules, read_rules
from scorebook.rules.phrase import Phrase, Refusal, verbatim
from scorebook.store.house_rules import HouseRules
from scorebook.web.forms.example import Example, worked_example

_LONGEST_MENU = 30  # A shorter range of whole numbers is picked from a menu, and not typed.


class Control(NamedTuple):
    option: Option
    choices: dict[str, Phrase]
    picked: str
    typed: str | None  # It is None if the option has no text box.


class RulesEditor:
    """Shows `start`, or what this request posted in its place unless `posted` is False."""

    def __init__(
        self,
        game: GameType,
        players: int,
        start: Mapping[str, str],
        presets: Mapping[str, Preset],
        posted: bool = True,
        key: str = "",
    ) -> None:
        self.game, self.presets = game, presets
        self.key = key or game.name  # The form posts this, to say which game its controls are for.
        self.players = min(max(players, game.seats[0]), game.seats[-1])
        self._start = Rules(game.defaults | dict(start))
        self.values = Rules(self._start)
        # What the controls held when the page was first opened.
        self.shown = Rules(self._start)
        if posted and request.form.get("editing") in (None, self.key):
            self.values.update(posted_rules(game))
            self.shown.update(read_rules(request.form.get("shown", "")))
        elif posted:
            self._keep_typed_stake()
        self.preview: Rules | None = None
        self.problem: Phrase | None = None
        try:
            self.preview = self.rules(self.players)
        except Refusal as refusal:
            self.problem = refusal.phrase

    def _keep_typed_stake(self) -> None:
        """The other controls belong to one game, but a stake stays through a change of game."""
        stake = posted_rules(self.game).get("stake")
        if stake and stake != read_rules(request.form.get("shown", "")).get("stake"):
            self.values["stake"] = stake

    @cached_property
    def example(self) -> Example | None:
        return worked_example(self.game, self.preview, self.players) if self.preview else None

    @property
    def subject(self) -> str:
        """What the example is of, as the script writes it."""
        rules = Rules(sorted(self.values.items()))
        return f"{self.game.name} {self.players} {rules.as_text()}"

    @staticmethod
    def text_of(preset: Preset) -> str:
        return Rules(preset.values).as_text()

    def rules(self, players: int) -> Rules:
        """A value that a preset gave may shrink to fit the table. One that was chosen may not."""
        try:
            read_amount(self.values["stake"])  # It also refuses what could mean two things.
        except Refusal as refusal:
            raise self.game.option("stake").refuse(refusal.phrase) from None
        offered = [self._start, *(preset.values for preset in self.presets.values())]
        chosen = {
            name: value
            for name, value in self.values.items()
            if all(value != each.get(name) for each in offered)
        }
        return self.game.rules(players, chosen, base=self.values)

    def rules_to_save(self) -> Rules:
        """The values as they are, not shrunk for any table, if some table could play by them."""
        refusals = []
        for players in self.game.seats:
            try:
                self.rules(players)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return Rules(
                    {
                        name: self.game.option(name).read(value)
                        for name, value in self.values.items()
                    }
                )
        raise refusals[0]

    def altered(self) -> list[str]:
        """The options that were changed since the page was opened."""
        return [name for name, value in self.values.items() if value != self.shown[name]]

    @property
    def label(self) -> Phrase:
        for preset in self.presets.values():
            if preset.values.items() <= self.values.items():
                return preset.label
        return Phrase("House rules")

    def controls(self) -> list[Control]:
        return [_control(option, self.values[option.name]) for option in self.game.options]


def presets_for(game: GameType, saved: Iterable[HouseRules]) -> dict[str, Preset]:
    """The book's saved rules, then the game's own presets, with all the values that each sets."""
    presets = {
        saved_preset_name(each.id): Preset(
            verbatim(each.name), game.defaults | read_rules(each.rules)
        )
        for each in saved
        if each.kind == game.name and not each.removed
    }
    # A game's own presets are ways to play it, so they leave the stake alone.
    defaults = {option.name: option.default for option in game.options if not option.is_money}
    for name, preset in game.presets.items():
        presets[name] = Preset(preset.label, defaults | dict(preset.values))
    return presets


def saved_preset_name(id: int | None) -> str:
    return f"saved-{id}"


def posted_rules(game: GameType) -> dict[str, str]:
    """The value of each control that the posted form has."""
    values = {}
    for option in game.options:
        value = request.form.get(f"rule-{option.name}", A_NUMBER)
        text = request.form.get(f"typed-{option.name}") if value == A_NUMBER else value
        if text is not None:
            values[option.name] = text
    if "stake" in values:
        values["stake"] = _plain_stake(values["stake"])
    return values


def _plain_stake(text: str) -> str:
    """No stake is 0, and “Rs 1,000” is 1000. What is no amount is kept, to be refused."""
    try:
        return write_number(read_amount(text.strip() or "0"), 2, trim=True)
    except Refusal:
        return text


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
        choices = {A_NUMBER: other, **choices}
    if value in option.choices:
        return Control(option, choices, value, typed="")
    return Control(option, choices, A_NUMBER, typed=value)
