from scorebook.store import history
from tests.samples import NAMES
from tests.web.helpers import listed_titles, play_short_game


def test_the_history_is_paged_with_games_in_play_first(table, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    play_short_game(table, "Later", "2040-02-01")
    play_short_game(table, "Earlier", "2040-01-01")
    assert listed_titles(table.open("/")) == ["Call Break", "Later"]
    assert listed_titles(table.follow("Older")) == ["Earlier"]


def test_the_history_and_its_csv_follow_the_filter(table):
    play_short_game(table, "Old", "2020-01-01")
    play_short_game(table, "Guest", "2020-06-01", names=["Sita", *NAMES[1:]])
    sita = table.open("/").page.find("option", string="Sita")["value"]
    assert listed_titles(table.open(f"?player={sita}")) == ["Guest"]
    assert listed_titles(table.open("?game=hearts")) == []
    assert listed_titles(table.open("?since=2020-01-01&until=2020-05-31")) == ["Old"]
    download = table.page.find("a", string="Download CSV")["href"]
    assert {row["title"] for row in table.rows(download)} == {"Old"}
    assert "not a date" in table.open("?since=soon").alert


def test_a_range_of_dates_includes_its_first_and_last_day(table):
    for day in range(1, 5):
        play_short_game(table, f"Day {day}", f"2020-01-0{day}")
    assert listed_titles(table.open("/").open("?since=2020-01-02&until=2020-01-03")) == [
        "Day 3",
        "Day 2",
    ]
