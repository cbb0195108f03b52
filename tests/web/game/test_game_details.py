import io

import pytest

from tests.samples import TAPS, TOTALS
from tests.web.helpers import listed_titles
from tests.web.visitor import Visitor


def test_a_deleted_game_has_a_way_back(table):
    game = table.tap(*TAPS).game
    assert listed_titles(table.open(game).delete()) == []
    assert table.rows(f"{table.book}/history.csv") == []
    assert listed_titles(table.follow("More").follow("Deleted games")) == ["Kabir won Call Break"]
    assert table.open(game).bring_back().totals == TOTALS


def test_saving_a_title_keeps_another_phones_note(app, table):
    other = Visitor(app).open(f"{table.game}/details")
    table.open(f"{table.game}/details").press("Save", note="At the lake")
    assert "At the lake" in other.press("Save", title="Friday").state["note"]


@pytest.mark.parametrize("export", ["history.csv", "history.xlsx"])
def test_a_note_keeps_its_line_breaks_on_pages_and_through_a_file(app, table, export):
    note = "=Tea at six\n\nRavi left early"
    table.open(f"{table.game}/details").press(
        "Save", note=" =Tea  at six \r\n\r\n\r\nRavi left early\n"
    )
    assert table.state["note"] == note
    file = io.BytesIO(table.tap(*TAPS).client.get(f"{table.book}/{export}").data), export
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    other.press("Preview", file=file).press("Add to the book")
    assert other.open(f"{other.book}/").page.select_one(".games .lines").text == note


def test_an_unchanged_note_of_two_lines_does_not_wipe_another_phones(app, table):
    details = f"{table.game}/details"
    table.open(details).press("Save", note="One\nTwo").open(details)
    Visitor(app).open(details).press("Save", note="Three")
    as_sent = {"note": "One\r\nTwo", "shown_note": "One\r\nTwo"}
    assert "Three" in table.press("Save", title="Friday", **as_sent).state["note"]
