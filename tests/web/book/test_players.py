from tests.samples import NAMES, TAPS
from tests.web.helpers import play_short_game


def edit(visitor, name):
    visitor.open(f"{visitor.book}/players")
    link = next(each for each in visitor.page.select(".list a") if each.bdi.text == name)
    return visitor.open(link["href"])


def test_a_renamed_player_keeps_their_scores(table):
    game = table.tap(*TAPS).game
    assert "already has" in edit(table, "Asha").press("Rename", name="ravi").alert
    table.press("Rename", name="आशा")
    assert table.open(game).totals["आशा"] == "5.1"


def test_two_names_for_one_person_can_be_merged_but_not_two_people(table):
    game = play_short_game(table, "Typo", "2020-01-01", names=["Ahsa", *NAMES[1:]]).game
    ids = {option.text: option["value"] for option in edit(table, "Ahsa").page("option")}
    assert "cannot be undone" in table.press("Merge", into=ids["Asha"]).alert
    assert "two people" in table.press("Merge", into=ids["Ravi"], sure="on").alert
    assert "Ahsa" not in table.press("Merge", into=ids["Asha"], sure="on").text
    assert table.open(game).totals["Asha"] == "3.0"


def test_a_retired_player_is_not_seated_until_brought_back(table):
    edit(table, "Asha").press("Retire")
    assert "Asha" not in table.open(f"{table.book}/new").page.main.decode()
    edit(table, "Asha").press("Bring back")
    assert table.open(f"{table.book}/new").value("player-1") == "Asha"
