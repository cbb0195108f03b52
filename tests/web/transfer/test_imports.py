import io

import pytest

from scorebook.files.importing.reader import FileReader
from scorebook.store import imports
from scorebook.web.transfer import import_job
from tests import unsent
from tests.samples import LONG_CSV, TAPS, TOTALS
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor, rule_fields

TIMES_TEN = "Asha,Ravi,Meena,Kabir\n30,-50,22,20\n20,32,-40,30\n"


@pytest.fixture
def newcomer(visitor):
    return visitor.open("/books").press("Start a new book from old scores")


def paste(visitor, cells):
    return visitor.open(f"{visitor.book}/import").press("Preview", cells=cells)


def stored(visitor):
    return visitor.rows(f"{visitor.book}/history.csv")


def several(count):
    header, *rows = LONG_CSV.splitlines()
    return "\n".join([f"game_id,{header}", *(f"{n},{row}" for n in range(count) for row in rows)])


def test_the_preview_adds_nothing_and_a_second_import_adds_nothing(newcomer):
    assert "Seat 4 Kabir 11.2" in paste(newcomer, LONG_CSV).text
    assert stored(newcomer) == []
    add = newcomer.form("Add to the book")
    assert "Games added: 1" in newcomer.send(add).text
    assert "Games added: 1" in newcomer.send(add).text
    assert "Already in this book" in paste(newcomer, LONG_CSV).text
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


def test_adding_does_not_read_the_previewed_file_again(newcomer, monkeypatch):
    paste(newcomer, LONG_CSV)
    monkeypatch.delattr(FileReader, "scan")
    assert "Games added: 1" in newcomer.press("Add to the book").text
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


@pytest.mark.parametrize("later", ["another file", "other rules", "another book"])
def test_a_later_preview_does_not_change_what_an_earlier_one_adds(app, newcomer, later):
    add = paste(newcomer, LONG_CSV).form("Add to the book")
    if later == "another file":
        paste(newcomer, LONG_CSV.replace("Asha", "Sita"))
    elif later == "other rules":
        newcomer.press("Preview again", **rule_fields(overtrick=0))
    else:
        paste(Visitor(app).start(), LONG_CSV)
    assert "Games added: 1" in newcomer.send(add).text
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


def test_players_are_matched_to_the_books(table):
    text = paste(table, LONG_CSV.replace("Asha", "ASHA").replace("Ravi", "Sita")).text
    assert "Asha (in this book) Sita (new player)" in text


def test_changed_rules_and_date_are_previewed_before_they_are_added(newcomer):
    paste(newcomer, LONG_CSV).press(
        "Add to the book", date="2019-10-27", **rule_fields(overtrick=0)
    )
    assert "Nothing is added yet" in newcomer.text
    assert "Games added: 1" in newcomer.press("Add to the book").text
    assert (stored(newcomer)[-1]["date"], stored(newcomer)[-1]["total"]) == ("2019-10-27", "11")


def test_scores_written_times_ten_are_offered_to_be_read_so(newcomer):
    assert "times ten" in paste(newcomer, TIMES_TEN).alert
    newcomer.press("Preview again").press("Add to the book")
    assert [row["total"] for row in stored(newcomer)[4:]] == ["5.0", "-1.8", "-1.8", "5.0"]


def test_a_copied_score_can_be_corrected_and_the_game_played_on(newcomer):
    paste(newcomer, TIMES_TEN).press("Preview again").press("Add to the book")
    newcomer.open(f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}")
    assert newcomer.correct(1, {"score.1": 4.1}).totals["Ravi"] == "7.3"
    assert newcomer.tap(*TAPS[16:24]).totals["Ravi"] == "9.3"


def test_an_ambiguous_date_asks_which_is_meant(newcomer):
    assert "2026-04-03 or 2026-03-04" in paste(newcomer, f"Date,03/04/2026\n{LONG_CSV}").alert
    newcomer.press("Preview again", date_order="mdy").press("Add to the book")
    assert stored(newcomer)[0]["date"] == "2026-03-04"


