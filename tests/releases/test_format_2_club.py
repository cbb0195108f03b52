"""Replaced keys, a merge, a payment taken back and a damaged game open as format 2 left them."""

import sqlite3
from contextlib import closing

import pytest

from scorebook import create_app
from scorebook.store import books
from scorebook.store.backup.restore import restore
from scorebook.store.folder import open_store
from tests.releases import pinned_2
from tests.releases import pinned_club as club
from tests.releases.pinned import assert_keeps, game_id, load, table
from tests.releases.test_format_2 import balances


@pytest.fixture
def data(tmp_path):
    return load(tmp_path / "data", club.DUMP)


def test_the_sound_games_export_what_they_did(scorer):
    old = [row for row in table(club.HISTORY.read_bytes()) if row[0] != game_id(club.DAMAGED)]
    assert_keeps(old, table(scorer.download(f"{club.BOOK}/history.csv?allow_damage=1")))


def test_the_damaged_game_stays_marked_and_its_money_counts(scorer):
    assert scorer.client.get(club.DAMAGED).status_code == 409
    assert balances(scorer, club.BOOK) == club.BALANCES


def test_a_replaced_key_opens_the_book_only_for_the_browser_that_replaced_it(scorer):
    assert scorer.client.get(f"{club.OLD_BOOK}/").status_code == 404
    assert scorer.client.get(f"{club.OLD_WATCH}/").status_code == 404
    scorer.client.set_cookie(*club.COOKIE)
    assert scorer.open(f"{club.OLD_BOOK}/").path == f"{club.BOOK}/"


def test_the_titled_game_of_points_keeps_its_merged_player_and_its_champion(scorer):
    assert scorer.open(club.RUMMY).totals == {"Asha": "0", "Ravi": "25", "Tara": "40"}
    assert scorer.open(f"{club.BOOK}/champions").shows("Rummy cup", "Asha")
    assert scorer.open(f"{club.BOOK}/stats?game=points&title=Rummy").shows("Tara")


def test_games_that_cannot_exist_no_longer_break_their_book(scorer):
    exported = {row[0] for row in table(scorer.download(f"{club.ODD_BOOK}/history.csv"))[1:]}
    assert exported == {game_id(club.SOUND), game_id(club.STRAY_ANSWER)}
    assert scorer.download(f"{club.ODD_BOOK}/history.xlsx")
    assert not scorer.open(f"{club.ODD_BOOK}/").shows("Damaged")
    for game in (club.SPADES_OF_TWO, club.NO_PLAYERS):
        assert scorer.client.get(game).status_code == 409


def test_every_copy_of_a_book_has_one_identity_and_no_other_book_has_it(data, tmp_path):
    def identities(folder):
        with closing(open_store(folder)) as store, store.read() as db:
            return {book.id: book.uid for book, _ in books.with_game_counts(db)}

    today = identities(data)
    assert identities(load(tmp_path / "earlier", club.EARLIER))[1] == today[1]
    others = identities(load(tmp_path / "other", pinned_2.DUMP))
    assert len({*today.values(), *others.values()}) == len(today) + len(others)


def test_a_backup_from_before_the_keys_were_replaced_does_not_revive_them(data, tmp_path):
    earlier = load(tmp_path / "earlier", club.EARLIER) / "scorebook.db"
    assert restore(data, earlier).with_old_keys == []
    client = create_app({"DATA": data}).test_client()
    addresses = (club.BOOK, club.WATCH, club.OLD_BOOK, club.OLD_WATCH)
    assert [client.get(f"{each}/").status_code for each in addresses] == [200, 200, 404, 404]
    assert client.get(f"{club.WATCH}/settle").status_code == 403


def test_nor_does_a_game_of_points_that_nobody_played(data):
    rules = "wins=highest rounds=open"
    with closing(sqlite3.connect(data / "scorebook.db")) as db, db:
        [(id,)] = db.execute("SELECT id FROM games WHERE uid = ?", [game_id(club.NO_PLAYERS)])
        db.execute("UPDATE games SET kind = 'points', status = 'finished' WHERE id = ?", [id])
        where = "game_id = ? AND number = 0"
        db.execute(
            f"UPDATE changes SET data = json_set(data, '$.rules', ?) WHERE {where}", [rules, id]
        )
    client = create_app({"DATA": data}).test_client()
    assert client.get(f"{club.ODD_BOOK}/history.csv").status_code == 200
