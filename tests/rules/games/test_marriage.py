import pytest

from scorebook.rules import Refusal, score
from scorebook.rules.games.catalogue import GAMES
from tests.files.helpers import card
from tests.samples import CROWD


def hand(text):
    """As in “won 8, unseen”."""
    return [dict(zip(("show", "maal"), each.split(), strict=False)) for each in text.split(", ")]


def scores(text, **rules):
    rows = hand(text)
    return [each.total for each in score("marriage", CROWD[: len(rows)], [rows], rules=rules)]


@pytest.mark.parametrize(
    ("text", "rules", "expected"),
    [
        ("won 8, seen 3, seen 0, unseen", {}, [37, -2, -14, -21]),
        ("won 0, seen 30, seen 25", {}, [-49, 32, 17]),
        ("won 10, dublee 5, seen 0", {}, [18, 0, -18]),
        ("won 10, dublee 5, seen 0", {"dublee_fee": 3}, [21, -3, -18]),
        ("won-dublee 10, seen 5, unseen", {}, [38, -8, -30]),
        ("won 10, seen 5, unseen 8", {}, [28, -3, -25]),
        ("won 10, seen 5, unseen 8", {"unseen_maal": "kidnap"}, [44, -11, -33]),
        ("won 10, seen 5, unseen 8", {"unseen_maal": "counts"}, [20, -11, -9]),
        ("won 8, foul, seen 0, unseen", {}, [52, -23, -11, -18]),
        ("foul 9, won 8", {"unseen_maal": "kidnap"}, [-23, 23]),
    ],
)
def test_a_hand_scores_by_the_house_rules(text, rules, expected):
    assert scores(text, **rules) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("seen 8, seen 3", "one winner, not 0"),
        ("won 8, won-dublee 3", "one winner, not 2"),
        ("won 201, seen 3", "Use 0–200"),
        ("won 8, 0 3", "Outcome cannot be “0”"),
    ],
)
def test_an_impossible_hand_is_refused(text, said):
    with pytest.raises(Refusal, match=said):
        scores(text)


def test_statistics_count_hands_and_maal():
    found = GAMES["marriage"].statistics(["won/8/370", "unseen/0/-210", "dublee/5/0", "foul/0/-90"])
    assert {str(label): str(value) for label, value in found.items()} == {
        "Rounds won": "1 of 4",
        "Won by dublee": "0",
        "Saw the joker": "2 of 4",
        "Average maal, once seen": "6.5",
        "Most maal": "8",
        "Best round": "+37",
        "Fouls": "1",
    }


def test_a_file_with_shows_is_marriage():
    sheet = card("Round,Ann show,Ann maal,Bob show,Bob maal\n1,Won,8,unseen,4\n").sheet
    assert (sheet.game.name, sheet.totals) == ("marriage", (180, -180))


@pytest.mark.parametrize(
    ("above", "flags"), [("Game,Marriage\n", ""), ("", "--game Marriage --rule zero_sum=yes")]
)
def test_a_file_with_no_shows_stays_a_plain_sheet(above, flags):
    read = card(f"{above}Round,Player,Maal,Score\n1,Ann,8,12\n1,Bob,0,-12\n", flags)
    assert (read.sheet.game.name, read.game_name, read.sheet.totals) == (
        "points",
        "Marriage",
        (120, -120),
    )
