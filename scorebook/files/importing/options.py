"""What the person importing says about a file. Flags and the preview both say it in settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from scorebook.rules.names import identity
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Phrase, Refusal

Setting = tuple[str, str]  # A flag without its dashes, and its value.

CHOICES = {
    "scores": ("check", "rounds", "running", "times-ten", "unchecked"),
    "rows": ("rounds", "players", "games"),
    "dates": ("dmy", "mdy"),
}
SINGLE_FLAGS = ("game", "preset", "date", "encoding", "unfinished", *CHOICES)
# Each of these takes NAME=VALUE, and may be repeated.
PAIRED_FLAGS = {"rule": "rules", "column": "columns", "name": "names", "answer": "answers"}


@dataclass(frozen=True)
class ImportOptions:
    game: str = ""  # For games that do not say. `preset` and `rules` apply to it.
    preset: str = ""  # It replaces the file's own rules.
    rules: Mapping[str, str] = field(default_factory=dict)
    date: str = ""
    dates: str = ""
    scores: str = "check"
    rows: str = ""
    encoding: str = ""
    unfinished: str = ""  # If it is set, a short game from an earlier day stays in play.
    # The keys of these four are identities.
    columns: Mapping[str, str] = field(default_factory=dict)  # Roles, by heading or by letter.
    names: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    former_names: Mapping[str, str] = field(default_factory=dict)
    needs_names: bool = False  # A side such as “Us” must be given its two players.
    today: str = ""

    @property
    def changes_rules(self) -> bool:
        return bool(self.preset or self.rules)

    def with_settings(self, settings: Iterable[Setting]) -> "ImportOptions":
        """A later setting replaces an earlier one."""
        options = self
        for flag, value in settings:
            new: Any = value
            if flag in PAIRED_FLAGS:
                new = {**getattr(options, PAIRED_FLAGS[flag]), **_pairs(flag, value)}
            elif flag not in SINGLE_FLAGS or value not in CHOICES.get(flag, (value,)):
                raise _unreadable(flag, value)
            options = replace(options, **{PAIRED_FLAGS.get(flag, flag): new})
        return options


def _pairs(flag: str, text: str) -> dict[str, str]:
    if flag == "rule":
        return read_rules(text)
    name, _, value = (part.strip() for part in text.rpartition("="))
    if not (name and value):
        raise _unreadable(flag, text)
    return {identity(name): value if flag == "name" else value.lower()}


def _unreadable(flag: str, value: str) -> Refusal:
    written = f"--{flag} {value}"
    return Refusal("setting", "“%(value)s” cannot be read.", value=written[:60])


def cannot_apply(setting: Setting) -> Refusal:
    text = Phrase("“%(setting)s” does not apply to anything in this file.")
    return Refusal("unused", text, setting="--{} {}".format(*setting)[:80])
