import pytest

from scorebook.store import history
from tests.samples import NAMES, TAPS, TOTALS
from tests.web.visitor import rule_fields, words


def listed(visitor):
    return [words(each.b) for each in visitor.page.select(".games li")]


def quick(visitor, title, date, names=NAMES, **rules):
    """A finished game of one round, which the first seat wins."""
    visitor.start(names=names, at=f"{visitor.book}/new", rounds=1, **rules).tap(*TAPS[:8])
    return visitor.open(f"{visitor.game}/details").press("Save", title=title, date=date)


def edit(visitor, name):
    visitor.open(f"{visitor.book}/players")
    link = next(each for each in visitor.page.select(".list a") if each.b.text == name)
    return visitor.open(link["href"])


def test_the_history_is_paged_with_games_in_play_first(table, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    quick(table, "Later", "2040-02-01")
    quick(table, "Earlier", "2040-01-01")
    assert listed(table.open("/")) == ["Call Break", "Later"]
    assert listed(table.follow("Older")) == ["Earlier"]


def test_the_history_and_its_csv_follow_the_filter(table):
    quick(table, "Old", "2020-01-01")
    quick(table, "Guest", "2020-06-01", names=["Sita", *NAMES[1:]])
    sita = table.open("/").page.find("option", string="Sita")["value"]
    assert listed(table.open(f"?player={sita}")) == ["Guest"]
    assert listed(table.open("?game=hearts")) == []
    assert listed(table.open("?since=2020-01-01&until=2020-05-31")) == ["Old"]
    download = table.page.find("a", string="Download CSV")["href"]
    assert {row["title"] for row in table.rows(download)} == {"Old"}
    assert "not a date" in table.open("?since=soon").alert


def test_a_deleted_game_has_a_way_back(table):
    game = table.tap(*TAPS).game
    assert listed(table.open(f"{game}/course").press("Delete this game")) == []
    assert table.rows(f"{table.book}/history.csv") == []
    assert listed(table.follow("Deleted games")) == ["Call Break"]
    assert table.open(game).press("Bring it back").totals == TOTALS


def test_a_renamed_player_keeps_their_scores(table):
    game = table.tap(*TAPS).game
    assert "already has" in edit(table, "Asha").press("Rename", name="ravi").alert
    table.press("Rename", name="आशा")
    assert table.open(game).totals["आशा"] == "5.1"


def test_two_names_for_one_person_can_be_merged_but_not_two_people(table):
    game = quick(table, "Typo", "2020-01-01", names=["Ahsa", *NAMES[1:]]).game
    ids = {option.text: option["value"] for option in edit(table, "Ahsa").page("option")}
    assert "cannot be undone" in table.press("Merge", into=ids["Asha"]).alert
    assert "two people" in table.press("Merge", into=ids["Ravi"], sure="on").alert
    assert "Ahsa" not in table.press("Merge", into=ids["Asha"], sure="on").text
    assert table.open(game).totals["Asha"] == "3.0"


def test_a_retired_player_is_not_seated_until_brought_back(table):
    edit(table, "Asha").press("Retire")
    assert "Asha" not in table.open(f"{table.book}/new").page.main.decode()
    edit(table, "Asha").press("Bring back")
    assert table.open(f"{table.book}/new").value("player-1") == "Asha"


def test_a_phone_switches_between_its_named_books(table):
    first = table.book
    table.open(f"{first}/players").press("Save", name="Home")
    table.start(names=["Sita", "Gita", "Rita"])
    assert table.open("/").page.h1.text == "Sita, Gita, Rita"
    assert table.open("/books").follow("Home").open("/").book == first


def test_saved_rules_are_the_default_and_editing_them_rescores_nothing(visitor):
    game = visitor.start(overtrick=1, fields={"save_as": "Diwali"}).tap(*TAPS[:8]).game
    assert visitor.open(f"{visitor.book}/new").page.select_one(".rules b").text == "Diwali"
    visitor.open(f"{visitor.book}/rules").follow("Diwali Call Break")
    visitor.press("Save", **rule_fields(overtrick=-1))
    assert "win 6 → 2" in visitor.follow("Diwali Call Break").text
    assert "Diwali" not in visitor.press("Remove these rules").text
    assert visitor.open(game).totals["Meena"] == "4"


def test_settling_up_is_out_of_sight_without_a_stake(table):
    assert "Settle up" not in table.tap(*TAPS).text


def test_an_evening_that_passes_midnight_is_settled_as_one(table):
    game = quick(table, "Before", "2020-01-01", stake=2).game
    assert [row["money"] for row in table.rows(f"{game}/game.csv")] == [
        "12.00",
        "-6.00",
        "-2.00",
        "-4.00",
    ]
    assert "4th Ravi (−5.0) 3 × 2 −6" in table.open(f"{game}/settle").text
    quick(table, "After", "2020-01-02", names=NAMES[::-1], stake=2)
    payments = table.open(f"{table.book}/settle").page.select(".payments li")
    assert list(map(words, payments)) == ["Ravi pays Asha 8", "Meena pays Kabir 8"]
    assert "Meena pays Kabir 6" in table.open("?since=2020-01-02").text


@pytest.mark.parametrize(
    ("query", "row"), [("", "Asha 2 1 2.5 4.1"), ("since=2021-01-01", "Asha 1 0 4.0 5.1")]
)
def test_the_leaderboard_counts_finished_games_of_a_period(table, query, row):
    quick(table.tap(*TAPS), "Old", "2020-01-01")
    table.start(at=f"{table.book}/new", rounds=5).tap(*TAPS[:8])
    assert row in table.open(f"{table.book}/stats?{query}").text


def test_a_players_page_shows_calls_and_rivals(table):
    text = table.tap(*TAPS).open(f"{table.book}/stats").follow("Kabir").text
    assert "Calls made: 5 of 5 (100%). Calls low: wins 0.4 more" in text
    assert "Asha 1 0 0" in text


def test_settling_up_shows_a_ties_working_and_what_is_still_in_play(visitor):
    assert "Ravi pays Asha 12.50" in visitor.start(stake=5, rounds=2).tap(*TAPS[:16]).text
    game = visitor.game
    assert "1 × 5 = −5, then shared equally in the tie: 25 ÷ 2" in visitor.follow("Settle up").text
    visitor.open(game).tap("Undo").open(f"{visitor.book}/settle")
    assert "still in play, and not counted here: 1" in visitor.text