def test_a_fault_in_the_last_game_adds_no_game_and_no_player(app, newcomer):
    paste(newcomer, several(imports.GAMES_PER_TRANSACTION + 2)[:-1] + "9")
    newcomer.press("Preview again", add="")
    assert "Round 5: The tricks add up to 19" in newcomer.alert
    with app.extensions["scorebook"].store.read() as db:
        assert (db["games"].count, db["players"].count) == (0, 0)


def test_a_long_import_shows_progress_out_of_sight_and_leaving_adds_nothing(
    app, table, monkeypatch
):
    monkeypatch.setattr(import_job, "_PROGRESS_SECONDS", -1)
    player = Visitor(app).open(table.game)
    address, fields = paste(
        table, several(3 * imports.GAMES_PER_TRANSACTION).replace("Asha", "Sita")
    ).form("Add to the book")
    reply = table.client.post(address, data=fields, buffered=False)
    sent = b""
    for chunk in reply.iter_encoded():
        if b'value="33"' in (sent := sent + chunk):
            break
    assert b"Adding games" in sent
    assert Scripted(player).send(*unsent.sample_taps(1))["taken"] == 1
    assert "Sita" not in player.open("/").text + player.open(f"{player.book}/players").text
    reply.close()
    with app.extensions["scorebook"].store.read() as db:
        assert (db["games"].count, db["players"].count) == (1, 4)


@pytest.mark.parametrize("name", ["history.csv", "history.xlsx", "sheet.csv"])
def test_a_download_comes_back_whole_in_another_book(app, table, name):
    at = table.tap(*TAPS).game if name == "sheet.csv" else table.book
    with table.client.get(f"{at}/{name}") as download:
        file = io.BytesIO(download.data), name
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    other.press("Preview", file=file).press("Add to the book")
    assert stored(other) == stored(table) != []


def test_a_deleted_game_can_be_imported_afresh(newcomer):
    paste(newcomer, LONG_CSV).press("Add to the book")
    newcomer.open(f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}").delete()
    assert "Games added: 1" in paste(newcomer, LONG_CSV).press("Add to the book").text


def test_the_books_saved_rules_can_score_a_file(visitor):
    visitor.start(overtrick=0, fields={"save_as": "Friday"})
    saved = paste(visitor, LONG_CSV).page.find("option", string="Friday")["value"]
    assert "Seat 4 Kabir 11 " in visitor.press("Preview again", preset=saved).text
    assert "Games added: 1" in visitor.press("Add to the book").text


def test_a_deleted_game_that_was_imported_again_cannot_come_back_beside_its_copy(table):
    game = table.tap(*TAPS).game
    export = table.client.get(f"{game}/game.csv").text
    table.open(game).delete()
    paste(table, export).press("Add to the book")
    deleted = table.open(f"{table.book}/?deleted=1").page.select_one(".games a")["href"]
    assert (
        "imported again" in Scripted(table.open(deleted)).send(unsent.stamped("restore"))["refusal"]
    )
    table.open(game).delete().open(deleted).bring_back()
    assert "Already in this book" in paste(table, export).text
    assert len(stored(table)) == 20


def names_in_book(visitor):
    return [
        link.text.strip()
        for link in visitor.open(f"{visitor.book}/players").page.select("main li bdi")
    ]


def test_a_wanting_column_leads_to_the_roles_which_then_read_the_sheet(newcomer):
    paste(newcomer, LONG_CSV.replace("player", "wer"))
    assert "No column was found for the players' names" in newcomer.alert
    assert "round wer call tricks 1 Asha 3 3" in newcomer.text
    newcomer.press("Preview again", **{"role:wer": "player"}).press("Add to the book")
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


def test_a_row_taken_for_totals_is_told_and_can_be_made_a_round(newcomer):
    paste(newcomer, "Asha,Ravi,Meena,Kabir\n3,-6,3,2\n2,3,-6,3\n5,-3,-3,5")
    assert "Row 4: It adds up the rows above" in newcomer.page.select_one(".warnings").text
    assert "Seat 1 Asha 10.0" in newcomer.press("Preview again", rows="rounds").text


