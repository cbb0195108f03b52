import pytest

from scorebook.rules.games.catalogue import GAMES
from tests.samples import CROWD


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_game_has_a_rule_card_with_its_options(visitor, game):
    card = visitor.start(game.name, CROWD[: game.seats[0]]).follow("Rules and how to play")
    assert len(card.page.select("main > p")) > 1
    assert str(game.options[0].label) in card.text


def test_the_rule_card_follows_the_chosen_rules(visitor):
    card = visitor.start(must_beat="no", redeal="no").follow("Rules and how to play").text
    assert "need not beat" in card
    assert "you may ask for a new deal" not in card
