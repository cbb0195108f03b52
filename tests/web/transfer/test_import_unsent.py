"""The file of unsent games. tests/browser/test_offline.py imports one that a phone saved."""

import json

import pytest

from tests import unsent
from tests.samples import TAPS, TOTALS
from tests.web.helpers import dump

NEW = "g" + "1" * 13


def preview(table, *games):
    cells = json.dumps({"scorebook": 2, "games": games})
    return table.open(f"{table.book}/import").press("Preview", cells=cells)


def listed(table):
    return [
        each["href"]
        for each in table.open(f"{table.book}/").page.select(".games a:not([href$=continue])")
    ]


def begun_with_a_call_of_four(uid):
    own = unsent.start()
    own["record"]["rounds"] = [{"answers": {"call.0": "4"}}]
    return {"uid": uid, "changes": [unsent.answer(1, "call.0", 4)], "own": own}


def test_the_preview_adds_nothing_and_a_second_import_adds_nothing_more(app, table):
    game = {"uid": NEW, "start": unsent.start(), "changes": unsent.sample_taps()}
    before = dump(app)
    assert "Kabir 11.2 New" in preview(table, game).text
    assert dump(app) == before
    table.press("Add to the book")
    assert "Already in the book" in preview(table, game).text
    assert len(listed(table.press("Add to the book"))) == 2
    assert table.open(f"{table.book}/g/{NEW}").totals == TOTALS


def test_a_game_that_was_begun_in_the_book_goes_on(table):
    address = table.tap(*TAPS[:12]).game
    game = {"uid": address[-14:], "changes": unsent.sample_taps()[10:]}
    assert "Goes on from the game in the book" in preview(table, game).text
    assert table.press("Add to the book").open(address).totals == TOTALS


def test_a_version_that_differs_becomes_a_game_of_its_own_and_the_books_is_untouched(table):
    address = table.tap(3).game
    game = begun_with_a_call_of_four(address[-14:])
    game["changes"].insert(0, unsent.answer(1, "call.2", 2))
    for saved_at in (1, 1, 2):
        game["own"]["at"] = saved_at
        preview(table, game).press("Add to the book")
    calls = [[row["call"] for row in table.rows(f"{each}/game.csv")] for each in listed(table)]
    assert sorted(calls) == [["3", "", "", ""], ["4", "", "", ""]]


def test_a_book_that_never_had_the_game_takes_it_whole(table):
    preview(table, begun_with_a_call_of_four(NEW)).press("Add to the book")
    assert table.open(f"{table.book}/g/{NEW}").asked == ("call", "Ravi")


def test_a_game_that_cannot_be_read_is_named_and_the_others_go_in(table):
    preview(table, {"uid": "x"}, begun_with_a_call_of_four(NEW))
    assert table.alert.startswith("Game 1 in the file cannot be added.")
    assert len(listed(table.press("Add to the book"))) == 2


@pytest.mark.parametrize(
    "cells", ['{"scorebook": 2, "games": [{"ui', '{"scorebook": 3, "games": []}']
)
def test_a_file_that_is_cut_short_or_too_new_says_so(table, cells):
    assert "cut short" in table.open(f"{table.book}/import").press("Preview", cells=cells).text
