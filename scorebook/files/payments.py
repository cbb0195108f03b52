"""Payments as rows of a file, and back."""

from collections.abc import Iterable, Iterator, Sequence

from scorebook.files import dates
from scorebook.files.exporting.rows import UserText
from scorebook.files.importing.cells.table import Place, Row, Table, at_row
from scorebook.files.importing.questions import Dialogue
from scorebook.rules.money import PaymentRecord, check_two_people, read_amount
from scorebook.rules.names import MAX_TITLE, clean_name, clean_text
from scorebook.rules.numbers import write_number
from scorebook.rules.phrase import Phrase, Refusal

COLUMNS = ["date", "payer", "payee", "amount", "note"]
_NEEDED = {"date", "payer", "payee", "amount"}


def payment_rows(payments: Iterable[PaymentRecord]) -> Iterator[list[str]]:
    yield list(COLUMNS)
    for date, payer, payee, amount, note in payments:
        yield [date, UserText(payer), UserText(payee), write_number(amount, 2), UserText(note)]


def worksheets(
    scores: Iterable[list[str]], payments: Sequence[PaymentRecord]
) -> dict[str, Iterable[list[str]]]:
    """A book's workbook has a second worksheet if there are payments."""
    return (
        {"Scores": scores, "Payments": payment_rows(payments)} if payments else {"Scores": scores}
    )


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row of headings, if these are the first rows of a table of payments."""
    return next((row for row in rows if {"payer", "payee"} <= set(_headings(row))), None)


def read_payments(table: Table, header: Row, dialogue: Dialogue) -> list[PaymentRecord]:
    headings = _headings(header)
    if missing := sorted(_NEEDED.difference(headings)):
        reason = Refusal("no-column", "Payments need a column “%(name)s”.", name=missing[0])
        raise at_row(Place(table.name, header.number), reason)
    columns = {name: headings.index(name) for name in COLUMNS if name in headings}
    rows = (row for row in table if row.number > header.number)
    written = [(row.number, {name: row.get(at) for name, at in columns.items()}) for row in rows]
    order = dialogue.options.dates or dates.order_of(cells["date"] for _, cells in written)
    payments = []
    dialogue.use("dates")
    for number, cells in written:
        if table.counts_days_from_1904:
            cells["date"] = dates.from_1904(cells["date"])
        try:
            payments.append(_read_payment(cells, order))
        except Refusal as refusal:
            raise at_row(Place(table.name, number), refusal) from None
    if unknown := [cell for cell in header.cells if cell and cell.lower() not in COLUMNS]:
        names = ", ".join(unknown[:10])
        dialogue.note(Phrase("These columns were left out: %(names)s.", names=names))
    return payments


def _headings(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells]


def _read_payment(cells: dict[str, str], order: str | None) -> PaymentRecord:
    payer, payee = (clean_name(cells.get(side, "")) for side in ("payer", "payee"))
    check_two_people(payer, payee)
    amount = read_amount(cells.get("amount", ""))
    if amount == 0:
        raise Refusal("amount", "The amount must be more than zero.")
    date = dates.read_date(cells.get("date", ""), order)
    return PaymentRecord(date, payer, payee, amount, clean_text(cells.get("note", ""), MAX_TITLE))
