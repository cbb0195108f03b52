import time

import pytest

from scorebook.store import history
from scorebook.store.evenings import Evenings
from scorebook.store.history import GameFilter
from tests.samples import ROUNDS, new_sheet, play
from tests.store.helpers import (
    card,
    finished,
    import_cards,
    listed,
    new_book,
    start,
    uids,
)


@pytest.fixture
def set_clock(monkeypatch):
    def to(hours):
        monkeypatch.setattr(time, "time_ns", lambda: (2 * 10**9 + hours * 3600) * 10**9)

    return to


def test_a_period_takes_in_its_first_and_last_days(db, book):
    rows = [start(db, book, date=f"2020-01-0{day}") for day in (1, 2, 3, 4)]
    assert listed(db, book, since="2020-01-02", until="2020-01-03") == [rows[2].uid, rows[1].uid]


def test_history_has_the_newest_first(db, book):
    playing = start(db, book, new_sheet(), "2019-01-01")
    first, second, old = (start(db, book, date=f"{year}-01-01") for year in (2021, 2021, 2020))
    assert listed(db, book) == uids([second, first, old, playing])


def test_each_game_is_on_exactly_one_page(db, book, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    rows = [start(db, book) for _ in range(4)]
    pages = [history.page(db, GameFilter(book), number) for number in (1, 2)]
    assert [each.row.uid for page, _ in pages for each in page] == uids(rows[::-1])
    assert [more for _, more in pages] == [True, False]


def test_a_listed_game_has_its_own_totals_and_says_if_they_are_hidden(db, book):
    start(db, book, play(new_sheet(hide_totals="yes"), ROUNDS[1]))
    start(db, book)
    (shown, hidden), _ = history.page(db, GameFilter(book), 1)
    assert (hidden.totals_hidden, shown.totals_hidden) == (True, False)
    assert (shown.status, shown.rounds, shown.has_tenths) == ("finished", 1, True)
    assert [(each.player, each.total, each.place) for each in shown.results] == [
        ("Asha", 30, 1),
        ("Ravi", -50, 4),
        ("Meena", 22, 2),
        ("Kabir", 20, 3),
    ]


def test_games_entered_out_of_order_are_read_by_date_with_their_own_results(store):
    book = new_book(store)
    late = card(finished(("Sita", "Ravi", "Meena", "Kabir")), "2021-01-01")
    early = card(date="2020-01-01")
    import_cards(store, book, [late, early])
    assert uids(history.scorecards(store, GameFilter(book))) == [early.uid, late.uid]
    with store.read() as db:
        found = list(history.finished_games(db, GameFilter(book)))
    assert [(row.uid, results[0].player) for row, results in found] == [
        (early.uid, "Asha"),
        (late.uid, "Sita"),
    ]


def test_the_calls_of_every_round_are_kept_for_statistics(db, book):
    start(db, book, play(new_sheet(rounds=2), *ROUNDS[:2]))
    ((_, results),) = history.finished_games(db, GameFilter(book))
    assert results[1].calls == [(5, 4, False, 100), (3, 5, True, 18)]


def test_the_kinds_played_are_those_with_a_result(db, book):
    start(db, book)
    start(db, book, new_sheet("mendicot"))
    assert history.kinds_played(db, GameFilter(book)) == [history.Kind("callbreak")]


def test_a_game_is_waiting_to_be_settled_once_it_has_a_stake_and_a_round(db, book):
    for sheet in (new_sheet(stake=1), play(new_sheet(), ROUNDS[0]), finished(stake=1)):
        start(db, book, sheet)
    waiting = start(db, book, play(new_sheet(stake=1), ROUNDS[0]))
    assert uids(history.staked_games_in_play(db, book)) == [waiting.uid]


def last_evening(db, book):
    evenings = Evenings(db, book, None)
    return uids(history.staked_games(db, evenings.filter(evenings.latest())))


def test_imported_games_belong_to_the_evening_of_their_date(store):
    book = new_book(store)
    before, same_day = (card(finished(stake=1), f"2020-01-0{day}") for day in (1, 2))
    import_cards(store, book, [same_day, before])
    with store.write() as db:
        played = start(db, book, finished(stake=1), "2020-01-02")
        assert last_evening(db, book) == [same_day.uid, played.uid]
