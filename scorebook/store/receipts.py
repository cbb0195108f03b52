"""What came of each form that was sent, so that sending it again changes nothing."""

from scorebook.store.connection import Db

# A repeat comes soon after the first, so we need only keep the latest.
_MOST_KEPT = 10_000


def find(db: Db, id: str) -> str | None:
    found = db.execute("SELECT outcome FROM receipts WHERE id = ?", [id]).fetchone()
    return str(found[0]) if found else None


def add(db: Db, id: str, outcome: str) -> None:
    added = db.execute("INSERT INTO receipts (id, outcome) VALUES (?, ?)", [id, outcome])
    db.execute("DELETE FROM receipts WHERE number <= ?", [(added.lastrowid or 0) - _MOST_KEPT])
