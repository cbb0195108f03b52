import time
from datetime import datetime

import pytest

from tests.samples import CROWD, LONG_CSV, TAPS
from tests.web.helpers import add_paper_game, play_short_game
from tests.web.visitor import words


def test_an_evening_has_its_champion_wins_money_and_highlights_over_all_kinds(table):
    play_short_game(table, "Last week", "2020-01-01", stake=100)
    table.start(at=f"{table.book}/new", stake=10, rounds=5).tap(*TAPS).play_again().tap(
        *[1] * 4, 1, 1, 10, 1
    ).end()
    table.start("marriage", CROWD[2:5], f"{table.book}/new", stake=1, rounds=1)
    table.tap("won", "unseen", "unseen", 4).open(f"{table.book}/recap")
    assert "Kabir is champion Games: 3" in table.text
    assert words(table.page.select_one(".ranking li")).startswith("1 Kabir 2 won +106")
    assert [words(each) for each in table.page.select(".highlights div")][:3] == [
        "Best round of Marriage Meena · +28",
        "Best call made Asha, Ravi, Meena · 4",
        "Most wins in a row Kabir · 2",
    ]
    owing = [words(each) for each in table.page.select(".owing dd")]
    assert all(each in table.page.select_one("[data-copy]")["data-copy"] for each in owing)
    suggested = table.open(f"{table.book}/settle").page.select(".payments .person")
    assert owing == list(map(words, suggested)) != []
    assert "Still to pay" not in table.press("All paid").follow("Recap to send").text


def test_dates_choose_the_games_and_bad_ones_are_refused(table):
    add_paper_game(table, {"Uma": 5, "Ravi": 9, "Asha": 50}, "2019-01-03", game="hearts")
    add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, "2020-01-01")
    recap = f"{table.book}/recap"
    assert "Uma is champion" in table.open(f"{recap}?since=2019-01-01&until=2019-12-31").text
    assert "Widest win at Hearts Uma · 4" in table.text
    assert "No finished games" in table.open(f"{recap}?until=2018-01-01").text
    assert "not a date" in table.open(f"{recap}?since=soon").alert


def test_a_nepali_page_gives_the_bikram_sambat_date_too(table):
    add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, "2024-10-12")
    assert "(26 असोज 2081)" in table.open(f"{table.book}/?lang=ne").text
    assert "असोज" not in table.open("?lang=hi").text


@pytest.mark.parametrize(
    ("first_began", "first_dated", "games"),
    [
        ("2033-05-17 23:30", "2033-05-17", 2),
        ("2033-05-17 18:00", "2033-05-17", 1),
        ("2033-05-18 00:10", "2033-05-17", 1),
        ("2033-05-18 00:10", "2033-05-11", 1),
        ("2033-05-11 20:00", "2033-05-18", 2),
    ],
)
def test_the_last_evening_goes_by_the_games_dates_and_may_pass_midnight(
    table, monkeypatch, first_began, first_dated, games
):
    played = []
    for began, date in ((first_began, first_dated), ("2033-05-18 00:30", "2033-05-18")):
        seconds = int(datetime.fromisoformat(began).timestamp())
        monkeypatch.setattr(time, "time_ns", lambda seconds=seconds: seconds * 10**9)
        played.append((play_short_game(table, "Evening", began[:10], stake=2).game, date))
    for game, date in played:
        table.open(f"{game}/details").press("Save", date=date)
    assert f"Games: {games}" in table.open(f"{table.book}/recap").text


def test_an_import_with_no_date_is_not_the_last_evening(table):
    play_short_game(table, "Dated", "2020-01-01", stake=2)
    table.open(f"{table.book}/import").press("Preview", cells=f"rules,stake=100\n{LONG_CSV}")
    table.press("Today").press("Add to the book")
    assert "Kabir +596" in table.open(f"{table.book}/settle").text
    assert "Asha is champion Games: 1" in table.follow("Recap to send").text
    assert "No date given" in table.open(f"{table.book}/").text


def test_a_game_that_is_dated_a_day_on_leaves_the_evening_in_which_it_began(table, monkeypatch):
    for began in ("2033-05-17 21:00", "2033-05-17 22:00"):
        seconds = int(datetime.fromisoformat(began).timestamp())
        monkeypatch.setattr(time, "time_ns", lambda seconds=seconds: seconds * 10**9)
        game = play_short_game(table, "Evening", "2033-05-17").game
    monkeypatch.setattr(time, "time_ns", lambda: (seconds + 86400) * 10**9)
    table.open(f"{game}/details").press("Save", date="2033-05-18").open(f"{table.book}/recap")
    assert "Games: 1" in table.text and "18 May" in table.page.select_one("#subtitle").text
