"""Settling up: what each place pays, and who hands what to whom."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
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
    tied_amount: Hundredths  # What all the positions in its tie come to.
    tied_sides: int


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Hundredths


def settle(sheet: Sheet) -> list[Share]:
    """The money by seat. It is empty unless the game has a result and was played for a stake."""
    stake = sheet.record.rules.stake
    if not (stake and sheet.has_result):
        return []
    return list(sheet.game.by_seat(_share_ties(sheet, _ladder(sheet, stake))))


def _ladder(sheet: Sheet, stake: Hundredths) -> dict[int, Due]:
    """Second, third and fourth pay the winner one, two and three stakes. The key is the side."""
    rules = sheet.record.rules
    winner, *losers = sheet.standings()
    double_at = rules.score("double_at")
    by_winner = double_at is not None and sheet.totals[winner] >= double_at
    dues = {}
    for stakes, side in enumerate(losers, 1):
        below_zero = rules.is_on("double_below_zero") and sheet.totals[side] < 0
        amount = stakes * stake * (2 if below_zero else 1) * (2 if by_winner else 1)
        dues[side] = Due(-amount, stakes, below_zero, by_winner)
    dues[winner] = Due(-sum(due.amount for due in dues.values()))
    return dues


def _share_ties(sheet: Sheet, dues: Mapping[int, Due]) -> list[Share]:
    """Sides with the same place split what their positions come to. The list is by side."""
    shares = {}
    for _, group in groupby(sheet.standings(), key=lambda side: sheet.places[side]):
        tied = list(group)
        amount = sum(dues[side].amount for side in tied)
        for side, net in zip(tied, _split(amount, len(tied)), strict=True):
            shares[side] = Share(net, dues[side], amount, len(tied))
    return [shares[side] for side in sorted(shares)]


def _split(amount: Hundredths, ways: int) -> list[Hundredths]:
    """Equal parts. The first parts take the hundredths that are left over."""
    each, spare = divmod(abs(amount), ways)
    parts = [each + 1] * spare + [each] * (ways - spare)
    return parts if amount >= 0 else [-part for part in parts]


def payments(nets: Mapping[str, Hundredths]) -> list[Payment]:
    """A short list of payments that clears `nets`. There are fewer payments than people."""
    debts = {name: -net for name, net in nets.items() if net < 0}
    credits = {name: net for name, net in nets.items() if net > 0}
    made = []
    while debts and credits:
        payer, payee = _next_pair(debts, credits)
        amount = min(debts[payer], credits[payee])
        made.append(Payment(payer, payee, amount))
        for balances, name in ((debts, payer), (credits, payee)):
            balances[name] -= amount
            if not balances[name]:
                del balances[name]
    return made


def _next_pair(debts: Mapping[str, int], credits: Mapping[str, int]) -> tuple[str, str]:
    """Equal amounts go first, because one payment then clears two people."""
    for payer, debt in debts.items():
        for payee, credit in credits.items():
            if debt == credit:
                return payer, payee
    return max(debts, key=lambda name: debts[name]), max(credits, key=lambda name: credits[name])
