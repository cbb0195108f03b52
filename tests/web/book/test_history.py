import time
from datetime import date
from urllib.parse import urlencode

import pytest

from scorebook.store import history
from tests import unsent
from tests.samples import CROWD, LONG_CSV, NAMES, TAPS
from tests.web.helpers import add_sample_games, listed_titles, play_short_game
from tests.web.scripted import Scripted
from tests.web.visitor import words


def test_the_history_is_paged_with_games_in_play_first(table, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    for title, day in (("Later", "2020-02-01"), ("Earlier", "2020-01-01"), ("Last", "2020-03-01")):
        play_short_game(table, title, day, names=CROWD[4:8])
    assert listed_titles(table.open("/")) == ["Call Break", "Last", "Later"]
    assert listed_titles(table.follow("Older")) == ["Earlier"]


def test_the_history_and_its_csv_follow_the_filter(table):
    play_short_game(table, "Old", "2020-01-01")
    play_short_game(table, "Guest", "2020-06-01", names=["Sita", *NAMES[1:]])
    sita = table.open(f"{table.book}/?q=sita").page.find("option", string="Sita")["value"]
    assert listed_titles(table.open(f"?player={sita}")) == ["Guest"]
    assert listed_titles(table.open("?game=hearts")) == []
    assert listed_titles(table.open("?since=2020-01-01&until=2020-05-31")) == ["Old"]
    for link in table.follow("Download these games").page.select("main a[href*='.csv']"):
        assert {row["title"] for row in table.rows(link["href"])} == {"Old"}
    assert "not a date" in table.open(f"{table.book}/?since=soon").alert


def test_a_range_of_dates_includes_its_first_and_last_day(table):
    for day in range(1, 5):
        play_short_game(table, f"Day {day}", f"2020-01-0{day}")
    assert listed_titles(table.open("/").open("?since=2020-01-02&until=2020-01-03")) == [
        "Day 3",
        "Day 2",
    ]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        *(("दसैँ 2083", ["दसैँ २०८३"]), ("ÉTÉ", ["Été"]), ("ete", ["Été"]), ("সীতা", ["Été"])),
        *(
            ("ROOF", ["100%"]),
            ("%", ["100%"]),
            ("roof asha", ["100%"]),
            ("roof সীতা", []),
            ("_", []),
        ),
    ],
)
def test_a_search_finds_words_of_a_title_a_note_or_a_name_in_any_script(table, search, found):
    table.open(f"{table.game}/details").press("Save", title="100%", note="On the roof")
    play_short_game(table, "दसैँ २०८३", "2020-01-01")
    play_short_game(table, "Été", "2020-01-02", names=["সীতা", "Ravi", "Meena", "Kabir"])
    assert listed_titles(table.open(f"{table.book}/?{urlencode({'q': search})}")) == found


def test_search_comes_with_the_tenth_game_and_finds_a_kind_in_any_language(table):
    table.start("hearts", at=f"{table.book}/new")
    assert not add_sample_games(table, 7).open("/").page.select("[type=search]")
    assert (
        add_sample_games(table.start("judgement", at=f"{table.book}/new"), 7)
        .open("/")
        .page.select("[type=search]")
    )
    assert listed_titles(table.open("?q=Hearts")) == ["Hearts"]
    assert listed_titles(table.open("?q=kachuful+asha")) == ["Judgement"]
    assert listed_titles(table.open("?lang=ne&q=हार्ट्स")) == ["हार्ट्स"]


def test_games_are_grouped_by_evening_and_a_late_one_takes_its_place(table):
    phone, now = Scripted(table.tap(*TAPS)), int(time.time() * 1000)
    play_short_game(table, "Old", "2020-01-01")
    for title, ago in (("Second", 2000), ("First", 4000)):
        start = unsent.start(title=title, date=date.today().isoformat()) | {
            "at": now - 60_000 - ago
        }
        phone.send(*unsent.sample_taps(), uid=f"g{ago:013}", start=start)
    assert listed_titles(table.open("/")) == ["Kabir won Call Break", "Second", "First", "Old"]
    assert [words(each).split()[0] for each in table.page("h2")] == ["Today", "1"]
    assert [words(each) for each in table.page.select("main a:not(li a)")] == [
        "Recap",
        "Recap",
        "New game",
    ]


def test_back_from_a_game_returns_to_the_same_filter_and_page(table):
    first = table.game
    listing = add_sample_games(table, 21).open(f"{table.book}/?q=asha&page=2").url
    table.open(table.page.select_one(".games a")["href"]).undo()
    assert table.open(table.page.select_one("[aria-label=Back]")["href"]).url == listing
    assert table.open(first).page.select_one("[aria-label=Back]")["href"] == f"{table.book}/"


def test_a_book_that_starts_with_an_import_is_named_for_its_players_once(visitor):
    visitor.open("/books").press("Start a new book from old scores")
    for cells in (LONG_CSV, LONG_CSV.replace("Asha", "Uma")):
        visitor.open(f"{visitor.book}/import").press("Preview", cells=f"Date,2020-02-20\n{cells}")
        visitor.press("Add to the book")
        assert visitor.open(f"{visitor.book}/").page.h1.text == "Asha, Ravi, Meena, Kabir"
