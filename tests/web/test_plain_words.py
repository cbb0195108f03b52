"""Pages speak a player's words. The command line and the Python interface keep the names."""

import re

import pytest

from scorebook.rules import Refusal, score
from scorebook.rules.games.catalogue import GAMES
from tests.samples import CROWD, NAMES
from tests.web.helpers import SEATS
from tests.web.visitor import rule_fields, words


def changes(table):
    page = table.open(f"{table.game}/changes?every=1").page
    return [words(each) for each in page.select(".changes li > span")]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("value", ["", "sideways"])
def test_a_refused_option_is_named_by_its_label_alone(visitor, game, value):
    visitor.open(f"/new?game={game.name}")
    seats = {f"player-{n}": name for n, name in enumerate(CROWD[: game.seats[-1]], 1)}
    address, fields = visitor.form("Start game", **seats)
    for option in game.options:
        if (option.name, value) == ("stake", ""):
            continue
        alert = visitor.send((address, fields | rule_fields(**{option.name: value}))).alert
        label, _, reason = alert.partition(": ")
        assert label == str(option.label)
        assert "“”" not in reason
        assert not {*re.findall(r"[\w-]+", reason)} & {w for w in option.choices if not w.isdigit()}


def test_a_program_is_still_told_the_options_name_and_values():
    with pytest.raises(
        Refusal, match=r"\(hands\): “sideways” is not allowed. Use down, up, down-up"
    ):
        score("judgement", NAMES, [], rules={"hands": "sideways"})


def test_what_was_left_empty_is_said_to_be_missing(table):
    game = table.game
    assert table.open(f"{game}/details").press("Save", date="").alert == "The date is missing."


def test_a_game_for_four_does_not_offer_a_range_of_players(visitor):
    visitor.open("/new?game=spades").press("Start game", **{"player-5": "Sita"})
    assert "Four play" in visitor.text and "4 to 4" not in visitor.text


def test_undo_says_what_it_removed_or_put_back(table):
    table.tap(3, 5, 2, 2, 1).undo().tap(4).undo().correct(1, {"call.0": 4}).undo()
    assert changes(table)[:6] == [
        "Round 1: Put back Asha’s call of 3",
        "Round 1, Asha: Call changed from 3 to 4",
        "Round 1: Removed Asha’s 4 tricks",
        "Round 1: Asha’s 4 tricks",
        "Round 1: Removed Asha’s 1 trick",
        "Round 1: Asha’s 1 trick",
    ]


@pytest.mark.parametrize(("game", "word"), [("callbreak", "bonus"), ("hearts", "penalty")])
def test_points_given_are_a_penalty_where_the_lowest_wins(visitor, game, word):
    visitor.start(game).adjust(1, 0, 10).undo()
    assert changes(visitor)[0] == f"Round 1, Asha: Removed a {word} of +10"


def test_a_stake_that_could_mean_two_things_is_refused(visitor):
    visitor.open("/new").press("Start game", **SEATS, **{"typed-stake": "1.250"})
    assert visitor.alert.startswith("Stake: “1.250” is not an amount.")
