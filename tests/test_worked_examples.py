"""The manual's worked examples, each through `scorebook score` and as a phone sends it."""

import csv
import io
from contextlib import closing
from itertools import groupby

import pytest
from click.testing import CliRunner

from scorebook import create_app
from scorebook.cli import main
from tests import unsent
from tests.samples import NAMES
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Shared by the tests, each of which starts its own book."""
    app = create_app({"DATA": tmp_path_factory.mktemp("data")})
    with closing(app.extensions["scorebook"].store):
        yield app


@pytest.fixture
def visitor(app):
    return Visitor(app)


def by_command(text, game, rules):
    options = [part for name, value in rules.items() for part in ("--rule", f"{name}={value}")]
    run = CliRunner().invoke(
        main, ["score", "-", "--game", game, "--format", "csv", *options], input=text
    )
    assert run.exit_code == 0, run.output
    return list(csv.DictReader(io.StringIO(run.stdout_bytes.decode("utf-8-sig"))))


def by_phone(visitor, rows):
    """Send the entries of these rows of the long layout, one tap at a time."""
    phone = Scripted(visitor)
    state = phone.state()
    records = [each["record"] for each in (state, *state["steps"]) if "record" in each]
    deal = f"{records[-1]['seating']}/"
    for round, group in groupby(rows, key=lambda row: int(row["round"])):
        by_seat = {NAMES.index(row["player"]): row for row in group}
        taps = [
            unsent.answer(round, f"{entry}.{seat}", row[entry], deal=deal)
            for entry in ("blind", "call", "tricks", "score")
            for seat, row in by_seat.items()
            if row.get(entry)
        ]
        assert phone.send(*taps)["refusal"] is None
    return visitor.rows(f"{visitor.game}/game.csv")


def person(visitor, name):
    return visitor.open(f"{visitor.game}/people/{NAMES.index(name)}")


def both_ways(visitor, game, rules, columns, *rounds):
    """Each round is a string with one slash-separated cell for each player."""
    lines = [
        f"{number},{name},{cell.replace('/', ',')}"
        for number, round in enumerate(rounds, 1)
        for name, cell in zip(NAMES, round.split(), strict=False)
    ]
    text = "\n".join([f"round,player,{columns}", *lines])
    players = NAMES[: len(rounds[0].split())]
    visitor.start(game, players, **rules)
    return by_command(text, game, rules), by_phone(visitor, list(csv.DictReader(text.splitlines())))


NUMBERS = {"made": "numbers", "miss": "numbers", "hook": "no"}


@pytest.mark.parametrize(
    ("game", "rules", "columns", "rounds", "scores"),
    [
        (
            "callbreak",
            {"blind": "win-double"},
            "call,tricks,blind",
            ["5/6/yes 5/4/yes 1/1/ 2/2/"],
            "10.1 -5.0 1.0 2.0",
        ),
        (
            "callbreak",
            {"blind": "both-double"},
            "call,tricks,blind",
            ["5/6/yes 5/4/yes 1/1/ 3/2/"],
            "10.1 -10.0 1.0 -3.0",
        ),
        (
            "judgement",
            NUMBERS | {"hands": 5, "bonus": 5, "per_trick": 2, "per_error": 2},
            "call,tricks",
            ["3/3 5/2"],
            "11 -6",
        ),
        (
            "judgement",
            NUMBERS | {"hands": 4, "bonus": 1, "per_trick": 10, "zero": 10},
            "call,tricks",
            ["0/0 1/1 3/3"],
            "10 11 31",
        ),
        ("spades", {"bag_points": 0}, "call,tricks", ["4/5 3/3 2/3 2/2"], "60 50 60 50"),
        (
            "spades",
            {"bag_cost": 110},
            "call,tricks",
            ["1/5 2/2 1/5 1/1", "4/5 3/3 2/3 2/2"],
            "-48 50 -48 50",
        ),
        ("spades", {"ten_for": 200}, "call,tricks", ["6/7 1/1 4/4 1/1"], "201 20 201 20"),
        ("spades", {"ten_for": 200}, "call,tricks", ["6/5 2/2 4/4 2/2"], "-100 40 -100 40"),
    ],
)
def test_the_last_round_scores_by_the_house_rules(visitor, game, rules, columns, rounds, scores):
    for rows in both_ways(visitor, game, rules, columns, *rounds):
        assert [row["score"] for row in rows if row["round"] == str(len(rounds))] == scores.split()


@pytest.mark.parametrize(
    ("rules", "money"),
    [
        ({"payout": "ladder"}, "60.00 -10.00 -20.00 -30.00"),
        ({"payout": "pot"}, "30.00 -10.00 -10.00 -10.00"),
        ({"payout": "last"}, "10.00 0.00 0.00 -10.00"),
        ({"payout": "2,3,5"}, "100.00 -20.00 -30.00 -50.00"),
        ({"payout": "2,3"}, "80.00 -20.00 -30.00 -30.00"),
        ({"payout": "per-point"}, "116.25 89.25 -97.75 -107.75"),
        ({"payout": "per-point", "wins": "lowest"}, "-116.25 -89.25 97.75 107.75"),
    ],
)
def test_each_payout(visitor, rules, money):
    for rows in both_ways(
        visitor, "points", {"stake": 10, "rounds": 1} | rules, "score", "18.4 15.7 -3 -4"
    ):
        assert [row["money"] for row in rows] == money.split()


COMING_AND_GOING = """round,player,call,tricks,out
1,Asha,1,1,
1,Ravi,1,2,
1,Meena,0,0,
1,Kabir,,,yes
2,Asha,0,0,
2,Ravi,1,1,
2,Meena,0,1,
2,Kabir,0,0,
3,Asha,1,0,
3,Ravi,,,left
3,Meena,0,0,
3,Kabir,1,1,
"""


def test_one_joins_and_one_leaves(visitor):
    rules, rows = (
        {"hands": "3,2,1", "hook": "no"},
        list(csv.DictReader(COMING_AND_GOING.splitlines())),
    )
    by_phone(visitor.start("judgement", NAMES[:3], **rules), rows[:4])
    by_phone(person(visitor, "Meena").press("Join on 0", name="Kabir"), rows[4:8])
    entered = by_phone(person(visitor, "Ravi").press("Leave"), rows[8:])
    for scored in (by_command(COMING_AND_GOING, "judgement", rules), entered):
        assert [(row["total"], row["place"]) for row in scored[8:]] == [
            ("21", "1"),
            ("11", ""),
            ("20", "3"),
            ("21", "1"),
        ]
        assert [(row["out"], row["score"]) for row in scored if row["out"]] == [
            ("yes", ""),
            ("left", ""),
        ]


def test_a_missing_row_is_not_sitting_out():
    text = COMING_AND_GOING.replace("1,Kabir,,,yes\n", "")
    run = CliRunner().invoke(
        main, ["score", "-", "--game", "judgement", "--rule", "hands=3,2,1"], input=text
    )
    assert "Round 1, Kabir: The call is missing" in run.stderr
