import pytest


@pytest.mark.parametrize("game", ["callbreak", "judgement", "spades", "hearts", "mendicot"])
def test_every_game_has_a_rule_card(visitor, game):
    assert (
        "How to play One 52-card pack" in visitor.start(game).follow("Rules and how to play").text
    )


def test_the_rule_card_follows_the_chosen_rules(visitor):
    card = visitor.start(must_beat="no", redeal="no").follow("Rules and how to play").text
    assert "need not beat" in card
    assert "you may ask for a new deal" not in card
