"""Settling up: what each place pays, and who hands what to whom."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
from scorebook.rules.sheet import Sheet


class Share(NamedTuple):
    """One seat's money, with its working."""

    net: Hundredths
    stakes: int  # owed by its position, before any doubling
    below_zero: bool
    doubled: bool
    own: Hundredths  # what its position comes to, before a tie is shared
    pool: Hundredths  # the same for all the tied positions together
    sharers: int


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Hundredths


def settle(sheet: Sheet) -> list[Share]:
    """By seat. Empty unless the game is decided and was played for a stake."""
    rules = sheet.record.rules
    stake = rules.number("stake", 2)
    if not (stake and sheet.decided):
        return []
    order = sheet.standings()
    double_at = rules.score("double_at")
    doubled = double_at is not None and sheet.totals[order[0]] >= double_at
    below = {s: rules.on("double_below_zero") and sheet.totals[s] < 0 for s in order[1:]}
    nets = {
        side: -position * stake * 2 ** (doubled + below[side])
        for position, side in enumerate(order[1:], 1)
    }
    nets[order[0]] = -sum(nets.values())

    shares: dict[int, Share] = {}
    for _, group in groupby(order, key=lambda side: sheet.places[side]):
        tied = list(group)
        pool = sum(nets[side] for side in tied)
        each, spare = divmod(abs(pool), len(tied))
        for index, side in enumerate(tied):
            net = (each + (index < spare)) * (-1 if pool < 0 else 1)
            working = order.index(side), below.get(side, False), doubled
            shares[side] = Share(net, *working, nets[side], pool, len(tied))
    return [shares[seat % len(order)] for seat in range(len(sheet.players))]


def payments(nets: Mapping[str, Hundredths]) -> list[Payment]:
    """Few payments that clear `nets`: never more than one fewer than the people involved."""
    owing = {name: -net for name, net in nets.items() if net < 0}
    owed = {name: net for name, net in nets.items() if net > 0}
    made = []
    while owing and owed:
        # Equal amounts clear two people with one payment.
        pairs = ((a, b) for a in owing for b in owed if owing[a] == owed[b])
        largest = max(owing, key=owing.__getitem__), max(owed, key=owed.__getitem__)
        payer, payee = next(pairs, largest)
        amount = min(owing[payer], owed[payee])
        made.append(Payment(payer, payee, amount))
        for side, name in ((owing, payer), (owed, payee)):
            side[name] -= amount
            if not side[name]:
                del side[name]
    return made
