import io

import pytest

from scorebook.files.importing.reader import FileReader
from scorebook.store import imports
from scorebook.web.transfer import import_job
from tests import unsent
from tests.samples import LONG_CSV, TAPS, TOTALS
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor, rule_fields, words

TIMES_TEN = "Asha,Ravi,Meena,Kabir\n30,-50,22,20\n20,32,-40,30\n"


@pytest.fixture
def newcomer(visitor):
    return visitor.open("/books").press("Start a new book from old scores")


def paste(visitor, cells):
    """A sheet with no date is said to be today's."""
    return today(visitor.open(f"{visitor.book}/import").press("Preview", cells=cells))


def today(visitor):
    return answer(visitor, "Today") if "When were they played?" in visitor.text else visitor


def answers(visitor):
    return [words(each) for each in visitor.page.select(".answer")]


def answer(visitor, start, **typed):
    label = next(each for each in answers(visitor) if each.startswith(start))
    return visitor.press(label, **typed)


def change(visitor, **fields):
    return today(visitor.follow("Change how it is read").press("Preview again", **fields))


def can_add(visitor):
    return "disabled" not in visitor.page.find("button", string="Add to the book").attrs


def paste_times_ten(visitor):
    return today(answer(paste(visitor, TIMES_TEN), "Call Break, written times ten"))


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
        change(newcomer, **rule_fields(overtrick=0))
    else:
        paste(Visitor(app).start(), LONG_CSV)
    assert "Games added: 1" in newcomer.send(add).text
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


def test_players_are_matched_to_the_books(table):
    text = paste(table, LONG_CSV.replace("Asha", "ASHA").replace("Ravi", "Sita")).text
    assert "Asha (in this book) Not a player Sita (new player)" in text


def test_changed_rules_and_date_are_previewed_before_they_are_added(newcomer):
    change(paste(newcomer, LONG_CSV), date="2019-10-27", **rule_fields(overtrick=0))
    assert "Games added: 1" in newcomer.press("Add to the book").text
    assert (stored(newcomer)[-1]["date"], stored(newcomer)[-1]["total"]) == ("2019-10-27", "11")


def test_scores_written_times_ten_are_offered_to_be_read_so(newcomer):
    paste_times_ten(newcomer).press("Add to the book")
    assert [row["total"] for row in stored(newcomer)[4:]] == ["5.0", "-1.8", "-1.8", "5.0"]


def test_a_copied_score_can_be_corrected_and_the_game_played_on(newcomer):
    paste_times_ten(newcomer).press("Add to the book")
    newcomer.open(f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}")
    assert newcomer.correct(1, {"score.1": 4.1}).totals["Ravi"] == "7.3"
    assert newcomer.tap(*TAPS[16:24]).totals["Ravi"] == "9.3"


def test_an_ambiguous_date_asks_which_is_meant(newcomer):
    assert "2026-04-03 or 2026-03-04" in paste(newcomer, f"Date,03/04/2026\n{LONG_CSV}").text
    answer(newcomer, "The month is first 2026-03-04").press("Add to the book")
    assert stored(newcomer)[0]["date"] == "2026-03-04"


def test_a_fault_in_the_last_game_adds_no_game_and_no_player(app, newcomer):
    paste(newcomer, several(imports.GAMES_PER_TRANSACTION + 2)[:-1] + "9")
    newcomer.press("Add to the book")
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


def test_a_deleted_game_is_imported_afresh_only_if_someone_says_so(newcomer):
    paste(newcomer, LONG_CSV).press("Add to the book")
    newcomer.open(f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}").delete()
    assert not can_add(paste(newcomer, LONG_CSV))
    assert not can_add(answer(newcomer, "Leave them out"))
    today(answer(paste(newcomer, LONG_CSV), "Bring them back"))
    assert "Games added: 1" in newcomer.press("Add to the book").text


