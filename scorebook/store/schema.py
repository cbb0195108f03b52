"""The stored format. A released migration is never edited: add another after it."""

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
