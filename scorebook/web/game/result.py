"""How a game came out, in words."""

from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
from scorebook.rules.phrase import Phrase
from scorebook.rules.sheet import NO_PLACE, Sheet
from scorebook.rules.stakes import net_by_player
from scorebook.store.games import StoredGame
from scorebook.web.core.language import format_day, say


class Winner(NamedTuple):
    headline: str
    margin: str = ""
    players: tuple[str, ...] = ()


class Ranked(NamedTuple):
    place: str
    player: str
    total: str
    money: Hundredths | None


def winner(sheet: Sheet) -> Winner:
    """The game must have a result."""
    game, standings = sheet.game, sheet.standings()
    sides = [side for side in standings if sheet.places[side] == 1]
    names = ", ".join(map(sheet.side_name, sides))
    players = tuple(sheet.players[seat] for side in sides for seat in sheet.sides[side])
    if len(sides) > 1:
        return Winner(say(Phrase("%(names)s share the win", names=names)), players=players)
    wins = Phrase("%(names)s win") if game.partners else Phrase("%(names)s wins")
    runner_up = standings[1] if len(standings) > 1 else standings[0]
    lead = game.merit(sheet.record.rules, sheet.totals[standings[0]] - sheet.totals[runner_up])
    margin = Phrase("by %(points)s", points=sheet.format_score(lead)) if lead > 0 else None
    return Winner(say(wins.with_values(names=names)), say(margin), players)


def ranking(sheet: Sheet) -> list[Ranked]:
    """Everyone, with first place first. There is money only if the game had a stake."""
    nets = net_by_player(sheet)
    return [
        Ranked(
            "–" if sheet.places[seat] == NO_PLACE else str(sheet.places[seat]),
            sheet.players[seat],
            sheet.format_score(sheet.totals[seat]),
            nets.get(sheet.players[seat], 0) if nets else None,
        )
        for side in (*sheet.standings(), *sheet.unplaced())
        for seat in sheet.sides[side]
    ]


def result_title(game: StoredGame) -> str:
    row = game.row
    parts = row.title, row.game_name or say(game.sheet.game.title), format_day(row.date)
    return " · ".join(filter(None, dict.fromkeys(parts)))
