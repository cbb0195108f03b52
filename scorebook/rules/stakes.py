"""Stakes: what each place wins or pays."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
from scorebook.rules.options import Rules
from scorebook.rules.sheet import Sheet


class Due(NamedTuple):
    """What one position in the standings pays or collects, before ties are shared."""

    amount: Hundredths  # It is negative for a payer.
    stakes: int = 0
    doubled_below_zero: bool = False
    doubled_by_winner: bool = False


class Share(NamedTuple):
    """One seat's money, with the figures that explain it."""

    net: Hundredths
    due: Due
    tied_sides: int


def settle(sheet: Sheet) -> dict[int, Share]:
    """The money of each seat that has a place, if the game is over and was played for a stake."""
    return {} if sheet.playing else _shares(sheet)


def net_so_far(sheet: Sheet) -> dict[str, Hundredths]:
    """Each player's money if the game were to end now. It is empty while the totals are hidden."""
    shares = {} if sheet.totals_hidden else _shares(sheet)
    return {sheet.players[seat]: share.net for seat, share in shares.items()}


def _shares(sheet: Sheet) -> dict[int, Share]:
    rules = sheet.record.rules
    if sheet.record.unpaid or not (rules.stake and sheet.scored_lines):
        return {}
    dues = _per_point(sheet) if rules["payout"] == "per-point" else _by_position(sheet)
    shares = _share_ties(sheet, dues)
    sides = {seat: sheet.game.side_of(seat) for seat in range(len(sheet.players))}
    return {seat: shares[side] for seat, side in sides.items() if side in shares}


def net_by_player(sheet: Sheet) -> dict[str, Hundredths]:
    return {sheet.players[seat]: share.net for seat, share in settle(sheet).items()}


def stakes_owed(rules: Rules, losers: int) -> list[int]:
    """How many stakes second, third and so on pay the winner."""
    match rules["payout"]:
        case "ladder":
            return list(range(1, losers + 1))
        case "pot":
            return [1] * losers
        case "last":
            return [1 if loser == losers else 0 for loser in range(1, losers + 1)]
    listed = [int(stakes) for stakes in rules["payout"].split(",")]
    return [listed[min(loser, len(listed) - 1)] for loser in range(losers)]


def average_total(sheet: Sheet) -> Fraction:
    """The average total of the sides that have a place, in tenths."""
    sides = sheet.standings()
    return Fraction(sum(sheet.totals[side] for side in sides), len(sides))


def _by_position(sheet: Sheet) -> dict[int, Due]:
    """Each loser pays the winner. The key is the side."""
    rules = sheet.record.rules
    winner, *losers = sheet.standings()
    double_at = rules.score("double_at")
    by_winner = double_at is not None and sheet.totals[winner] >= double_at
    dues = {}
    for side, stakes in zip(losers, stakes_owed(rules, len(losers)), strict=True):
        below_zero = rules.is_on("double_below_zero") and sheet.totals[side] < 0
        amount = stakes * rules.stake * (2 if below_zero else 1) * (2 if by_winner else 1)
        dues[side] = Due(-amount, stakes, below_zero, by_winner)
    dues[winner] = Due(-sum(due.amount for due in dues.values()))
    return dues


def _per_point(sheet: Sheet) -> dict[int, Due]:
    """Each side nets the stake for each point between its total and the average."""
    rules, average = sheet.record.rules, average_total(sheet)
    per_tenth = Fraction(-rules.stake if sheet.lowest_wins else rules.stake, 10)
    exact = {side: (sheet.totals[side] - average) * per_tenth for side in sorted(sheet.standings())}
    amounts = {side: math.floor(amount) for side, amount in exact.items()}
    # Rounding down leaves some hundredths over. They go to those who lost most by it.
    spare = -sum(amounts.values())
    for side in sorted(exact, key=lambda side: amounts[side] - exact[side])[:spare]:
        amounts[side] += 1
    return {side: Due(amount) for side, amount in amounts.items()}


def _share_ties(sheet: Sheet, dues: Mapping[int, Due]) -> dict[int, Share]:
    """Sides with the same place split what their positions come to."""
    shares = {}
    for _, group in groupby(sheet.standings(), key=lambda side: sheet.places[side]):
        tied = list(group)
        amount = sum(dues[side].amount for side in tied)
        for side, net in zip(tied, _split(amount, len(tied)), strict=True):
            shares[side] = Share(net, dues[side], len(tied))
    return shares


def _split(amount: Hundredths, ways: int) -> list[Hundredths]:
    """Equal parts. The first parts take the hundredths that are left over."""
    each, spare = divmod(abs(amount), ways)
    parts = [each + 1] * spare + [each] * (ways - spare)
    return parts if amount >= 0 else [-part for part in parts]
