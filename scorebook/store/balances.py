"""Who is owed what. A balance is always worked out from games and payments, and never stored."""

from collections import Counter
from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
from scorebook.store import players
from scorebook.store.connection import Db
from scorebook.store.history import GameFilter

PAGE_SIZE = 30

# Everything that moves one person's balance.
_STATEMENT = """
    SELECT date, 0 AS is_payment, games.id AS id, net AS amount, uid, kind, title AS text,
           NULL AS other, 0 AS is_debt
    FROM results JOIN games ON games.id = game_id
    WHERE player_id = :player AND net != 0 AND batch = '' AND deleted = 0
    UNION ALL
    SELECT date, 1, id, iif(payer_id = :player, amount, -amount), '', '', note,
           iif(payer_id = :player, payee_id, payer_id), amount < 0
    FROM payments WHERE book_id = :book AND NOT taken_back
      AND (payer_id = :player) != (payee_id = :player)"""


class StatementLine(NamedTuple):
    date: str
    amount: Hundredths  # What it added to the balance.
    balance: Hundredths  # The balance after it.
    game_uid: str  # These two are empty for a payment or a debt.
    kind: str
    text: str  # A game's title, or a payment's note.
    other: str | None  # Who was on the other side of a payment or a debt.
    is_debt: bool


class Sums(NamedTuple):
    """The parts of one person's balance, each signed as it counts there."""

    games: Hundredths
    paid: Hundredths
    received: Hundredths
    debts: Hundredths


def stakes(db: Db, filter: GameFilter, condition: str = "TRUE") -> Counter[str]:
    """What each person won or lost in these games, by name."""
    found = db.execute(
        f"""SELECT name, net FROM players JOIN (
                SELECT player_id, sum(net) AS net FROM games JOIN results ON game_id = games.id
                WHERE {filter.where()} AND net != 0 AND {condition} GROUP BY player_id
            ) ON player_id = id ORDER BY identity""",
        filter._asdict(),
    )
    return Counter(dict(found))


def in_book(db: Db, book: int) -> dict[str, Hundredths]:
    """Everyone's balance, highest first. Someone who has retired all square is left out."""
    balances = stakes(db, GameFilter(book))
    for side, sign in (("payer_id", 1), ("payee_id", -1)):
        found = db.execute(
            f"""SELECT name, sum(amount) FROM payments JOIN players ON players.id = {side}
                WHERE payments.book_id = ? AND NOT taken_back GROUP BY {side}""",
            [book],
        )
        balances.update({name: sign * amount for name, amount in found})
    names = [
        each.name for each in players.in_book(db, book) if balances[each.name] or not each.retired
    ]
    return {name: balances[name] for name in sorted(names, key=lambda name: -balances[name])}


def from_before_payments(db: Db, book: int) -> Counter[str]:
    """The stakes of games that were over before payments were kept, until the book is asked."""
    return stakes(db, GameFilter(book), "before_payments")


def stop_asking_about_old_games(db: Db, book: int) -> None:
    db.execute("UPDATE games SET before_payments = 0 WHERE book_id = ? AND before_payments", [book])


def sums(db: Db, book: int, player: int) -> Sums:
    found = db.execute(
        f"""SELECT sum(amount * (NOT is_payment)),
                   sum(max(amount, 0) * is_payment * (NOT is_debt)),
                   sum(min(amount, 0) * is_payment * (NOT is_debt)), sum(amount * is_debt)
            FROM ({_STATEMENT})""",
        {"book": book, "player": player},
    ).fetchone()
    return Sums(*(each or 0 for each in found))


def statement(db: Db, book: int, player: int, page: int) -> tuple[list[StatementLine], bool]:
    """One page with the latest first, and whether another follows. A day ends with its payments."""
    found = db.execute(
        f"""SELECT date, amount, sum(amount) OVER (ORDER BY date, is_payment, id), uid, kind, text,
                   (SELECT name FROM players WHERE players.id = other), is_debt
            FROM ({_STATEMENT}) ORDER BY date DESC, is_payment DESC, id DESC
            LIMIT :limit OFFSET :skip""",
        {"book": book, "player": player, "limit": PAGE_SIZE + 1, "skip": (page - 1) * PAGE_SIZE},
    ).fetchall()
    return [StatementLine(*each) for each in found[:PAGE_SIZE]], len(found) > PAGE_SIZE


def has_money(db: Db, book: int) -> bool:
    """Whether the book has ever had a stake or a payment."""
    found = db.execute(
        """SELECT 1 FROM games INDEXED BY games_staked
           WHERE book_id = :book AND NOT instr(rules || ' ', 'stake=0 ') AND batch = ''
           UNION ALL SELECT 1 FROM payments WHERE book_id = :book LIMIT 1""",
        {"book": book},
    )
    return found.fetchone() is not None


def from_game(db: Db, book: int, game_id: int) -> Counter[str]:
    return stakes(db, GameFilter(book), f"games.id = {game_id:d}")
