"""The stored format. A released migration is never edited: add another after it."""

import hashlib

from sqlite_utils import Database, Migrations

migrations = Migrations("scorebook")

_TABLES = """
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    origin TEXT UNIQUE  -- the form that made it, so that sending it twice makes one book
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    name TEXT NOT NULL,
    identity TEXT,  -- NULL once merged
    merged_into INTEGER REFERENCES players,
    retired INTEGER NOT NULL DEFAULT 0,
    staged INTEGER NOT NULL DEFAULT 0,  -- known only to an import that is under way
    UNIQUE (book_id, identity)
) STRICT;

CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    identity TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (book_id, kind, identity)
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    uid TEXT NOT NULL,
    batch TEXT NOT NULL,  -- empty unless an import is still writing it
    kind TEXT NOT NULL,
    date TEXT NOT NULL,
    title TEXT NOT NULL,
    note TEXT NOT NULL,
    follows INTEGER,  -- the game played just before it
    deleted INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,  -- times are milliseconds since 1970, and 0 for an import
    played_at INTEGER NOT NULL,
    version INTEGER NOT NULL,  -- rises whenever its page would change
    -- The rest is a copy of what the log gives.
    rules TEXT NOT NULL DEFAULT '',
    playing INTEGER NOT NULL DEFAULT 1,
    status TEXT NOT NULL DEFAULT '',
    rounds INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0,
    tenths INTEGER NOT NULL DEFAULT 0,
    UNIQUE (book_id, batch, uid)
) STRICT;
CREATE INDEX games_history ON games (book_id, batch, deleted, playing, date);
CREATE INDEX games_latest ON games (book_id, batch, deleted, played_at);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;

CREATE TABLE changes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (  -- a copy of what the log gives
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    total INTEGER NOT NULL,
    place INTEGER NOT NULL,
    calls TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player_id)
"""


@migrations(name="0001_books")
def _books(db: Database) -> None:
    # One at a time, because `executescript` would commit the migration's transaction.
    for statement in _TABLES.split(";"):
        db.execute(statement)


_FORMAT_2 = """
CREATE TABLE receipts (  -- the forms that have been carried out
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    outcome TEXT NOT NULL
) STRICT;

CREATE TABLE replaced_keys (
    old_key TEXT PRIMARY KEY,
    new_key TEXT NOT NULL,
    browser TEXT NOT NULL  -- the one that replaced it
) STRICT;

-- A stand-in's row comes after the seats. A place of 0 means none.
ALTER TABLE results ADD COLUMN role TEXT NOT NULL DEFAULT '';

ALTER TABLE house_rules ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- The saved rules that the game was played by, noted when those are edited.
ALTER TABLE games ADD COLUMN house_rules_id INTEGER;

-- The uid that a deleted game had until an import of the same game took it.
ALTER TABLE games ADD COLUMN original_uid TEXT;

ALTER TABLE results ADD COLUMN net INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN rounds_played INTEGER NOT NULL DEFAULT 0;

CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    date TEXT NOT NULL,
    payer_id INTEGER NOT NULL REFERENCES players,
    payee_id INTEGER NOT NULL REFERENCES players,
    amount INTEGER NOT NULL,  -- in hundredths, and negative for a debt entered by hand
    note TEXT NOT NULL,
    taken_back INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX payments_by_date ON payments (book_id, date);

CREATE TABLE money_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    date TEXT NOT NULL,
    what TEXT NOT NULL,
    moved TEXT NOT NULL  -- pairs of a player's id and an amount, as JSON
) STRICT;
CREATE INDEX money_edits_by_game ON money_edits (game_id);

CREATE TABLE seasons (  -- ranges of the standings that are kept under a name
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    name TEXT NOT NULL,
    kind TEXT,
    title TEXT,
    since TEXT,
    until TEXT,
    sort TEXT NOT NULL
) STRICT;

ALTER TABLE books ADD COLUMN currency TEXT NOT NULL DEFAULT '';
ALTER TABLE books ADD COLUMN watchers_see_money INTEGER NOT NULL DEFAULT 0;

-- When it came into the book, which for an import or an offline game is not when it began.
ALTER TABLE games ADD COLUMN added_at INTEGER NOT NULL DEFAULT 0;
-- Of a book's games, the one that was played on last has the highest. An import's is 0.
ALTER TABLE games ADD COLUMN played_order INTEGER NOT NULL DEFAULT 0;
UPDATE games SET played_order = played_at;
DROP INDEX games_latest;
CREATE INDEX games_latest ON games (book_id, batch, deleted, played_order, date);
-- The version that the game before it had when this one began.
ALTER TABLE games ADD COLUMN follows_version INTEGER NOT NULL DEFAULT 0;
-- What was stored of it has been found to be changed or unreadable.
ALTER TABLE games ADD COLUMN damaged INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_damaged ON games (book_id) WHERE damaged;
-- It was imported with no date, and so was given that day's.
ALTER TABLE games ADD COLUMN undated INTEGER NOT NULL DEFAULT 0;
-- One of its players has paid or been paid since it was over.
ALTER TABLE games ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;
-- It may have been settled in cash, and the book has not yet said.
ALTER TABLE games ADD COLUMN before_payments INTEGER NOT NULL DEFAULT 0;
UPDATE games SET before_payments = NOT playing;

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    date TEXT NOT NULL
) STRICT;
ALTER TABLE games ADD COLUMN import_id INTEGER;
ALTER TABLE players ADD COLUMN import_id INTEGER;
ALTER TABLE payments ADD COLUMN import_id INTEGER;
CREATE INDEX games_by_import ON games (import_id) WHERE import_id IS NOT NULL;

-- The batch of an import that is under way. Until it ends, its new players have no identity.
ALTER TABLE players ADD COLUMN hidden_by TEXT;
DELETE FROM games WHERE batch > '';
DELETE FROM players WHERE staged AND id NOT IN (SELECT player_id FROM results);
ALTER TABLE players DROP COLUMN staged;

ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
UPDATE players SET colour = (
    SELECT count(identity) % 10 FROM players AS earlier
    WHERE earlier.book_id = players.book_id AND earlier.id < players.id
);
-- Someone has chosen its name. In format 1, renaming a book cleared its origin.
ALTER TABLE books ADD COLUMN is_named INTEGER NOT NULL DEFAULT 0;
UPDATE books SET is_named = origin IS NULL;

-- Format 1 kept no such link, so we look for an imported game with the same results.
UPDATE games AS deleted_game SET original_uid = (
    SELECT uid FROM games AS imported
    WHERE (book_id, batch, kind, date, started_at)
          = (deleted_game.book_id, '', deleted_game.kind, deleted_game.date, 0)
      AND id > deleted_game.id
      AND NOT EXISTS (
          SELECT player_id, total, calls FROM results WHERE game_id = deleted_game.id
          EXCEPT SELECT player_id, total, calls FROM results WHERE game_id = imported.id
      )
) WHERE deleted AND rounds > 0 AND uid NOT GLOB 'g*[^0-9a-f]*'
"""


