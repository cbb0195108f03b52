"""Scores, amounts and a game's status, as pages write them."""

import re

from scorebook.rules.numbers import Hundredths, write_number
from scorebook.rules.phrase import Phrase
from scorebook.rules.sheet import Status
from scorebook.web.core import access
from scorebook.web.core.language import language

STATUSES = {
    Status.PLAYING: Phrase("In play"),
    Status.FINISHED: Phrase("Finished"),
    Status.ENDED: Phrase("Ended early"),
}
_IN_THOUSANDS = re.compile(r"(\d)(?=(\d{3})+\b)")
_IN_LAKHS = re.compile(r"(\d)(?=(\d\d)*\d{3}\b)")


def format_money(amount: Hundredths, signed: bool = False) -> str:
    text = write_number(amount, 2).removesuffix(".00").replace("-", "−")
    text = (_IN_THOUSANDS if language() == "en" else _IN_LAKHS).sub(r"\1,", text)
    return f"+{text}" if signed and amount > 0 else text


def format_amount(amount: Hundredths, signed: bool = False) -> str:
    """With the book's label for its money, if it has one."""
    return f"{access.book().currency} {format_money(amount, signed)}".strip()
