"""Made-up sheets in layouts that people keep, through the command line."""

import csv
import io
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorebook.cli import main

SHEETS = Path(__file__).parent / "sheets"
TWO_ROUNDS = {"Tara": 6.1, "Gopal": 2, "Nisha": -0.9, "Arjun": 5}
JUDGEMENT = {"Tara": 12, "Gopal": 11, "Nisha": 20}


def four(*totals, last="Arjun"):
    return dict(zip(("Tara", "Gopal", "Nisha", last), totals, strict=True))


def run(name, *flags):
    game = name.partition("-")[0]
    named = ["--game", game] if game in ("hearts", "judgement", "spades") else []
    return CliRunner().invoke(
        main, ["score", str(SHEETS / name), *named, *flags, "--format", "csv"]
    )


def last_rows(result):
    """For each game, each player's last row."""
    assert result.exit_code == 0, result.output
    games = {}
    for row in csv.DictReader(io.StringIO(result.stdout.lstrip("\ufeff"))):
        games.setdefault(row["game_id"], {})[row["player"]] = row
    return list(games.values())


def totals(result):
    return [{name: float(row["total"]) for name, row in game.items()} for game in last_rows(result)]


RESULTS = {
    "a-game-a-row.csv": [four(6.2, 8.1, 4.4, 9), four(3.2, 4.1, -3, 5), four(2, 6.2, 4.1, -3)],
    "hearts-index-column.csv": [four(4, 18, 12, 18)],
    "hearts-moon-as-taken.csv": [four(31, 47, 44, 8)],
    "hearts-running-totals-long.csv": [four(4, 18, 12, 18)],
    "hearts-running-totals.csv": [four(19, 24, 17, 18)],
    "judgement-cards-column.csv": [JUDGEMENT],
    "judgement-then-a-summary.csv": [JUDGEMENT],
    "judgement-wordy-headings.csv": [JUDGEMENT],
    "markdown-table.md": [TWO_ROUNDS],
    "player-called-jack.csv": [four(*TWO_ROUNDS.values(), last="Jack")],
    "players-down-the-side.csv": [TWO_ROUNDS],
    "round-or-totals.csv": [four(5, -3, -3, 5)],
    "spades-two-sides.csv": [{"We 1": 121, "They 1": 20, "We 2": 121, "They 2": 20}],
    "two-games-one-date.csv": [TWO_ROUNDS, four(4.1, 7.1, 9, 4, last="Bina")],
}


ANSWERS = {
    "hearts-moon-as-taken.csv": "--answer moons=meant",
    "hearts-running-totals.csv": "--scores running",
    "round-or-totals.csv": "--answer sums=totals",
}


@pytest.mark.parametrize("name", sorted(path.name for path in SHEETS.iterdir()))
def test_each_sheet_gives_its_totals(name):
    assert totals(run(name, *ANSWERS.get(name, "").split())) == RESULTS[name]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a-game-a-row.csv", [(f"2024-11-0{day}", "finished") for day in "123"]),
        ("two-games-one-date.csv", [("2024-04-12", "ended")] * 2),
        ("judgement-wordy-headings.csv", [("2024-02-11", "finished")]),
    ],
)
def test_dates_and_endings(name, expected):
    games = last_rows(run(name))
    assert [(game["Tara"]["date"], game["Tara"]["status"]) for game in games] == expected


@pytest.mark.parametrize(
    ("name", "said", "flags", "other"),
    [
        ("round-or-totals.csv", "Row 4: It adds up", "--rows rounds", four(10, -6, -6, 10)),
        (
            "hearts-moon-as-taken.csv",
            "gives 0, 0, 0, 26",
            "--scores unchecked",
            four(5, 21, 18, 34),
        ),
        ("hearts-running-totals.csv", "running totals", "--scores unchecked", four(57, 36, 30, 33)),
    ],
)
def test_a_question_is_one_line_that_names_the_flags(name, said, flags, other):
    result = run(name)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in line
    assert ANSWERS[name] in line
    assert totals(run(name, *flags.split())) == [other]


def test_short_old_games_can_stay_in_play():
    games = last_rows(run("two-games-one-date.csv", "--unfinished"))
    assert [game["Tara"]["status"] for game in games] == ["playing", "playing"]


def test_a_wanting_column_names_the_flag_which_then_reads_the_sheet():
    sheet = "Runde,Wer,Punkte\n1,Tara,4\n1,Gopal,7\n2,Tara,9\n2,Gopal,1\n"

    def score(*flags):
        command = ["score", "-", "--game", "points", "--format", "csv", *flags]
        return CliRunner().invoke(main, command, input=sheet)

    assert "--column" in score().stderr
    roles = ["--column=Runde=round", "--column=wer=player", "--column=C=score"]
    assert totals(score(*roles)) == [{"Tara": 13, "Gopal": 8}]
    assert "“--column spiel=game” does not apply" in score(*roles, "--column=Spiel=game").stderr
    assert "There is no role “points”" in score("--column=Punkte=points").stderr
    assert "“--column Punkte” cannot be read" in score("--column=Punkte").stderr


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("judgement-cards-column.csv", "--rows players"),
        ("judgement-wordy-headings.csv", "--rows games"),
        ("players-down-the-side.csv", "--rows games"),
        ("markdown-table.md", "--answer sums=totals"),
        ("markdown-table.md", "--name Zed=Tara"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(name, flags):
    result = run(name, *flags.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "does not apply" in result.stderr
