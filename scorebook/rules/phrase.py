"""Messages that are translated when they are shown, and the refusals that carry them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

Translator = Callable[[str], str]


class Phrase:
    """An English template and its values. Whoever shows it chooses the language."""

    __slots__ = ("_cache", "text", "values")

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values
        self._cache: tuple[Translator, str] | None = None

    def render(self, translate: Translator = str) -> str:
        # Keys and labels are rendered again on every tap, nearly always in the same language.
        cached = self._cache
        if cached is not None and cached[0] == translate:
            return cached[1]
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        text = translate(self.text) % values
        self._cache = translate, text
        return text

    def with_values(self, **more: object) -> "Phrase":
        return Phrase(self.text, **self.values | more)

    def __str__(self) -> str:
        return self.render()


class WithInternalNames(Phrase):
    """Pages show `plain`. Commands and programs, which translate nothing, get `technical`."""

    __slots__ = ("technical",)

    def __init__(self, plain: Phrase | str, technical: str) -> None:
        super().__init__(_VERBATIM, text=plain)
        self.technical = technical

    def render(self, translate: Translator = str) -> str:
        return self.technical if translate is str else super().render(translate)


class Refusal(Exception):
    """Why something cannot be done: a `code`, the `values` behind it, and where it happened."""

    def __init__(self, code: str, reason: str | Phrase, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.reason = (Phrase(reason) if isinstance(reason, str) else reason).with_values(**values)
        self.values = self.reason.values
        self.round: int | None = None
        self.player: str | None = None
        self.question_id: str | None = None

    def at(
        self, round: int | None = None, player: str | None = None, question_id: str | None = None
    ) -> Self:
        """Say where it happened, unless that is already known."""
        self.round = self.round or round
        self.player = self.player or player
        self.question_id = self.question_id or question_id
        return self

    @property
    def phrase(self) -> Phrase:
        return with_location(self.reason, self.round, self.player)

    def __str__(self) -> str:
        return str(self.phrase)


class InvalidValue(Refusal):
    """One answer is not allowed, so its question must be answered again."""


class InvalidRound(Refusal):
    """A round's answers are not legal together. Changing another answer may put that right."""


def unknown_name(code: str, text: Phrase, known: Iterable[str]) -> Refusal:
    """The command line is also told the names that exist."""
    names = ", ".join(known)
    reason = verbatim(WithInternalNames(text, f"{text} There are: {names}."))
    return Refusal(code, reason, **text.values, names=names)


def stale_refusal() -> Refusal:
    return Refusal("stale", "Another phone changed this first. Look at the sheet and try again.")


def with_location(reason: Phrase | str, round: int | None, player: str | None = None) -> Phrase:
    if round and player:
        where = Phrase("Round %(round)s, %(player)s: %(reason)s", round=round, player=player)
    elif round:
        where = Phrase("Round %(round)s: %(reason)s", round=round)
    else:
        return reason if isinstance(reason, Phrase) else verbatim(reason)
    return where.with_values(reason=reason)


# It has a name so that it is not collected as a text to translate.
_VERBATIM = "%(text)s"


def verbatim(text: object) -> Phrase:
    """A name or a number, which is the same in every language."""
    return Phrase(_VERBATIM, text=text)


def joined(phrases: Sequence[Phrase]) -> Phrase:
    """Each on a line of its own, where a page shows line breaks."""
    values = {str(at): phrase for at, phrase in enumerate(phrases)}
    template = "\n".join(f"%({at})s" for at in values)
    return Phrase(template, **values)
