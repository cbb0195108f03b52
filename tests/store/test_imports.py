"""An import adds all of its games or none, and each of them once."""

import subprocess
import sys

import pytest

from scorebook.rules.phrase import Refusal
from scorebook.store import books, folder, games, imports, players
from tests.store.helpers import card, finished, import_cards, listed, new_book, people, start

STRANGERS = ("Sita", "Gopal", "Nisha", "Arjun")


@pytest.fixture
def book(store):
    return new_book(store)


def under_way(store, book, cards):
    """An import that has written its games and has yet to show them, and what it will report."""
    added = []
    running = imports.add(
        store, book, map(games.NewGame.of, cards), lambda db, result: added.append(result.games)
    )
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
        imports.add(
            store,
            book,
            [games.NewGame.of(card()) for _ in range(5)],
            lambda db, result: added.append(result.games),
        )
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


KILLED_IMPORT = """
import os, sys
from pathlib import Path
from scorebook.store import folder, games, imports
from tests.store.helpers import card, finished
new = [games.NewGame.of(card(finished(("Sita", "Gopal", "Nisha", "Asha"))))]
running = imports.add(folder.open_store(Path(sys.argv[1])), int(sys.argv[2]), new, print)
next(running)
os._exit(9)
"""


def row_counts(store, book):
    with store.read() as db:
        return tuple(db[name].count_where("book_id = ?", [book]) for name in ("games", "players"))


def test_what_a_killed_import_left_affects_nothing_and_goes_at_the_next_start(
    store, book, monkeypatch
):
    import_cards(store, book, [card(uid="a")])
    subprocess.run([sys.executable, "-c", KILLED_IMPORT, store.folder, str(book)], timeout=60)
    assert row_counts(store, book) == (2, 7)
    monkeypatch.setattr(players, "MAX_PLAYERS", 5)
    with store.write() as db:
        players.find_or_add(db, book, ["Gopal"])
        players.rename(db, book, people(db, book)["Ravi"], "Sita")
    folder.open_store(store.folder).close()
    assert contents(store, book) == (["a"], ["Asha", "Gopal", "Kabir", "Meena", "Sita"])
    assert row_counts(store, book) == (1, 6)  # Ravi's former name has a row too.
    assert not list(store.folder.glob("import-*.lock"))


def test_a_start_leaves_a_running_import_alone(store, book):
    running, added = under_way(store, book, [card(uid="a")])
    folder.open_store(store.folder).close()
    list(running)
    assert (added, contents(store, book)[0]) == ([1], ["a"])


def test_a_name_that_the_table_takes_during_an_import_is_one_person(store, book):
    running, _ = under_way(store, book, [card(finished(STRANGERS), uid="a")])
    with store.write() as db:
        (sita,) = players.find_or_add(db, book, ["SITA"])
    list(running)
    with store.read() as db:
        assert listed(db, book, player=sita) == ["a"]
        assert games.load(db, games.find(db, book, "a")).sheet.players[0] == "SITA"


def test_a_hidden_game_blocks_no_merge_and_its_import_then_adds_nothing(store, book):
    with store.write() as db:
        players.find_or_add(db, book, ["Asha", "Ravi"])
    running, _ = under_way(store, book, [card()])
    with store.write() as db:
        players.merge(db, book, *players.in_book(db, book))
    with pytest.raises(Refusal, match="changed during the import"):
        list(running)
    assert contents(store, book) == ([], ["Ravi"])


def test_an_import_whose_rows_a_restore_removed_adds_nothing(store, book, monkeypatch):
    monkeypatch.setattr(imports, "GAMES_PER_TRANSACTION", 1)
    running, _ = under_way(store, book, [card(), card()])
    with store.write() as db:
        db.execute("DELETE FROM games WHERE book_id = ?", [book])
    with pytest.raises(Refusal, match="changed during the import"):
        list(running)
    assert row_counts(store, book) == (0, 0)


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
