"""A book's people. Logs name them by id, so renaming or merging rewrites no log."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorebook.rules.names import clean_name, identity
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Record
from scorebook.store import books
from scorebook.store.connection import Db, bump_versions, now

MAX_PLAYERS = 1000
COLOURS = 10  # base.css has a class for each.
# A name that was typed by mistake and then mended stays for Undo, and is shown nowhere.
IS_LISTED = """identity IS NOT NULL AND (
    NOT was_unseated OR EXISTS (SELECT 1 FROM results WHERE player_id = players.id)
    OR EXISTS (SELECT 1 FROM payments WHERE payments.book_id = players.book_id
               AND players.id IN (payer_id, payee_id)))"""


class Player(NamedTuple):
    id: int
    name: str
    retired: bool


def in_book(db: Db, book: int) -> list[Player]:
    rows = db.execute(
        f"""SELECT id, name, retired FROM players
            WHERE book_id = ? AND {IS_LISTED} ORDER BY identity""",
        [book],
    )
    return [Player(id, name, bool(retired)) for id, name, retired in rows]


def active_names(db: Db, book: int) -> list[str]:
    """The names to suggest for a seat."""
    return [player.name for player in in_book(db, book) if not player.retired]


def retired_names(db: Db, book: int) -> frozenset[str]:
    return frozenset(player.name for player in in_book(db, book) if player.retired)


def colours(db: Db, book: int) -> dict[str, int]:
    query = "SELECT name, colour FROM players WHERE book_id = ? AND identity IS NOT NULL"
    return dict(db.execute(query, [book]))


def _next_colour(db: Db, book: int) -> int:
    """The one that fewest of the book's people have."""
    uses = Counter(colours(db, book).values())
    return min(range(COLOURS), key=lambda colour: uses[colour])


def current_names(db: Db, ids: Sequence[int]) -> tuple[str, ...]:
    """What these players are called today, after any renaming or merging."""
    found = db.execute(
        f"""SELECT player.id, coalesce(merged.name, player.name) FROM players player
            LEFT JOIN players merged ON merged.id = player.merged_into
            WHERE player.id IN ({",".join("?" * len(ids))})""",
        list(ids),
    )
    names = dict(found)
    return tuple(names[id] for id in ids)


def find_id(db: Db, book: int, name: str) -> int | None:
    row = db.execute(
        "SELECT id FROM players WHERE book_id = ? AND identity = ?", [book, identity(name)]
    ).fetchone()
    return int(row[0]) if row else None


def former_names(db: Db, book: int) -> dict[str, str]:
    """Who is meant by each name that a rename or merge has left free. The key is its identity."""
    found = db.execute(
        """SELECT old.name, new.name FROM players old JOIN players new ON new.id = old.merged_into
           WHERE old.book_id = ? AND new.identity IS NOT NULL ORDER BY old.id""",
        [book],
    )
    taken = set(map(identity, colours(db, book)))
    return {identity(old): new for old, new in found if identity(old) not in taken}


class Rename(NamedTuple):
    old: str
    new: str  # What that person is called today.
    at: int


def renames(db: Db, book: int, since: int = 0) -> list[Rename]:
    """The names that renames and merges have taken from people, the earliest first."""
    found = db.execute(
        """SELECT old.name, new.name, old.name_lost_at
           FROM players old JOIN players new ON new.id = old.merged_into
           WHERE old.book_id = ? AND old.name_lost_at > ? ORDER BY old.name_lost_at""",
        [book, since],
    )
    return [Rename(*each) for each in found]


def called_today(db: Db, book: int, names: Sequence[str], as_of: int | None) -> list[str]:
    """What these people are called now, if they were so named when the book stood `as_of`.

    What phones stored in format 2 has no such time, so only a name that is free is looked up.
    """
    if as_of is None:
        changed = former_names(db, book)
    else:
        changed = {identity(old): new for old, new, _ in reversed(renames(db, book, as_of))}
    today = [changed.get(identity(name), name) for name in names]
    # Two who sit at one table are two people, as when a second Kabir is why the first was renamed.
    seats = Counter(map(identity, today))
    return [
        new if seats[identity(new)] == 1 else old for old, new in zip(names, today, strict=True)
    ]


def find_or_add(db: Db, book: int, names: Sequence[str]) -> list[int]:
    """The ids of these people. New ones are added."""
    return [find_id(db, book, name) or _add(db, book, name) for name in names]


def ids_for(db: Db, book: int, record: Record) -> dict[str, int]:
    """The id of everyone in a game, by name."""
    return dict(zip(record.people, find_or_add(db, book, record.people), strict=True))


def too_many() -> Refusal:
    return Refusal("limit", "A book can have %(limit)s players at most.", limit=MAX_PLAYERS)


def _check_room(db: Db, book: int) -> None:
    counted = db.execute("SELECT count(identity) FROM players WHERE book_id = ?", [book])
    if counted.fetchone()[0] >= MAX_PLAYERS:
        raise too_many()


def _add(db: Db, book: int, name: str) -> int:
    _check_room(db, book)
    added = db.execute(
        "INSERT INTO players (book_id, name, identity, colour) VALUES (?, ?, ?, ?)",
        [book, name, identity(name), _next_colour(db, book)],
    )
    return added.lastrowid or 0


def latest_id(db: Db) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM players").fetchone()[0])


def add_hidden(db: Db, book: int, name: str, batch: str, retired: bool) -> int:
    """Add a player for an import that is under way. With no identity, they take nobody's name."""
    added = db.execute(
        "INSERT INTO players (book_id, name, hidden_by, retired) VALUES (?, ?, ?, ?)",
        [book, name, batch, retired],
    )
    return added.lastrowid or 0