@migrations(name="0002_tables")
def _format_2(db: Database) -> None:
    for statement in _FORMAT_2.split(";"):
        db.execute(statement)


_FORMAT_3 = """
-- Which book this is, whatever its number and keys. Phones keep its games under this.
ALTER TABLE books ADD COLUMN uid TEXT NOT NULL DEFAULT '';
-- What they kept them under in format 2.
ALTER TABLE books ADD COLUMN old_storage TEXT NOT NULL DEFAULT '';

-- When a rename or a merge took this name from its person, and the latest such time in a book.
ALTER TABLE players ADD COLUMN name_lost_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE books ADD COLUMN names_as_of INTEGER NOT NULL DEFAULT 0;

-- Another name has been typed over this one in some game.
ALTER TABLE players ADD COLUMN was_unseated INTEGER NOT NULL DEFAULT 0;

-- Which game of points it is, such as Rummy. It used to be known by its title.
ALTER TABLE games ADD COLUMN game_name TEXT NOT NULL DEFAULT '';
UPDATE games SET game_name = title WHERE kind = 'points';
ALTER TABLE seasons RENAME COLUMN title TO game_name;

-- Its date, title, note or name has been changed. Format 2 showed that only in its version.
ALTER TABLE games ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;
UPDATE games SET edited = import_id IS NOT NULL AND version != added_at;
-- The earlier version that was deleted when it was imported. Undoing the import brings that back.
ALTER TABLE games ADD COLUMN replaces INTEGER;
-- A hash of its cells in the file that it came from, however those were read.
ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT '';

-- A word for each round, from which a game makes its own statistics.
ALTER TABLE results ADD COLUMN figures TEXT NOT NULL DEFAULT '';

CREATE INDEX games_by_date ON games (book_id, batch, deleted, date, started_at);
CREATE INDEX games_staked ON games (book_id) WHERE NOT instr(rules || ' ', 'stake=0 ');

-- The first of the payments that one tap recorded.
ALTER TABLE payments ADD COLUMN recorded_with INTEGER;
-- The book's latest payment at the time, which puts one day's edits and payments in order.
ALTER TABLE money_edits ADD COLUMN after_payment INTEGER NOT NULL DEFAULT 0;

-- The browser that began it.
ALTER TABLE games ADD COLUMN begun_by TEXT NOT NULL DEFAULT '';
-- The versions that this copy of it never had, as JSON: pairs of the first and the one after.
ALTER TABLE games ADD COLUMN gaps TEXT NOT NULL DEFAULT '[]'
"""


@migrations(name="0003_identities")
def _format_3(db: Database) -> None:
    for statement in _FORMAT_3.split(";"):
        db.execute(statement)
    secret = db.execute("SELECT value FROM secrets WHERE name = 'cookies'").fetchone()
    for id, key in db.execute("SELECT id, key FROM books").fetchall():
        # Every backup of a book has the same first game, whatever became of its name and keys.
        first_game = db.execute(
            """SELECT coalesce(original_uid, uid), at FROM games
               JOIN changes ON game_id = games.id AND number = 0
               WHERE book_id = ? AND batch = '' ORDER BY games.id LIMIT 1""",
            [id],
        ).fetchone()
        uid = _digest(f"book {id} {first_game or key}")[:16]
        old_storage = _digest(f"phones {secret[0]} {id}")[:10] if secret else ""
        db.execute("UPDATE books SET uid = ?, old_storage = ? WHERE id = ?", [uid, old_storage, id])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
