"""House rules in a few words, with a worked example and what each place pays."""

from typing import NamedTuple

from flask import Blueprint, Response, jsonify, request

from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import find_game
from scorebook.rules.numbers import write_number
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Phrase
from scorebook.rules.stakes import stakes_owed
from scorebook.web.core.language import format_place, say

blueprint = Blueprint("example", __name__)


class Example(NamedTuple):
    lines: list[str]
    pays: str


@blueprint.get("/example")
def for_script() -> Response:
    """It needs no key, since it reads nothing but its own address."""
    game, players = find_game(request.args["game"]), request.args.get("players", 0, type=int)
    rules = game.rules(players, base=read_rules(request.args["rules"]))
    return jsonify(worked_example(game, rules, players)._asdict())


def worked_example(game: GameType, rules: Rules, players: int) -> Example:
    lines = [headline(game, rules, players), *map(say, game.examples(rules, players))]
    return Example(lines, say(_what_places_pay(game, rules, players)))


@blueprint.app_template_global()
def headline(game: GameType, rules: Rules, players: int) -> str:
    """The main rules, including those that would come as a surprise later."""
    parts = game.summary(rules, players)
    if rules.is_on("hide_totals"):
        parts.append(Phrase("totals hidden"))
    if rules.stake:
        parts.append(Phrase("stake %(amount)s", amount=rules["stake"]))
    return " · ".join(map(say, parts))


@blueprint.app_template_global()
def describe_payout(game: GameType, rules: Rules) -> Phrase:
    stakes = rules["payout"].replace(",", ", ")
    listed = Phrase("Stakes paid from 2nd place down: %(stakes)s", stakes=stakes)
    return game.option("payout").choices.get(rules["payout"], listed)


def _what_places_pay(game: GameType, rules: Rules, players: int) -> Phrase:
    if not rules.stake:
        return Phrase("Just for fun: nobody pays.")
    if rules["payout"] == "per-point" and game.is_zero_sum(rules):
        return Phrase("%(amount)s for each point", amount=rules["stake"])
    if rules["payout"] == "per-point":
        return Phrase("%(amount)s for each point off the average", amount=rules["stake"])
    losers = len(game.sides(players)) - 1
    amounts = [write_number(n * rules.stake, 2, trim=True) for n in stakes_owed(rules, losers)]
    if len(set(amounts)) == 1:
        return Phrase("Each loser pays %(amount)s", amount=amounts[0])
    if rules["payout"] == "last":
        return Phrase("Last place pays %(amount)s", amount=rules["stake"])
    places = ", ".join(format_place(place) for place in range(2, losers + 2))
    return Phrase("%(places)s pay %(amounts)s", places=places, amounts=", ".join(amounts))
