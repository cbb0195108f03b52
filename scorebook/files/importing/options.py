"""What the person importing can say about a file, where the file does not say it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class ScoreMode(StrEnum):
    CHECK = "check"
    TIMES_TEN = "times-ten"  # 41 stands for 4.1.
    UNCHECKED = "unchecked"  # The rules score the entries. Scores alone are taken as written.


@dataclass(frozen=True)
class ImportOptions:
    game: str | None = None  # For games that do not say. `preset` and `rules` apply to it.
    preset: str | None = None  # It replaces the file's own rules.
    rules: Mapping[str, str] = field(default_factory=dict)
    date: str | None = None
    date_order: str | None = None
    scores: ScoreMode = ScoreMode.CHECK
    encoding: str | None = None

    @property
    def changes_rules(self) -> bool:
        return bool(self.preset or self.rules)
