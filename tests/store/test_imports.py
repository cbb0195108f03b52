"""An import adds all of its games or none, and each of them once."""

import time

import pytest

from scorebook.store import books, games, imports, players
from tests.store.helpers import card, finished, import_cards, listed, new_book, people, start

STRANGERS = ("Sita", "Gopal", "Nisha", "Arjun")


@pytest.fixture
def book(store):
    return new_book(store)


def under_way(store, book, cards):
    """An import that has written its games and has yet to show them, and what it will report."""
    added = []
    running = imports.add(store, book, cards, lambda db, count: added.append(count))
    next(running)
    return running, added


def contents(store, book):
    with store.read() as db:
        return sorted(listed(db, book)), sorted(people(db, book))


def test_a_game_is_added_once_to_each_book(store, book):
    one, two, three = (card(uid=uid) for uid in "abc")
    assert import_cards(store, new_book(store), [one]) == 1
    assert import_cards(store, book, [one, one, two]) == 2
    assert import_cards(store, book, [two, three]) == 1
    assert contents(store, book) == (["a", "b", "c"], ["Asha", "Kabir", "Meena", "Ravi"])


def test_a_long_import_counts_its_games_as_it_goes(store, book, monkeypatch):
    monkeypatch.setattr(imports, "GAMES_PER_TRANSACTION", 2)
    added = []
    assert list(
        imports.add(store, book, [card() for _ in range(5)], lambda db, count: added.append(count))
    ) == [2, 4, 5]
    assert added == [5]


def test_nothing_shows_until_the_import_is_whole(store, book):
    running, _ = under_way(store, book, [card(uid="a")])
    assert contents(store, book) == ([], [])
    with store.read() as db:
        assert games.find(db, book, "a") is None
        assert imports.known_uids(db, book) == set()
        assert {each.id: count for each, count in books.with_game_counts(db)}[book] == 0
    list(running)
    assert contents(store, book)[0] == ["a"]


def test_a_stopped_import_leaves_room_for_other_players(store, book, monkeypatch):
    monkeypatch.setattr(players, "MAX_PLAYERS", 4)
    under_way(store, book, [card(uid="a")])[0].close()
    import_cards(store, book, [card(finished(STRANGERS), uid="b")])
    assert contents(store, book) == (["b"], sorted(STRANGERS))


def test_a_stopped_import_keeps_what_the_table_added_meanwhile(store, book):
    running, _ = under_way(store, book, [card(finished(STRANGERS))])
    with store.write() as db:
        row = start(db, book, finished(("Asha", "Ravi", "Meena", "Sita")))
        players.find_or_add(db, book, ["Tara"])
    kept = ([row.uid], ["Asha", "Meena", "Ravi", "Sita", "Tara"])
    assert contents(store, book) == kept
    running.close()
    assert contents(store, book) == kept


def test_two_imports_at_once_add_a_shared_game_once(store, book):
    slow, added = under_way(store, book, [card(uid="a"), card(finished(STRANGERS), uid="b")])
    assert import_cards(store, book, [card(uid="a")]) == 1
    assert contents(store, book) == (["a"], ["Asha", "Kabir", "Meena", "Ravi"])
    list(slow)
    assert (added, contents(store, book)[0]) == ([1], ["a", "b"])


def test_what_a_killed_import_left_is_cleared_by_a_later_one(store, book, monkeypatch):
    monkeypatch.setattr(players, "MAX_PLAYERS", 8)
    import_cards(store, book, [card(uid="a")])
    killed, _ = under_way(store, book, [card(finished(STRANGERS))])
    later = time.time_ns() + 2 * 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    import_cards(store, book, [card(finished(("A", "B", "C", "D")), uid="b")])
    assert contents(store, book)[0] == ["a", "b"]
    killed.close()


def test_a_slow_import_that_is_still_writing_is_not_taken_for_a_killed_one(
    store, book, monkeypatch
):
    monkeypatch.setattr(imports, "GAMES_PER_TRANSACTION", 1)
    slow, added = under_way(store, book, [card(uid="a"), card(uid="b")])
    later = time.time_ns() + 2 * 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    next(slow)
    import_cards(store, book, [card(uid="c")])
    list(slow)
    assert (added, contents(store, book)[0]) == ([2], ["a", "b", "c"])


def test_a_deleted_game_is_imported_afresh_and_the_deleted_one_is_kept(store, book):
    other = new_book(store)
    for each in (book, other):
        import_cards(store, each, [card(uid="a"), card(uid="b")])
        with store.write() as db:
            for uid in "ab":
                games.set_deleted(db, games.find(db, each, uid), True)
    assert import_cards(store, book, [card(uid="a")]) == 1
    with store.read() as db:
        assert listed(db, book) == ["a"]
        unchanged, renamed = listed(db, book, deleted=True)
        assert unchanged == "b"
        assert renamed != "a"
        assert listed(db, other, deleted=True) == ["b", "a"]