def test_two_sides_are_asked_who_played(newcomer):
    paste(newcomer, "Game,Spades\nRound,Us,Them\n1,71,60")
    assert "Say which two players were “Us”" in newcomer.alert
    people = {"us 1": "Asha", "us 2": "Meena", "them 1": "Ravi", "them 2": "Kabir"}
    newcomer.press("Preview again", **{f"name:{key}": name for key, name in people.items()})
    newcomer.press("Add to the book")
    assert [(row["player"], row["total"]) for row in stored(newcomer)] == [
        *(("Asha", "71"), ("Ravi", "60"), ("Meena", "71"), ("Kabir", "60"))
    ]


@pytest.mark.parametrize(("objection", "status"), [({}, "ended"), ({"unfinished": "y"}, "playing")])
def test_a_short_old_game_has_ended_unless_someone_objects(newcomer, objection, status):
    paste(newcomer, "Date,2020-02-20\nRound,Asha,Ravi,Meena,Kabir\n1,3,-5,2.2,2")
    newcomer.press("Preview again", **objection).press("Add to the book")
    assert stored(newcomer)[0]["status"] == status


def test_a_former_spelling_finds_its_person_and_any_name_can_be_matched(table):
    table.open(f"{table.book}/players/2").press("Rename", name="Ravi K")
    paste(table, LONG_CSV.replace("Asha", "Aasha"))
    assert "Aasha (new player) Ravi K (in this book)" in table.text
    table.press("Preview again", **{"name:aasha": "asha"}).press("Add to the book")
    assert names_in_book(table) == ["Asha", "Kabir", "Meena", "Ravi K"]
    assert "Already in this book" in paste(table, LONG_CSV.replace("Asha", "Aasha")).text


def test_an_import_is_taken_back_with_its_players_and_payments_however_often_it_is_sent(table):
    before = stored(table)
    paste(table, "date,payer,payee,amount\n2020-01-01,Tara,Asha,5").press("Add to the book")
    paste(table, LONG_CSV.replace("Asha", "Sita")).press("Add to the book")
    for _ in range(2):
        page = table.open(f"{table.book}/import").page.find("a", string="Undo this import")["href"]
        form = table.open(page).form("Yes, undo it")
        assert "has been undone" in table.send(form).text
        assert "has been undone" in table.send(form).text
    assert (stored(table), table.rows(f"{table.book}/payments.csv")) == (before, [])
    assert names_in_book(table) == ["Asha", "Kabir", "Meena", "Ravi"]


def test_taking_back_keeps_later_taps_among_the_deleted_games(newcomer):
    paste(newcomer, TIMES_TEN).press("Preview again").press("Add to the book")
    take_back = newcomer.page.find("a", string="Undo this import")["href"]
    game = f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}"
    newcomer.open(game).tap(*TAPS[16:24]).open(take_back).press("Yes, undo it")
    assert stored(newcomer) == []
    assert newcomer.open(game).bring_back().totals["Ravi"] == "0.2"


def test_another_books_import_cannot_be_taken_back(app, table):
    paste(table, LONG_CSV).press("Add to the book")
    take_back = table.page.find("a", string="Undo this import")["href"]
    other = Visitor(app).start()
    assert other.client.get(take_back.replace(table.book, other.book)).status_code == 404


def test_a_file_together_with_pasted_cells_gets_a_question(newcomer):
    file = io.BytesIO(LONG_CSV.replace("Asha", "Sita").encode()), "old.csv"
    page = newcomer.press("Preview", file=file, cells=LONG_CSV).page
    for choice, name in (("The file old.csv", "Sita"), ("The pasted cells", "Asha")):
        assert f"Seat 1 {name}" in newcomer.open(page.find("a", string=choice)["href"]).text


def test_an_export_carries_who_is_retired(app, table):
    table.tap(*TAPS).open(f"{table.book}/players/2").press("Retire")
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    paste(other, table.client.get(f"{table.book}/history.csv").text).press("Add to the book")
    assert {row["player"] for row in stored(other) if row["retired"]} == {"Ravi"}
