"""The next game, the one left unfinished, one kept on paper, and the table next door."""

from datetime import date

import pytest

from tests.samples import CROWD, NAMES, TAPS
from tests.web.helpers import add_paper_game, balances
from tests.web.visitor import Visitor


@pytest.fixture
def played(visitor):
    """Ravi came last. Gopal has waited longer than Sita, and Uma has not been seen for years."""
    visitor.start(rounds=1).tap(*TAPS[:8])
    for name, day in (("Gopal", date.today()), ("Sita", date.today()), ("Uma", "2020-01-01")):
        add_paper_game(visitor, {name: 1, "Asha": 2, "Ravi": 3}, str(day))
    return visitor.start(at=f"{visitor.book}/new", rounds=1).tap(*TAPS[:8])


def test_the_last_placed_and_whoever_has_waited_longest_are_suggested(app, played):
    other = Visitor(app).open(played.open(f"{played.game}/next").url)
    assert "Ravi came last. Gopal has waited longest." in played.text
    assert "Tap someone in Gopal Sita Uma" in played.text
    assert list(
        played.press("Gopal sits in for Ravi", swapped=["Asha", "Meena", "Kabir", "Gopal"]).totals
    ) == [*("Asha", "Gopal", "Meena", "Kabir")]
    assert other.press("Play again", player=["Asha", "Meena", "Kabir", "Gopal"]).url == played.url


def test_play_again_joins_the_game_in_which_someone_has_sat_in(app, played):
    other = Visitor(app).open(played.url)
    played.open(f"{played.game}/next").press("Play again", player=["Asha", "Meena", "Kabir", "Uma"])
    assert other.play_again().url == played.url


def test_a_sheet_of_paper_that_two_people_type_in_is_asked_about(app, table):
    other, totals = Visitor(app).open(table.url), {"Asha": 3, "Ravi": 2, "Meena": 1}
    assert "has not come yet" in add_paper_game(table, totals, "2069-01-01").alert
    add_paper_game(table, totals, "2020-01-01", stake=1)
    assert "already has a game" in add_paper_game(other, totals, "2020-01-01", stake=1).alert
    assert balances(other.press("Add to the book"))["Asha"] == 6


def test_any_names_can_be_tapped_out_and_in(played):
    played.open(f"{played.game}/next")
    assert "needs 3 to 5 players, not 2" in played.press("Play again", player=["Asha", "Uma"]).alert
    assert "two seats" in played.press("Play again", player=list(NAMES), name="asha").alert
    played.press("Play again", player=["Ravi", "Kabir", "Sita", "Uma"], name="Tara")
    assert list(played.totals) == ["Sita", "Ravi", "Uma", "Kabir", "Tara"]


def test_a_retired_player_does_not_come_back_unasked(played):
    game = played.game
    played.open(f"{played.book}/players/3").press("Retire")
    assert "left out unless you tap them in: Meena" in played.open(f"{game}/next").text
    assert [each["value"] for each in played.page.select("[name=player][checked]")] == [
        "Asha",
        "Ravi",
        "Kabir",
    ]
    assert "Gopal sits in Tap" in played.text


@pytest.mark.parametrize("ticked", [True, False])
def test_an_unfinished_game_from_an_earlier_day_is_the_books_main_button(table, ticked):
    game = table.tap(*TAPS[:26]).game
    assert table.open(f"{table.book}/").page.select_one(".playing a")["href"] == game
    table.open(f"{game}/details").press("Save", date="2020-01-01").open(f"{table.book}/")
    assert [each.text for each in table.page.select(".primary")] == ["Continue"]
    offers = {
        each["name"]: each.get("value", "on")
        for each in table.open(table.page.select_one(".playing a")["href"]).page.select(
            "[type=checkbox]"
        )
    }
    table.press("Continue", **(offers if ticked else {}))
    assert table.asked == ("call", "Kabir" if ticked else "Ravi")
    assert table.rows(f"{game}/game.csv")[0]["date"] == (
        str(date.today()) if ticked else "2020-01-01"
    )


def test_a_game_kept_on_paper_goes_in_as_its_final_totals_and_survives_a_file(app, table):
    current = table.game
    add_paper_game(
        table, {"Asha": "18.4", "Ravi": "१५.७", "Meena": "−3", "Kabir": -4}, "2020-03-04", "Rs 10"
    )
    assert (table.stored.sheet.status, table.state["date"]) == ("finished", "2020-03-04")
    exported = table.client.get(f"{table.game}/game.csv").text
    assert balances(table) == {"Asha": 60, "Ravi": -10, "Meena": -20, "Kabir": -30}
    assert "Average a round" not in table.open(f"{table.book}/stats/1").text
    assert table.open(f"{table.book}/now").game == current
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    other.press("Preview", cells=exported).press("Add to the book")
    assert other.client.get(f"{other.book}/history.csv").text == exported


@pytest.mark.parametrize(
    ("totals", "why"),
    [
        (["510", "", "", ""], "Ravi & Kabir: The total is missing"),
        (["510", "3", "500", ""], "Partners have one total"),
        (["", "x", "5", ""], "“x” is not a score"),
    ],
)
def test_partners_have_one_total_on_paper(table, totals, why):
    assert (
        why
        in add_paper_game(
            table, dict(zip(NAMES, totals, strict=True)), "2020-01-01", game="spades"
        ).alert
    )
    table.press(
        "Add to the book", **{"total-1": "510", "total-2": "", "total-3": "510", "total-4": "-20"}
    )
    assert table.stored.sheet.places == (1, 2, 1, 2)


def test_a_phone_stays_with_its_own_table_and_a_person_at_two_is_warned_of(app, visitor):
    ours = visitor.start(rounds=1).tap(3).game
    other = Visitor(app).start(names=[*CROWD[4:7], "Ravi"], at=f"{visitor.book}/new")
    for page in (other, visitor.open(ours)):
        assert (page.state["seatedTwice"], page.state["newer"]) == (["Ravi"], None)
    visitor.tap(*TAPS[1:8])
    assert other.open(other.game).state["seatedTwice"] == []
    other.start(names=CROWD[4:8], at=f"{visitor.book}/new")
    assert visitor.open(ours).state["newer"] is None


def test_someone_who_last_played_long_ago_can_be_tapped_in_but_is_not_suggested(table):
    game = table.tap(*TAPS).game
    add_paper_game(table, {"Krishna": 4, "Asha": 3, "Ravi": 2}, "2020-01-01")
    assert "Tap someone in Krishna" in table.open(f"{game}/next").text
    assert "waited longest" not in table.text


def test_choosing_who_plays_points_to_a_next_game_that_has_begun(table):
    game = table.tap(*TAPS).game
    following = table.play_again().game
    assert (
        table.open(f"{game}/next").follow("The next game has started. Go to it.").game == following
    )
