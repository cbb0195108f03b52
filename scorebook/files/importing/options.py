"""What the person importing can say about a file, where the file does not say it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class ScoreMode(StrEnum):
    CHECK = "check"
    TIMES_TEN = "times-ten"  # 41 stands for 4.1.
    RUNNING = "running"  # Each score is the total so far.
    UNCHECKED = "unchecked"  # The rules score the entries. Scores alone are taken as written.


class RowKind(StrEnum):
    """What one row of a wide sheet is."""

    ROUNDS = "rounds"
    PLAYERS = "players"
    GAMES = "games"


@dataclass(frozen=True)
class ImportOptions:
    game: str | None = None  # For games that do not say. `preset` and `rules` apply to it.
    preset: str | None = None  # It replaces the file's own rules.
    rules: Mapping[str, str] = field(default_factory=dict)
    date: str | None = None
    date_order: str | None = None
    scores: ScoreMode = ScoreMode.CHECK
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # Roles, by heading or by letter.
    rows: RowKind | None = None
    unfinished: bool = False  # A short game from an earlier day stays in play.
    today: str = ""
    # Who is meant by a name in the file. The keys are identities.
    names: Mapping[str, str] = field(default_factory=dict)
    former_names: Mapping[str, str] = field(default_factory=dict)
    needs_names: bool = False  # A side such as “Us” must be given its two players.

    @property
    def changes_rules(self) -> bool:
        return bool(self.preset or self.rules)
