"""The payments and debts that a book has recorded."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorebook.rules.money import PaymentRecord, check_two_people
from scorebook.rules.names import identity
from scorebook.rules.phrase import Refusal
from scorebook.store import players
from scorebook.store.connection import Db, bump_versions

MAX_PAYMENTS = 100_000
PAGE_SIZE = 30

# A merge can leave a payment from someone to themselves. It moves no balance, and is not shown.
_STANDING = "payments.book_id = :book AND NOT taken_back AND payer_id != payee_id"


class StoredPayment(NamedTuple):
    id: int
    record: PaymentRecord
    recorded_with: int | None  # The first of several that one tap recorded.


def _select(
    db: Db, book: int, rest: str, which: str = _STANDING, /, **values: object
) -> Iterator[StoredPayment]:
    found = db.execute(
        f"""SELECT payments.id, recorded_with, date, payer.name, payee.name, amount, note
            FROM payments JOIN players payer ON payer.id = payer_id
            JOIN players payee ON payee.id = payee_id
            WHERE {which} {rest}""",
        {"book": book, **values},
    )
    return (StoredPayment(id, PaymentRecord(*fields), first) for id, first, *fields in found)


def oldest_first(db: Db, book: int) -> list[PaymentRecord]:
    return [each.record for each in _select(db, book, "ORDER BY date, payments.id")]


def page(db: Db, book: int, number: int) -> tuple[list[StoredPayment], bool]:
    """One page of payments with the latest first, and whether another follows."""
    order = "ORDER BY date DESC, payments.id DESC LIMIT :limit OFFSET :skip"
    found = list(_select(db, book, order, limit=PAGE_SIZE + 1, skip=(number - 1) * PAGE_SIZE))
    return found[:PAGE_SIZE], len(found) > PAGE_SIZE


def latest_id(db: Db, book: int) -> int:
    """A form carries this, so that we can tell what was recorded after its page was drawn."""
    found = db.execute("SELECT max(id) FROM payments WHERE book_id = ?", [book]).fetchone()
    return int(found[0] or 0)


def recorded_after(db: Db, book: int, id: int) -> list[PaymentRecord]:
    return [each.record for each in _select(db, book, "AND payments.id > :id", id=id)]


def add(db: Db, book: int, records: Iterable[PaymentRecord], import_id: int | None = None) -> None:
    paying, latest = set(), ""
    for record in records:
        check_two_people(record.payer, record.payee)
        payer, payee = players.find_or_add(db, book, [record.payer, record.payee])
        db.execute(
            """INSERT INTO payments (book_id, date, payer_id, payee_id, amount, note, import_id)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [book, record.date, payer, payee, record.amount, record.note, import_id],
        )
        if record.amount > 0:
            paying |= {payer, payee}
            latest = max(latest, record.date)
    if db.table("payments").count_where("book_id = ?", [book]) > MAX_PAYMENTS:
        raise Refusal("limit", "A book can have %(limit)s payments at most.", limit=MAX_PAYMENTS)
    if paying:
        _mark_games_paid(db, book, paying, latest)


def add_together(db: Db, book: int, records: Sequence[PaymentRecord]) -> None:
    """They can then be taken back together."""
    before = latest_id(db, book)
    add(db, book, records)
    db.execute(
        """UPDATE payments SET recorded_with = (
               SELECT min(id) FROM payments WHERE book_id = :book AND id > :before)
           WHERE book_id = :book AND id > :before""",
        {"book": book, "before": before},
    )


def together(db: Db, book: int, payment: StoredPayment) -> list[StoredPayment]:
    """Those that the same tap recorded, and that still stand."""
    first = payment.recorded_with
    rest = "AND payments.id >= :first AND recorded_with = :first ORDER BY payments.id"
    return list(_select(db, book, rest, first=first)) if first else [payment]


def first_after(db: Db, book: int, id: int) -> StoredPayment | None:
    return next(
        _select(db, book, "AND payments.id > :id ORDER BY payments.id LIMIT 1", id=id), None
    )


def _mark_games_paid(db: Db, book: int, people: set[int], date: str) -> None:
    """A payment is for a balance, so it is taken to be for every game that was in that balance."""
    theirs = f"""book_id = ? AND batch = '' AND deleted = 0 AND playing = 0 AND date <= ?
                 AND NOT paid AND EXISTS (
                     SELECT 1 FROM results WHERE game_id = games.id AND net != 0
                     AND +player_id IN ({",".join("?" * len(people))}))"""
    bump_versions(db, theirs, book, date, *people)
    db.execute(f"UPDATE games SET paid = 1 WHERE {theirs}", [book, date, *people])


def any_made(db: Db, book: int) -> bool:
    return next(_select(db, book, "AND amount > 0 LIMIT 1"), None) is not None


def find(db: Db, book: int, id: int) -> PaymentRecord | None:
    return next((each.record for each in _select(db, book, "AND payments.id = :id", id=id)), None)


def set_taken_back(db: Db, book: int, id: int, taken_back: bool) -> bool:
    """Returns whether the book has such a payment."""
    changed = db.execute(
        "UPDATE payments SET taken_back = ? WHERE book_id = ? AND id = ?", [taken_back, book, id]
    )
    return changed.rowcount > 0


def not_yet_recorded(db: Db, book: int, records: Iterable[PaymentRecord]) -> list[PaymentRecord]:
    """Those of a file that the book lacks. Two that are alike in every way are still two."""
    return _apart_from(records, oldest_first(db, book))


def taken_back_among(db: Db, book: int, records: Iterable[PaymentRecord]) -> list[PaymentRecord]:
    """Those of a file that the book lacks because they were taken back."""
    new = not_yet_recorded(db, book, records)
    gone = _select(db, book, "", "payments.book_id = :book AND taken_back")
    return _apart_from(new, _apart_from(new, (each.record for each in gone)))


def _apart_from(
    records: Iterable[PaymentRecord], others: Iterable[PaymentRecord]
) -> list[PaymentRecord]:
    def likeness(record: PaymentRecord) -> PaymentRecord:
        return record._replace(payer=identity(record.payer), payee=identity(record.payee))

    known = Counter(map(likeness, others))
    new = []
    for record in records:
        known[likeness(record)] -= 1
        if known[likeness(record)] < 0:
            new.append(record)
    return new
