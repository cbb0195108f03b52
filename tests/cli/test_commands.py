import resource
from contextlib import closing

import openpyxl
import pytest

from scorebook.rules.ids import show_key
from scorebook.store import books
from scorebook.store.folder import open_store
from tests.cli.helpers import last_totals, many_games, refusal, rows, run, spawn
from tests.samples import LONG_CSV, TOTALS


def small_disk(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture
def two_books(data):
    with closing(open_store(data)) as store, store.write() as db:
        return [books.create(db, name) for name in ("Office", "Dashain")]


def test_score_prints_the_sheet_and_needs_no_database(data, sheet):
    done = spawn("score", sheet)
    lines = [line.split() for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[1] == ["Round", *TOTALS]
    assert lines[-3:] == [["Total", *TOTALS.values()], ["Place", *"4321"], ["First:", "Kabir"]]
    assert not data.exists()


def test_score_reads_standard_input_and_writes_csv_with_a_byte_order_mark():
    written = run("score", "-", "--format", "csv", input=LONG_CSV).stdout_bytes
    assert written.startswith(b"\xef\xbb\xbfgame_id,")
    assert last_totals(written) == TOTALS


def test_score_refuses_with_the_round_the_player_and_the_cause():
    said = refusal(spawn("score", "-", input=LONG_CSV.replace("3,Ravi,2,", "3,Ravi,14,")))
    assert said == "Row 11: Round 3, Ravi: Call cannot be “14”. Use 1–8."


def test_score_prints_no_scores_when_only_the_last_game_is_wrong():
    wrong = many_games(3).replace("Game 2,5,Kabir,2,3", "Game 2,5,Kabir,2,4")
    assert "add up to 14" in refusal(run("score", "-", input=wrong))


def test_an_unfinished_game_is_no_error():
    done = run("score", "-", input=LONG_CSV.partition("2,Asha")[0] + "2,Ravi,3,\n")
    assert done.exit_code == 0
    assert "unfinished" in done.stdout
    assert done.stdout.splitlines()[-2].split() == ["Total", "3.0", "-5.0", "2.2", "2.0"]


def test_score_takes_a_house_rule(sheet):
    written = run("score", sheet, "--rule", "miss=shortfall", "--format", "csv").stdout_bytes
    assert last_totals(written)["Ravi"] == "11.3"


@pytest.mark.parametrize("option", ["--game", "--preset", "--rule", "--encoding", "--date"])
def test_score_names_a_choice_that_it_does_not_know(option, sheet):
    assert "nonsense" in refusal(run("score", sheet, option, "nonsense"))


def test_a_missing_file_is_one_line(tmp_path):
    missing = tmp_path / "missing.csv"
    assert refusal(run("score", missing)) == f"{missing}: No such file or directory."


def test_books_lists_links_and_codes_with_the_fullest_first(two_books, sheet):
    office, dashain = two_books
    run("import", sheet, "--book", "dashain")
    assert run("books", "--port", 81).stdout.splitlines()[:5] == [
        "Dashain (1 game)",
        f"  score  http://127.0.0.1:81/b/{dashain.key}/  {show_key(dashain.key)}",
        f"  watch  http://127.0.0.1:81/w/{dashain.watch_key}/  {show_key(dashain.watch_key)}",
        "Office (0 games)",
        f"  score  http://127.0.0.1:81/b/{office.key}/  {show_key(office.key)}",
    ]


def test_looking_for_books_makes_no_database(data):
    assert run("books").stdout == f"There are no books in {data} yet.\n"
    assert refusal(run("export")) == f"There are no books in {data} yet."
    assert not data.exists()


def test_importing_twice_adds_nothing(sheet):
    assert run("import", sheet).stdout == "Added 1 game to “Asha, Ravi, Meena, Kabir”.\n"
    assert (
        run("import", sheet).stdout
        == "Added 0 games to “Asha, Ravi, Meena, Kabir”. It already had 1.\n"
    )
    assert len(rows(run("export").stdout_bytes)) == 20


def test_one_bad_game_at_the_end_of_a_file_imports_nothing(sheet):
    wrong = many_games(50).replace("Game 49,5,Kabir,2,3", "Game 49,5,Kabir,2,4")
    assert "add up to 14" in refusal(run("import", "-", input=wrong))
    assert run("books").stdout.startswith("There are no books")
    run("import", sheet)
    before = run("export").stdout
    refusal(run("import", "-", input=wrong))
    assert run("export").stdout == before


def test_an_import_that_fills_the_disk_adds_nothing_and_can_be_repeated(sheet):
    run("import", sheet)
    said = refusal(spawn("import", "-", input=many_games(100), preexec_fn=small_disk(200_000)))
    assert "disk, which may be full" in said
    assert "(1 game)" in run("books").stdout
    assert run("import", "-", input=many_games(100)).stdout.startswith("Added 100 games")


def test_among_several_books_one_is_chosen_by_name_code_or_link(two_books, sheet):
    key = two_books[1].key
    assert "2 books it could be" in refusal(run("import", sheet))
    assert "no such book" in refusal(run("import", sheet, "--book", "Club"))
    for asked in ("dashain", show_key(key), f"http://table.test/b/{key}/", f"/b/{key}/g/g123"):
        assert "to “Dashain”" in run("import", sheet, "--book", asked).stdout


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_an_export_imports_again_whole(name, sheet, tmp_path):
    run("import", sheet)
    run("export", tmp_path / name)
    run("import", tmp_path / name, "--data", tmp_path / "other")
    again = run("export", "--data", tmp_path / "other").stdout_bytes
    assert again == run("export").stdout_bytes
    assert last_totals(again) == TOTALS


def test_one_game_exports_in_the_shape_of_its_sheet(sheet, tmp_path):
    run("import", sheet)
    uid = rows(run("export").stdout_bytes)[0]["game_id"]
    run("export", tmp_path / "one.xlsx", "--sheet", uid)
    cells = {
        cell for row in openpyxl.load_workbook(tmp_path / "one.xlsx").active.values for cell in row
    }
    assert cells >= {5.1, 7.3, 7.4, 11.2}
    assert refusal(run("export", "--sheet", "g0")) == "“Asha, Ravi, Meena, Kabir” has no game g0."


def test_an_export_that_fills_the_disk_leaves_the_older_file(tmp_path):
    run("import", "-", input=many_games(50))
    older = tmp_path / "all.csv"
    older.write_text("last week's")
    said = refusal(spawn("export", older, preexec_fn=small_disk(40_000)))
    assert said == f"Cannot write {older}: File too large."
    assert older.read_text() == "last week's"
    assert {path.name for path in tmp_path.iterdir()} == {"all.csv", "data"}
