"""Payments between people, and the amounts that people type. Scorebook never moves money."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from scorebook.rules.names import identity
from scorebook.rules.numbers import Hundredths, read_number
from scorebook.rules.phrase import Refusal

MAX_TYPED_AMOUNT: Hundredths = 10_000_000 * 100
MAX_CURRENCY = 8

# Any other word may change the amount, as in “5 lakh” or “2k”, so it is refused.
_CURRENCY_WORDS = (
    *("rupees", "rupee", "npr", "nrs", "inr", "bdt", "taka", "rs", "tk"),
    *("रुपैयाँ", "रुपये", "रुपए", "रु", "रू", "টাকা"),
)
# Thousands are grouped in threes, or in twos above the first three, as in 1,25,000.
_GROUPED = re.compile(r"-?\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"-?\d+[.,]\d{3,}")


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Hundredths


class PaymentRecord(NamedTuple):
    """A payment that was made. A negative amount is a debt: the payer owes it to the payee."""

    date: str
    payer: str
    payee: str
    amount: Hundredths
    note: str = ""


def read_amount(text: str, currency: str = "") -> Hundredths:
    """Reads `1,250`, `Rs 50` and `५०` as people mean them. The amount may be negative or zero."""
    bare = "".join(char for char in text[:100].lower() if unicodedata.category(char) != "Sc")
    words = "|".join(map(re.escape, filter(None, (currency.lower(), *_CURRENCY_WORDS))))
    bare = re.sub(
        rf"^({words})\.?|({words})\.?$", "", bare.strip().removesuffix("/-").strip()
    ).strip()
    if not text.strip():
        raise Refusal("amount", "Type an amount.")
    if _GROUPED.fullmatch(bare):
        amount = read_number(bare.replace(",", ""), 2)
    else:
        amount = None if _THOUSANDS_OR_DECIMALS.fullmatch(bare) else read_number(bare, 2)
    if amount is None and re.fullmatch(r"[\d,]{10,}(\.\d\d?)?", bare):
        raise _too_large()
    if amount is None:
        raise Refusal(
            "amount",
            "“%(value)s” is not an amount. Write it like 50, 12.50 or 1,250.",
            value=text[:40],
        )
    return amount


def read_typed_amount(text: str, currency: str = "") -> Hundredths:
    amount = read_amount(text, currency)
    if amount <= 0:
        raise Refusal("amount", "The amount must be more than zero.")
    if amount > MAX_TYPED_AMOUNT:
        raise _too_large()
    return amount


def _too_large() -> Refusal:
    limit = f"{MAX_TYPED_AMOUNT // 100:,}"
    return Refusal("amount", "An amount can be %(limit)s at most.", limit=limit)


def check_two_people(payer: str, payee: str) -> None:
    if identity(payer) == identity(payee):
        raise Refusal("same-person", "%(name)s is on both sides. Choose two people.", name=payer)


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
    payees = {credit: payee for payee, credit in reversed(list(credits.items()))}
    for payer, debt in debts.items():
        if debt in payees:
            return payer, payees[debt]
    return max(debts, key=lambda name: debts[name]), max(credits, key=lambda name: credits[name])


def through_collector(nets: Mapping[str, Hundredths], collector: str) -> list[Payment]:
    """Everyone who owes pays the collector, who then pays everyone who is owed."""
    others = sorted((net, name) for name, net in nets.items() if net and name != collector)
    return [
        Payment(name, collector, -net) if net < 0 else Payment(collector, name, net)
        for net, name in others
    ]


def in_whole_units(nets: Mapping[str, Hundredths]) -> dict[str, Hundredths]:
    """Each is cut toward zero, so nobody pays more than they owe. The rest stays as a balance."""
    return {name: abs(net) // 100 * (100 if net > 0 else -100) for name, net in nets.items()}
