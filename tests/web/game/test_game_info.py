import pytest

from scorebook.rules.games.catalogue import GAMES
from tests.samples import CROWD


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_game_has_a_rule_card_with_its_options(visitor, game):
    card = visitor.start(game.name, CROWD[: game.seats[0]]).follow("Rules and how to play")
    assert card.page.select("main > p")
    assert str(game.options[0].label) in card.text


def test_the_rule_card_follows_the_chosen_rules(visitor):
    card = visitor.start(must_beat="no", redeal="no").follow("Rules and how to play").text
    assert "need not beat" in card
    assert "you may ask for a new deal" not in card


@pytest.mark.parametrize(
    ("game", "players", "rules", "says", "omits"),
    [
        (
            "callbreak",
            4,
            {"min_total": 9},
            "less than 9, the cards are dealt again",
            "need not add up",
        ),
        ("callbreak", 4, {"target": 20}, "play to 20", "Rounds 5"),
        ("callbreak", 3, {}, "One card is left over", "Two cards"),
        ("callbreak", 5, {}, "Two cards are left over", "One card"),
        ("judgement", 4, {"hands": "3,1", "packs": 2}, "Two 52-card packs", "largest hand"),
        ("hearts", 3, {}, "pass three cards", "across"),
        ("hearts", 5, {}, "twos of diamonds and clubs", "across"),
        ("spades", 4, {"bag_points": 0}, "0 for each extra trick", "1 for each"),
        ("points", 2, {}, "plain sheet", "52-card"),
    ],
)
def test_the_rule_card_is_true_for_the_table(visitor, game, players, rules, says, omits):
    card = visitor.start(game, CROWD[:players], **rules).follow("Rules and how to play").text
    assert (says in card, omits in card) == (True, False)
