"""Every address of the release that can be bookmarked still leads to the same thing.

Left out: an import's preview, which lasts a day, and the event streams, which are not pages.
tests/browser/test_release.py has the addresses that a script opens.
"""

import pytest

from tests.releases import pinned
from tests.releases.pinned import BOOK, MENDED, PLAYING, STAKED, WATCH, game_id, rows

# What each page shows, in order. A page that has no data of its own is known by a word.
PAGES = {
    "/": ["Start game"],
    "/new": ["Start game"],
    "/new?game=spades": ["500", "Start game"],
    "/join": ["XXXX-XXXX-XXXX-XXXX"],
    BOOK: ["Thursday table", "Still going"],
    f"{BOOK}/": ["Thursday table", "Still going", "Whitewash", "Picnic 10"],
    f"{BOOK}/?just_deleted=gfjs8tb67ynsbk": ["Thursday table", "Still going"],
    "/b/K3EP-5C0R-E7H1-S4AB/": ["Thursday table"],
    "/b/K3EP-5COR-E7HI-S4AB/": ["Thursday table"],  # O for 0 and I for 1
    "/b/sec0ndb00kkey123/": ["Office", "Lunch break"],
    f"{BOOK}/new": ["Start game", "Asha", "Ravi", "Meena", "Kabir"],
    f"{BOOK}/new?game=hearts": ["छोटो Hearts", "Start game"],
    f"{BOOK}/players": ["Gopal", "Nisha", "Thursday table"],
    f"{BOOK}/players?saved=1": ["Gopal", "Nisha", "Thursday table"],
    f"{BOOK}/players/7": ["सीता", "Gopal", "सीता"],
    f"{BOOK}/rules": ["Diwali stakes", "छोटो Hearts"],
    f"{BOOK}/rules/2": ["छोटो Hearts", "63"],
    f"{BOOK}/rules/new": ["Call Break", "4.2"],
    f"{BOOK}/rules/new?game=spades": ["Spades", "500"],
    f"{BOOK}/import": [".xlsx"],
    f"{BOOK}/stats?game=callbreak": ["Nisha", "10", "10", "6.1"],
    f"{BOOK}/stats?game=spades": ["Kabir", "151.0"],
    f"{BOOK}/stats?game=callbreak&until=2019-12-31": ["Kabir", "13.3", "Asha", "5.2"],
    f"{BOOK}/stats?game=callbreak&since=2026-01-09": ["Meena", "3.2", "Kabir", "−3.0"],
    f"{BOOK}/stats/1": ["Asha", "16", "7.6"],
    f"{BOOK}/stats/7?game=judgement": ["सीता", "19", "67"],
    f"{BOOK}/stats/5?game=callbreak&since=2019-01-01&until=2019-12-31": ["Kabir", "1.0", "13.3"],
    f"{BOOK}/settle": ["Kabir", "−50"],
    f"{BOOK}/share": ["K3EP-5C0R-E7H1-S4AB"],
    f"{BOOK}/share?replaced=1": ["K3EP-5C0R-E7H1-S4AB"],
    f"{BOOK}/share?game=gr88rv777ekfz6": ["k3ep5c0re7h1s4ab/g/gr88rv777ekfz6"],
    f"{BOOK}/share?watch=1": ["W4TC-H7H3-G4ME-0N1Y"],
    f"{BOOK}/share?game=gr88rv777ekfz6&watch=1": ["W4TC-H7H3-G4ME-0N1Y"],
    pinned.DELETED: ["False start"],
    f"{pinned.SPADES}/card": ["Blind nil", "150", "52"],
    f"{MENDED}/chart": ["9.2", "Ravi", "Asha", "Meena", "Kabir"],
    f"{MENDED}/changes": ["Gopal", "wrong player"],
    f"{MENDED}/changes?every=1&page=1": ["Gopal", "wrong player"],
    f"{MENDED}/seating": ["Tihar", "Ravi", "Asha", "Meena", "Kabir"],
    f"{MENDED}/details": ["at the lake", "2025-10-20"],
    f"{pinned.SPADES}/rules": ["Blind nil", "150", "150"],
    f"{STAKED}/settle": ["Meena", "−60"],
    f"{WATCH}/card": ["Still going", "52"],
}

