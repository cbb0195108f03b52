import pytest

from scorebook.rules import Refusal
from scorebook.store import books, history, players
from tests.samples import NAMES
from tests.store.helpers import finished, listed, people, reload, start


def test_one_name_in_two_books_is_two_people(db, book):
    theirs = start(db, books.create(db, "Other").id)
    ours = start(db, book)
    players.rename(db, book, people(db, book)["Asha"], "Usha")
    assert list(people(db, book)) == ["Kabir", "Meena", "Ravi", "Usha"]
    assert reload(db, theirs).sheet.players == NAMES
    assert reload(db, theirs).row.version == theirs.version
    assert reload(db, ours).row.version > ours.version


def test_a_retired_player_is_not_suggested_until_they_are_named_again(db, book):
    start(db, book)
    players.set_retired(db, people(db, book)["Asha"], True)
    start(db, book, finished(("Sita", *NAMES[1:])))
    assert players.active_names(db, book) == ["Kabir", "Meena", "Ravi", "Sita"]
    players.bring_back(db, book, ["asha"])
    assert "Asha" in players.active_names(db, book)


def test_the_last_players_leave_out_whoever_has_retired(db, book):
    assert history.last_players(db, book) == []
    start(db, book)
    players.set_retired(db, people(db, book)["Ravi"], True)
    assert history.last_players(db, book) == ["Asha", "Meena", "Kabir"]


def test_a_player_who_is_merged_twice_keeps_every_game(db, book):
    rows = [start(db, book, finished((name, *NAMES[1:]))) for name in ("A", "Ash", "Asha")]
    known = people(db, book)
    players.merge(db, book, known["A"], known["Ash"])
    players.merge(db, book, known["Ash"], known["Asha"])
    assert [reload(db, row).sheet.players for row in rows] == [NAMES] * 3
    assert len(listed(db, book, player=known["Asha"].id)) == 3


def test_each_book_has_its_own_limit_of_players(db, book, monkeypatch):
    monkeypatch.setattr(players, "MAX_PLAYERS", 4)
    start(db, books.create(db, "Other").id)
    start(db, book)
    with pytest.raises(Refusal) as refused:
        players.find_or_add(db, book, ["Sita"])
    assert refused.value.code == "limit"