def test_the_books_saved_rules_can_score_a_file(visitor):
    visitor.start(overtrick=0, fields={"save_as": "Friday"})
    paste(visitor, LONG_CSV).follow("Change how it is read")
    saved = visitor.page.find("option", string="Friday")["value"]
    assert "Seat 4 Kabir 11 " in visitor.press("Preview again", preset=saved).text
    assert "Games added: 1" in visitor.press("Add to the book").text


def test_a_deleted_game_that_was_imported_again_cannot_come_back_beside_its_copy(table):
    game = table.tap(*TAPS).game
    export = table.client.get(f"{game}/game.csv").text
    table.open(game).delete()
    answer(paste(table, export), "Bring them back").press("Add to the book")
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
    assert "No column was found for the players’ names" in newcomer.text
    assert "round wer call tricks 1 Asha 3 3" in newcomer.text
    today(answer(newcomer, "wer")).press("Add to the book")
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS


def test_each_answer_shows_who_would_win_and_none_is_picked(newcomer):
    paste(newcomer, "Game,points\nRunning totals\nRound,Ann,Bob,Cy\n1,5,-16,11\n2,-14,7,7\n")
    assert answers(newcomer) == [
        "Each round’s score Cy wins: 18, Ann −9, Bob −9",
        "Totals so far Bob, Cy win: 7, Ann −14",
    ]
    assert "Players Ann (new player)" in newcomer.text
    assert "Games added" not in newcomer.press("Add to the book").text
    assert (can_add(newcomer), stored(newcomer)) == (False, [])


def test_another_game_is_named_and_won_the_way_that_was_chosen(newcomer):
    paste(newcomer, "Round,Ann,Bob,Cy\n1,0,20,40\n2,80,0,20\nTotal,80,20,60")
    answer(newcomer, "Another game: lowest total wins Bob wins: 20", **{"typed:game:": "Rummy"})
    newcomer.press("Go on", **{"typed:answer:undated=": "2020-02-20"}).press("Add to the book")
    bob = stored(newcomer)[-2]
    assert [bob[each] for each in ("game_name", "date", "total", "place")] == [
        "Rummy",
        "2020-02-20",
        "20",
        "1",
    ]


def test_changing_the_game_forgets_how_the_scores_were_said_to_be_written(newcomer):
    assert "Seat 1 Asha 5.0" in paste_times_ten(newcomer).text
    assert "Seat 1 Asha 50 " in change(newcomer, game="points").text


@pytest.mark.parametrize(
    "sheet", ["Round,Ann,Bob,Cy\n1,12,3,23", "Round,Name,Score\n1,Ann,12\n1,Bob,3\n1,Cy,23"]
)
def test_one_tap_takes_out_someone_who_is_no_player(newcomer, sheet):
    paste(newcomer, f"Game,points\n{sheet}")
    address, fields = newcomer.form("Not a player")
    fields["settings"] = newcomer.page.find("button", {"aria-label": "Cy is not a player"})["value"]
    newcomer.send((address, fields)).press("Add to the book")
    assert [row["player"] for row in stored(newcomer)] == ["Ann", "Bob"]


def test_two_sides_are_asked_who_played(newcomer):
    paste(newcomer, "Game,Spades\nRound,Us,Them\n1,71,60")
    assert "Who played?" in newcomer.text
    people = {"Us 1": "Asha", "Us 2": "Meena", "Them 1": "Ravi", "Them 2": "Kabir"}
    newcomer.press("Go on", **{f"typed:name:{key}=": name for key, name in people.items()})
    today(newcomer).press("Add to the book")
    assert [(row["player"], row["total"]) for row in stored(newcomer)] == [
        *(("Asha", "71"), ("Ravi", "60"), ("Meena", "71"), ("Kabir", "60"))
    ]


@pytest.mark.parametrize(("objection", "status"), [({}, "ended"), ({"unfinished": "y"}, "playing")])
def test_a_short_old_game_has_ended_unless_someone_objects(newcomer, objection, status):
    paste(newcomer, "Date,2020-02-20\nRound,Asha,Ravi,Meena,Kabir\n1,3,-5,2.2,2")
    change(newcomer, **objection).press("Add to the book")
    assert stored(newcomer)[0]["status"] == status