# The games that each list has.
LISTS = {
    f"{BOOK}/?page=2": [pinned.PICNIC, pinned.PAPER],
    f"{BOOK}/?deleted=1": [pinned.DELETED],
    f"{BOOK}/?deleted": [pinned.DELETED],
    f"{BOOK}/?deleted=1&page=1": [pinned.DELETED],
    f"{BOOK}/?player=7": [pinned.JUDGEMENT],
    f"{BOOK}/?game=hearts": [pinned.HEARTS],
    f"{BOOK}/?until=2020-03-01": [pinned.PICNIC, pinned.PAPER],
    f"{BOOK}/?since=2026-01-22": [PLAYING, pinned.HIDDEN],
    f"{BOOK}/?player=&game=spades&since=&until=": [pinned.SPADES],  # as the form sends it
    f"{BOOK}/?player=8&game=callbreak&since=2019-01-01&until=2020-03-01": [pinned.PICNIC],
    f"{BOOK}/settle?since=2026-01-09&until=": [pinned.AGAIN],
    f"{BOOK}/settle?since=2026-01-01&until=2026-01-08": [STAKED],
}

SHEETS = {
    f"{BOOK}/now": PLAYING,
    "/b/K3EP-5C0R-E7H1-S4AB/g/gmrdw68y3f3w0d": MENDED,
    WATCH: PLAYING,
    f"{WATCH}/": PLAYING,
    "/w/W4TC-H7H3-G4ME-0N1Y/": PLAYING,
    "/w/sec0ndw4tchkey45/": pinned.LUNCH,
}

MANIFESTS = {
    "/manifest.json": "/",
    f"{BOOK}/manifest.json": f"{BOOK}/",
    f"{WATCH}/manifest.json": f"{WATCH}/",
}


@pytest.mark.parametrize(("address", "shown"), PAGES.items())
def test_a_page_shows_what_it_showed(reader, address, shown):
    assert reader.open(address).shows(*shown), reader.text


@pytest.mark.parametrize(("address", "games"), LISTS.items())
def test_a_filtered_list_has_the_same_games(reader, address, games):
    assert reader.open(address).games == set(map(game_id, games))


@pytest.mark.parametrize(("address", "game"), SHEETS.items())
def test_an_address_of_a_sheet_shows_that_game(reader, address, game):
    assert reader.open(address).totals == pinned.TOTALS[game]


def test_the_changes_page_follows_its_query(reader):
    altered = reader.open(f"{MENDED}/changes").changes
    assert 0 < altered < reader.open(f"{MENDED}/changes?every=1").changes
    assert reader.open(f"{MENDED}/changes?every=1&page=2").changes == 0


def test_the_front_pages_lead_to_what_this_phone_has_opened(reader):
    assert reader.open(f"{WATCH}/").open("/").path == f"{WATCH}/"
    assert reader.open(f"{BOOK}/").open("/").path == f"{BOOK}/"
    assert reader.open("/books").shows("Thursday table")


@pytest.mark.parametrize("address", [f"{WATCH}/", f"{WATCH}/card", f"{BOOK}/share?watch=1"])
def test_a_page_for_watchers_does_not_show_the_scoring_key(reader, address):
    assert not any(map(reader.open(address).shows, ["k3ep5c0re7h1s4ab", "K3EP-5C0R-E7H1-S4AB"]))


def test_a_download_follows_its_filter(reader):
    query = "?player=1&game=callbreak&since=2026-01-01&until=2026-01-08"
    assert {row["game_id"] for row in rows(reader.download(f"{BOOK}/history.csv{query}"))} == {
        game_id(STAKED)
    }
    workbook = reader.download(f"{BOOK}/history.xlsx{query}")
    scored = pinned.run("score", "-", "--format", "csv", input=workbook).stdout_bytes
    assert {row["game_id"] for row in rows(scored)} == {game_id(STAKED)}


@pytest.mark.parametrize("language", ["en", "ne", "hi", "bn"])
def test_a_link_in_a_language_opens_in_it_and_keeps_the_rest_of_its_query(reader, language):
    other = {"Accept-Language": "hi" if language == "en" else "en"}
    for address in ("/?", f"{WATCH}/?", f"{PLAYING}?", f"{BOOK}/?game=hearts&"):
        assert reader.open(f"{address}lang={language}", headers=other).page.html["lang"] == language
    assert reader.games == {game_id(pinned.HEARTS)}


@pytest.mark.parametrize(("address", "start"), MANIFESTS.items())
def test_a_home_screen_app_starts_in_the_same_place(reader, address, start):
    manifest = reader.open(address).reply.json
    assert (manifest["start_url"], manifest["scope"]) == (start, "/")
    for icon in manifest["icons"]:
        with reader.open(icon["src"]).reply as reply:
            assert reply.mimetype.startswith("image/")