def reveal(db: Db, book: int, batch: str) -> list[int]:
    """Show an import's players. Returns the ids of those whose names the book still lacked."""
    hidden = db.execute("SELECT id, name FROM players WHERE hidden_by = ?", [batch]).fetchall()
    db.execute("UPDATE players SET hidden_by = NULL WHERE hidden_by = ?", [batch])
    new = []
    for id, name in hidden:
        if same := find_id(db, book, name):
            _hand_over(db, id, same)
        else:
            _check_room(db, book)
            db.execute(
                "UPDATE players SET identity = ?, colour = ? WHERE id = ?",
                [identity(name), _next_colour(db, book), id],
            )
            new.append(id)
    return new


def rename(db: Db, book: int, player: Player, text: str) -> None:
    name = clean_name(text)
    other = find_id(db, book, name)
    if other and other != player.id and other not in (each.id for each in in_book(db, book)):
        _hand_over(db, other, player.id)
    elif other and other != player.id:
        raise Refusal(
            "name-taken",
            "This book already has %(name)s. If they are one person, merge them.",
            name=current_names(db, [other])[0],
        )
    if identity(name) != identity(player.name):
        # The old name is kept like that of a merged player, so that it can still find its person.
        db.execute(
            "INSERT INTO players (book_id, name, merged_into, name_lost_at) VALUES (?, ?, ?, ?)",
            [book, player.name, player.id, _time_of_rename(db, book)],
        )
    db.table("players").update(player.id, {"name": name, "identity": identity(name)})
    books.name_after_first_game(db, book)
    _bump_all_games(db, book)


def _time_of_rename(db: Db, book: int) -> int:
    """It is later than the one before, whatever the clock says."""
    found = db.execute(
        "UPDATE books SET names_as_of = max(names_as_of + 1, ?) WHERE id = ? RETURNING names_as_of",
        [now(), book],
    )
    return int(found.fetchall()[0][0])


def book_spelling(db: Db, book: int, name: str) -> str:
    id = find_id(db, book, name)
    return current_names(db, [id])[0] if id else name


def respell(db: Db, book: int, name: str) -> None:
    """Make this the book's way to write a name that it already has."""
    if (id := find_id(db, book, name)) and book_spelling(db, book, name) != name:
        rename(db, book, Player(id, name, retired=False), name)


def set_retired(db: Db, player: Player, retired: bool) -> None:
    db.execute("UPDATE players SET retired = ? WHERE id = ?", [retired, player.id])
    # Play again asks about a retired player, so their games' pages must hear of it.
    bump_versions(db, "id IN (SELECT game_id FROM results WHERE player_id = ?)", player.id)


def note_unseated(db: Db, book: int, names: Collection[str]) -> None:
    """Other names have been typed over these."""
    for name in names:
        db.execute("UPDATE players SET was_unseated = 1 WHERE id = ?", [find_id(db, book, name)])
    books.name_after_first_game(db, book)


def bring_back(db: Db, book: int, names: Sequence[str]) -> None:
    """Someone who is named for a new game is no longer retired."""
    for player in in_book(db, book):
        if player.retired and identity(player.name) in map(identity, names):
            set_retired(db, player, False)


def retired_in(db: Db, game_id: int) -> list[str]:
    """Those with a seat in this game who have retired."""
    found = db.execute(
        """SELECT name FROM results JOIN players ON id = player_id
           WHERE game_id = ? AND role = '' AND retired""",
        [game_id],
    )
    return [name for (name,) in found]


def merge(db: Db, book: int, player: Player, into: Player) -> None:
    """Give all the games of `player` to `into`."""
    _check_never_met(db, player, into)
    _bump_all_games(db, book)
    _hand_over(db, player.id, into.id)
    db.table("players").update(player.id, {"name_lost_at": _time_of_rename(db, book)})
    books.name_after_first_game(db, book)


def _hand_over(db: Db, old: int, new: int) -> None:
    ids = {"old": old, "new": new}
    db.execute(
        """UPDATE players SET merged_into = :new, identity = NULL
           WHERE id = :old OR merged_into = :old""",
        ids,
    )
    db.execute("UPDATE results SET player_id = :new WHERE player_id = :old", ids)
    db.execute("UPDATE payments SET payer_id = :new WHERE payer_id = :old", ids)
    db.execute("UPDATE payments SET payee_id = :new WHERE payee_id = :old", ids)


def _check_never_met(db: Db, player: Player, into: Player) -> None:
    """A merge must not give one person two seats in a game."""
    if player.id == into.id:
        raise Refusal("two-seats", "Choose another player to merge with.")
    together = db.execute(
        """SELECT date, deleted FROM results a JOIN results b USING (game_id)
           JOIN games ON id = game_id
           WHERE a.player_id = ? AND b.player_id = ? AND batch = '' ORDER BY deleted LIMIT 1""",
        [player.id, into.id],
    ).fetchone()
    if together is None:
        return
    date, deleted = together
    if deleted:
        raise Refusal(
            "two-seats",
            "They both sat in a deleted game of %(date)s. Bring it back and change a name there.",
            date=date,
        )
    raise Refusal(
        "two-seats",
        "%(one)s and %(other)s both sat in a game on %(date)s, so they are two people.",
        one=player.name,
        other=into.name,
        date=date,
    )


def _bump_all_games(db: Db, book: int) -> None:
    # Any game of the book may name them in its log, even one they no longer sit in.
    bump_versions(db, "book_id = ?", book)