def test_a_former_spelling_finds_its_person_and_any_name_can_be_matched(table):
    table.open(f"{table.book}/players/2").press("Rename", name="Ravi K")
    paste(table, LONG_CSV.replace("Asha", "Aasha"))
    assert "Aasha (new player) Not a player Ravi K (in this book)" in table.text
    change(table, **{"name:Aasha": "asha"}).press("Add to the book")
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
    paste_times_ten(newcomer).press("Add to the book")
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
        assert f"Players {name}" in newcomer.open(page.find("a", string=choice)["href"]).text


def test_an_export_carries_who_is_retired(app, table):
    table.tap(*TAPS).open(f"{table.book}/players/2").press("Retire")
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    paste(other, table.client.get(f"{table.book}/history.csv").text).press("Add to the book")
    assert {row["player"] for row in stored(other) if row["retired"]} == {"Ravi"}


SHORT = "Date,2020-02-20\n" + "\n".join(LONG_CSV.splitlines()[:13])


def test_undoing_an_import_that_replaced_a_game_brings_that_game_back(newcomer):
    before = stored(paste(newcomer, SHORT).press("Add to the book"))
    answer(paste(newcomer, f"Date,2020-02-20\n{LONG_CSV}"), "Replace").press("Add to the book")
    assert {row["player"]: row["total"] for row in stored(newcomer)} == TOTALS
    assert len(stored(newcomer)) == 20
    newcomer.follow("Undo this import").press("Yes, undo it")
    assert stored(newcomer) == before


@pytest.mark.parametrize("detail", [{"title": "Tihar"}, {"date": "2020-02-21"}, {"note": "Rain"}])
def test_undoing_an_import_keeps_a_game_whose_details_were_changed(newcomer, detail):
    take_back = (
        paste(newcomer, SHORT).press("Add to the book").page.find("a", string="Undo this import")
    )
    game = f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}"
    newcomer.open(f"{game}/details").press("Save", **detail)
    newcomer.open(take_back["href"]).press("Yes, undo it")
    assert stored(newcomer) == []
    newcomer.open(game).bring_back()
    assert detail.items() <= stored(newcomer)[0].items()


def test_a_payment_that_was_taken_back_returns_only_if_someone_says_so(table):
    file = "date,payer,payee,amount\n2020-01-01,Ravi,Asha,5\n2020-01-02,Ravi,Asha,7"
    paste(table, file).press("Add to the book").open(f"{table.book}/payments").press("Take back")
    assert "taken back in this book: 1, such as Ravi to Asha, 7" in paste(table, file).text
    assert not can_add(answer(table, "Leave them out"))
    answer(paste(table, file), "Bring them back").press("Add to the book")
    assert len(table.rows(f"{table.book}/payments.csv")) == 2


def test_versions_that_replaced_each_other_count_once_however_they_are_undone(newcomer):
    rows, undos = LONG_CSV.splitlines(), []
    for rounds in (3, 4, 5):
        paste(newcomer, "\n".join(["Date,2020-02-20", *rows[: 1 + 4 * rounds]]))
        (answer(newcomer, "Replace") if undos else newcomer).press("Add to the book")
        undos.append(newcomer.page.find("a", string="Undo this import")["href"])
    first = newcomer.open(f"{newcomer.book}/?deleted=1").page.select(".games a")[-1]["href"]
    assert (
        "imported again"
        in Scripted(newcomer.open(first)).send(unsent.stamped("restore"))["refusal"]
    )
    assert len(stored(newcomer.open(undos[1]).press("Yes, undo it"))) == 20
    assert len(stored(newcomer.open(undos[2]).press("Yes, undo it"))) == 12


def test_a_corrected_version_of_a_deleted_game_is_asked_about(newcomer):
    paste(newcomer, SHORT).press("Add to the book")
    newcomer.open(f"{newcomer.book}/g/{stored(newcomer)[0]['game_id']}").delete()
    assert "Should they come back?" in paste(newcomer, f"Date,2020-02-20\n{LONG_CSV}").text
