"""Importing a sheet that the book already has in some form."""

import csv
import io

import pytest

from tests.cli.helpers import run

HEAD = "Date,2025-01-04\nRound,Ann,Bob,Cy\n"
SHORT = HEAD + "1,10,40,5\n2,30,0,25\n3,5,15,20\n"
GROWN = SHORT + "4,20,1,2\n5,9,3,0\n"


@pytest.fixture
def add(tmp_path):
    def add(sheet, *flags):
        return run("import", "-", "--game", "points", "--data", tmp_path, *flags, input=sheet)

    return add


def games(data):
    """Each game's date and its players' totals."""
    found = {}
    for row in csv.DictReader(io.StringIO(run("export", "--data", data).stdout.lstrip("\ufeff"))):
        found.setdefault((row["game_id"], row["date"]), {})[row["player"]] = row["total"]
    return [(date, ",".join(totals.values())) for (_, date), totals in found.items()]


@pytest.mark.parametrize(
    ("later", "date", "totals"),
    [
        (GROWN, "2025-01-04", "74,59,52"),
        (SHORT.replace("1,10,", "1,11,"), "2025-01-04", "46,55,50"),
        (SHORT.replace("Cy", "Sy"), "2025-01-04", "45,55,50"),
        (SHORT.replace("01-04", "01-05"), "2025-01-05", "45,55,50"),
        (HEAD + "1,10,40,5\n", "2025-01-04", "10,40,5"),
        (GROWN.partition("\n")[2], "2025-01-04", "74,59,52"),
    ],
)
def test_another_version_is_asked_about_and_can_replace_the_first(
    add, tmp_path, later, date, totals
):
    add(SHORT)
    refused = add(later)
    assert (refused.exit_code, games(tmp_path)) == (1, [("2025-01-04", "45,55,50")])
    assert "--answer changed=replace" in refused.stderr
    for _ in range(2):
        add(later, "--answer", "changed=replace")
        assert games(tmp_path) == [(date, totals)]


@pytest.mark.parametrize(("answer", "count"), [("skip", 1), ("both", 2)])
def test_the_first_version_can_be_kept(add, tmp_path, answer, count):
    add(SHORT)
    assert add(GROWN, "--answer", f"changed={answer}").exit_code == 0
    assert (games(tmp_path)[0], len(games(tmp_path))) == (("2025-01-04", "45,55,50"), count)


@pytest.mark.parametrize(
    "later", [HEAD + "1,10,4,50\n2,3,10,2\n3,5,1,0\n", SHORT + "1,10,40,5\n2,30,0,25\n3,5,15,21\n"]
)
def test_another_game_of_the_same_day_is_simply_added(add, tmp_path, later):
    add(SHORT)
    assert (add(later).exit_code, len(games(tmp_path))) == (0, 2)


def test_one_corrected_total_among_many_games_replaces_only_its_own(add, tmp_path):
    sheet = "Date,Ann,Bob\n2025-01-04,9,4\n2025-01-11,9,6\n2025-01-18,2,4\n"
    add(sheet)
    add(sheet.replace("9,6", "9,16"), "--answer", "changed=replace")
    assert [totals for _, totals in games(tmp_path)] == ["9,4", "9,16", "2,4"]


def test_a_csv_of_staked_games_says_that_the_payments_are_elsewhere(add, tmp_path):
    assert "payments" not in add(SHORT, "--rule", "stake=10").stderr
    for name, is_told in (("old.csv", True), ("old.xlsx", False)):
        run("export", tmp_path / name, "--data", tmp_path)
        result = run("import", tmp_path / name, "--data", tmp_path / f"{name}.book")
        assert ("their payments are in another file" in result.stderr) == is_told


@pytest.mark.parametrize(
    ("first", "later", "flags"),
    [
        (GROWN, GROWN.replace("2,30,0,25", "2,0,25,30"), ["--scores", "rounds"]),
        (GROWN, GROWN.replace("Ann,Bob", "Ann K,Bob S"), []),
        (HEAD + "1,10,40,5\n2,5,15,20\n", SHORT, []),
        ("Date,Ann,Bob\n2025-01-04,9,4\n2025-01-05,1,2", "Date,Ann,Bob\n2025-01-04,4,9", []),
        (SHORT, SHORT, ["--scores", "times-ten"]),
        (SHORT, SHORT, ["--scores", "running"]),
    ],
)
def test_larger_corrections_and_another_reading_are_recognised(add, first, later, flags):
    add(first)
    assert "changed=replace" in add(later, *flags).stderr


def test_the_new_version_keeps_the_stake_and_the_way_of_winning(add, tmp_path):
    add(SHORT, "--rule", "stake=5", "--rule", "wins=lowest")
    add(GROWN, "--answer", "changed=replace")
    exported = run("export", "--data", tmp_path).stdout
    assert (exported.count("wins=lowest"), exported.count("stake=5")) == (15, 15)
