"""Keeping people's text as text in a spreadsheet, with an apostrophe that reading takes off."""

import re

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_FIGURE = rf"(?:[\d\s.,:/%e+\-−$€£₹()]|{_MONTH}|[ap]m|(?<=\d)t(?=\d))"
# What a spreadsheet would run as a formula, or rewrite as a number, a date or a truth value.
_RISKY = re.compile(
    rf"'*(?:[=+\-@＝＋－＠#]|(?:true|false)$|(?=.{{1,40}}$)(?=.*\d)(?>{_FIGURE})++$)", re.I
)


def guard(text: str) -> str:
    return "'" + text if _RISKY.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
