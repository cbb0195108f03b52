"""What the person importing can say about a file, where the file does not say it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Scores(StrEnum):
    CHECK = "check"
    TIMES_TEN = "times-ten"  # 41 stands for 4.1
    UNCHECKED = "unchecked"  # the rules score whatever has entries; the rest is taken as written


@dataclass(frozen=True)
class Choices:
    game: str | None = None  # of games that do not say; `preset` and `rules` apply to this kind
    preset: str | None = None  # replaces the file's own rules
    rules: Mapping[str, str] = field(default_factory=dict)
    date: str | None = None
    date_order: str | None = None
    scores: Scores = Scores.CHECK
    encoding: str | None = None

    @property
    def change_rules(self) -> bool:
        return bool(self.preset or self.rules)
