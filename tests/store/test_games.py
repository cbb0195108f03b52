import time
from dataclasses import replace

import pytest

from scorebook.rules.changes import Adjust, End, NewRules, Reopen, Reseat
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import books, games, history
from tests.samples import NAMES, ROUNDS, answer, change, new_sheet, play
from tests.store.helpers import apply, card, finished, import_cards, new_book, reload, start, uids


@pytest.fixture
def stopped_clock(monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 2 * 10**18)


def test_a_game_is_found_only_by_its_own_uid_in_its_own_book(db, book):
    row = start(db, book)
    assert games.find(db, book, "another") is None
    assert games.find(db, books.create(db, "Other").id, row.uid) is None


def test_a_game_comes_back_as_it_was_stored(db, book):
    sheet = change(finished(), Adjust(1, 0, 2, -20, "revoke", saw=0))
    sheet = tally(replace(sheet.record, ended=True, min_rounds=2))
    games.start(db, book, Scorecard("kept", "2020-03-04", "Holi", "On the roof", sheet))
    kept = games.load(db, games.find(db, book, "kept")).scorecard
    assert (kept.uid, kept.date, kept.title) == ("kept", "2020-03-04", "Holi")
    assert (kept.note, kept.sheet.record) == ("On the roof", sheet.record)


def test_changing_one_game_leaves_the_others_alone(db, book):
    other = start(db, books.create(db, "Other").id)
    row = start(db, book, new_sheet())
    apply(db, row, NewRules("stake=2", "stake=0"))
    games.set_details(db, row, title="Holi")
    games.set_deleted(db, row, True)
    assert reload(db, other).row == other


def test_every_change_raises_the_version_even_within_one_millisecond(db, book, stopped_clock):
    row = start(db, book, new_sheet())
    versions = [row.version]
    for act in (
        lambda: apply(db, row, answer(new_sheet(), 1, {"call.0": 3})),
        lambda: games.set_details(db, row, title="Holi"),
        lambda: games.set_deleted(db, row, True),
    ):
        act()
        versions.append(reload(db, row).row.version)
    assert versions == sorted(set(versions))


def test_a_stake_that_is_agreed_late_is_settled(db, book):
    row = start(db, book)
    assert history.staked_games(db, history.GameFilter(book)) == []
    assert apply(db, row, NewRules("stake=0.01", "stake=0")).row.has_stake
    assert uids(history.staked_games(db, history.GameFilter(book))) == [row.uid]


def test_history_follows_a_correction_and_the_end_of_a_game(db, book):
    row = start(db, book, play(new_sheet(), ROUNDS[0]))
    apply(db, row, End())
    assert len(list(history.finished_games(db, history.GameFilter(book)))) == 1
    apply(db, row, Adjust(1, 0, 0, -20, "", saw=0))
    ((_, results),) = history.finished_games(db, history.GameFilter(book))
    assert [each.total for each in results] == [10, -50, 22, 20]
    apply(db, row, Reopen())
    assert list(history.finished_games(db, history.GameFilter(book))) == []


def test_a_newly_seated_name_is_spelled_as_the_book_spells_it(db, book):
    start(db, book, finished(("Sita", *NAMES[1:])))
    row = start(db, book, new_sheet())
    seated = apply(db, row, Reseat(["SITA", *NAMES[1:]], [0, 1, 2, 3], 1, 0, None))
    assert seated.sheet.players[0] == "Sita"


def test_the_newest_imported_game_is_current_until_one_is_played_here(store):
    book, strangers = new_book(store), ("Sita", "Gopal", "Nisha", "Arjun")
    import_cards(store, book, [card(date="2024-01-01", uid="new"), card(finished(strangers))])
    with store.write() as db:
        assert games.current(db, book).uid == "new"
        assert history.last_players(db, book) == list(NAMES)
        played = start(db, book, date="2019-01-01")
    import_cards(store, book, [card(date="2025-01-01")])
    with store.read() as db:
        assert games.current(db, book).uid == played.uid
