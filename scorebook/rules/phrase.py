"""Words that are not yet in any language, and refusals made of them."""

from collections.abc import Callable
from typing import Self


class Phrase:
    """An English template and its values. Whoever shows it chooses the language."""

    __slots__ = ("_said", "text", "values")

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values
        self._said: tuple[Callable[[str], str], str] | None = None

    def say(self, translate: Callable[[str], str] = str) -> str:
        # Keys and labels are said again on every tap, nearly always in the same language.
        said = self._said
        if said is None or said[0] != translate:
            values = {
                name: value.say(translate) if isinstance(value, Phrase) else value
                for name, value in self.values.items()
            }
            said = self._said = translate, translate(self.text) % values
        return said[1]

    def given(self, **more: object) -> "Phrase":
        return Phrase(self.text, **self.values | more)

    def __str__(self) -> str:
        return self.say()


class Refusal(Exception):
    """Why something cannot be done: a `code`, the `values` behind it, and where it happened."""

    def __init__(self, code: str, reason: str | Phrase, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.reason = (Phrase(reason) if isinstance(reason, str) else reason).given(**values)
        self.values = self.reason.values
        self.round: int | None = None
        self.player: str | None = None

    def at(self, round: int | None = None, player: str | None = None) -> Self:
        """Say where it happened, unless that is already known."""
        self.round = self.round or round
        self.player = self.player or player
        return self

    @property
    def phrase(self) -> Phrase:
        return located(self.reason, self.round, self.player)

    def __str__(self) -> str:
        return str(self.phrase)


def located(reason: Phrase | str, round: int | None, player: str | None = None) -> Phrase:
    if round and player:
        where = Phrase("Round %(round)s, %(player)s: %(reason)s", round=round, player=player)
    elif round:
        where = Phrase("Round %(round)s: %(reason)s", round=round)
    else:
        return reason if isinstance(reason, Phrase) else verbatim(reason)
    return where.given(reason=reason)


_VERBATIM = "%(text)s"


def verbatim(text: object) -> Phrase:
    """A name or a number, which is the same in every language."""
    return Phrase(_VERBATIM, text=text)
