from tests.samples import TAPS, TOTALS
from tests.web.helpers import listed_titles
from tests.web.visitor import Visitor


def test_a_deleted_game_has_a_way_back(table):
    game = table.tap(*TAPS).game
    assert listed_titles(table.open(f"{game}/course").press("Delete this game")) == []
    assert table.rows(f"{table.book}/history.csv") == []
    assert listed_titles(table.follow("Deleted games")) == ["Call Break"]
    assert table.open(game).press("Bring it back").totals == TOTALS


def test_saving_a_title_keeps_another_phones_note(app, table):
    other = Visitor(app).open(f"{table.game}/details")
    table.open(f"{table.game}/details").press("Save", note="At the lake")
    assert "At the lake" in other.press("Save", title="Friday").text
