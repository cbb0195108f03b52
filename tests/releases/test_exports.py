"""The release's files import whole, and today's files can stand in for them."""

import io

import openpyxl
import pytest

from tests.releases import pinned
from tests.releases.pinned import BOOK, EXPORTS, assert_keeps, run, table

GAMES = {
    "mended": pinned.MENDED,
    "awarded": pinned.AWARDED,
    "struck": pinned.STRUCK,
    "staked": pinned.STAKED,
    "paper": pinned.PAPER,
    "playing": pinned.PLAYING,
    "judgement": pinned.JUDGEMENT,
    "spades": pinned.SPADES,
    "hearts": pinned.HEARTS,
    "mendicot": pinned.MENDICOT,
}


def released(name):
    return (EXPORTS / name).read_bytes()


def cells(workbook):
    sheet = openpyxl.load_workbook(io.BytesIO(workbook)).worksheets[0]
    return [list(row) for row in sheet.values]


def imported(name, data):
    run("import", EXPORTS / name, "--data", data)
    return table(run("export", "--data", data).stdout_bytes)


@pytest.mark.parametrize("name", ["history.csv", "history.xlsx"])
def test_a_history_imports_with_the_same_games(name, tmp_path):
    assert_keeps(table(released("history.csv")), imported(name, tmp_path))


@pytest.mark.parametrize("shape", ["game", "sheet"])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_imports_the_same_from_either_shape(name, shape, tmp_path):
    assert_keeps(table(released(f"{name}.game.csv")), imported(f"{name}.{shape}.csv", tmp_path))


def test_a_book_knows_its_own_old_exports_and_adds_nothing(data):
    for name in ("history.csv", "history.xlsx", "mended.sheet.csv"):
        run("import", EXPORTS / name, "--book", "Thursday table", "--data", data)
    now = run("export", "--book", "Thursday table", "--data", data).stdout_bytes
    assert_keeps(table(released("history.csv")), table(now))


@pytest.mark.parametrize(("name", "game"), GAMES.items())
def test_a_games_csv_keeps_its_columns_and_values(reader, name, game):
    assert_keeps(table(released(f"{name}.game.csv")), table(reader.download(f"{game}/game.csv")))


@pytest.mark.parametrize(("name", "game"), GAMES.items())
def test_a_games_sheet_keeps_its_details_and_its_cells(reader, name, game):
    def parts(data):
        lines = table(data)
        gap = next(number for number, line in enumerate(lines) if not any(line))
        return dict(line[:2] for line in lines[:gap]), lines[gap + 1 :]

    old_details, old_grid = parts(released(f"{name}.sheet.csv"))
    details, grid = parts(reader.download(f"{game}/sheet.csv"))
    assert set(old_details.pop("rules").split()) <= set(details["rules"].split())
    assert old_details.items() <= details.items()
    assert [row[: len(old_grid[0])] for row in grid] == old_grid


def test_the_workbook_keeps_its_columns_values_and_kinds_of_cell(reader):
    assert_keeps(cells(released("history.xlsx")), cells(reader.download(f"{BOOK}/history.xlsx")))


@pytest.mark.parametrize(
    "address", [f"{BOOK}/history.csv", f"{pinned.MENDED}/game.csv", f"{pinned.MENDED}/sheet.csv"]
)
def test_a_csv_file_has_a_byte_order_mark_and_crlf(reader, address):
    data = reader.download(address)
    assert data.startswith(b"\xef\xbb\xbfgame_id,")
    assert data.count(b"\n") == data.count(b"\r\n") > 0
