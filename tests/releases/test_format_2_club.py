"""Replaced keys, a merge, a payment taken back and a damaged game open as format 2 left them."""

import pytest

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
