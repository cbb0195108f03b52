"""What format 2 added opens whole: money, seasons, imports, people's changes and unsent games."""

import io

import pytest

from scorebook import create_app
from tests.releases import pinned_2 as pinned
from tests.releases.pinned import assert_keeps, game_id, load, rows, run, table
from tests.releases.pinned_2 import BOOK, DUMP, EXPORTS, PHONE
from tests.releases.reader import Reader


@pytest.fixture
def data(tmp_path):
    """The sample is a backup, so restoring it also compares its checksums."""
    run("restore", load(tmp_path, DUMP, "backup.db") / "backup.db", "--data", tmp_path / "data")
    return tmp_path / "data"


def balances(reader, book=BOOK):
    """Those that are not zero."""
    cells = reader.open(f"{book}/settle").page.select("[data-balance]")
    return {cell["data-balance"]: cell.text for cell in cells if cell.text != "0"}


def test_the_book_exports_what_it_did(scorer):
    history, payments = ((EXPORTS / name).read_bytes() for name in ("history.csv", "payments.csv"))
    assert_keeps(table(history), table(scorer.download(f"{BOOK}/history.csv")))
    now = rows(scorer.download(f"{BOOK}/payments.csv"))
    assert all(old.items() <= new.items() for old, new in zip(rows(payments), now, strict=True))


def test_each_game_shows_its_totals(scorer):
    assert {game: scorer.open(game).totals for game in pinned.TOTALS} == pinned.TOTALS


def test_money_keeps_its_balances_currency_and_edits(scorer):
    assert balances(scorer) == pinned.BALANCES
    scorer.open(f"{BOOK}/payments")
    assert scorer.has_row("Asha", "Kabir", "रु", "12.50", "=Tea, चिया")
    assert scorer.has_row("Meena", "−10")
    assert scorer.has_row("Kabir", "+10")
    assert not scorer.shows("by mistake")


def test_a_game_that_was_paid_for_still_asks_before_it_changes(scorer):
    form = scorer.open(f"{pinned.PAID}/rules").form("Save")
    assert scorer.open(form[0], method="POST", data=form[1] | {"typed-stake": "99"}).shows("paid")
    assert balances(scorer) == pinned.BALANCES


def test_the_season_and_the_watchers_view_of_money_are_kept(scorer):
    assert scorer.open(f"{BOOK}/champions").shows("Dashain 2083", "Asha")
    assert balances(scorer, pinned.WATCH) == pinned.BALANCES


def test_removed_rules_can_be_brought_back(scorer):
    assert not scorer.open(f"{BOOK}/new?game=spades").shows("Old way")
    scorer.open(f"{BOOK}/rules").press("Bring back")
    assert scorer.open(f"{BOOK}/new?game=spades").shows("Old way")


def test_the_import_can_still_be_taken_back_with_its_player(scorer):
    scorer.open(f"{BOOK}/imports/1").press("Yes, undo it")
    assert game_id(pinned.IMPORTED) not in scorer.open(f"{BOOK}/").games
    assert not scorer.open(f"{BOOK}/players").shows("Tara")


def test_the_cookie_opens_the_book(scorer):
    for cookie in PHONE["cookies"]:
        scorer.client.set_cookie(cookie["name"], cookie["value"])
    assert scorer.open("/").path == f"{BOOK}/"


@pytest.mark.parametrize("names", [["history.xlsx"], ["history.csv", "payments.csv"]])
def test_the_exports_import_with_the_same_games_and_balances(names, tmp_path):
    for name in names:
        run("import", EXPORTS / name, "--data", tmp_path)
    exported = run("export", "--data", tmp_path).stdout_bytes
    assert_keeps(table((EXPORTS / "history.csv").read_bytes()), table(exported))
    key = run("books", "--data", tmp_path).stdout.partition("/b/")[2][:16]
    assert balances(Reader(create_app({"DATA": tmp_path})), f"/b/{key}") == pinned.BALANCES


def test_a_file_of_unsent_games_goes_in(scorer):
    address, fields = scorer.open(f"{BOOK}/import").form("Preview")
    fields["file"] = (io.BytesIO((EXPORTS / "unsent.json").read_bytes()), "unsent.json")
    scorer.open(address, method="POST", data=fields).press("Add to the book")
    assert scorer.open(pinned.PLAYING).totals == pinned.TOTALS_AFTER_TAPS
    assert scorer.open(pinned.AGAIN).asked == ("call", "Asha")
    calls = [row["call"] for row in rows(scorer.download(f"{BOOK}/history.csv"))]
    assert "7" in calls  # The phone's version of DISPUTED goes in beside the book's.
