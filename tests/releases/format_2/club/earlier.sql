BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorebook','0001_books','2026-12-31 10:03:36.132377+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'scorebook','0002_tables','2026-12-31 10:03:36.137663+00:00');
CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    origin TEXT UNIQUE  -- the form that made it, so that sending it twice makes one book
, currency TEXT NOT NULL DEFAULT '', watchers_see_money INTEGER NOT NULL DEFAULT 0, is_named INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "books" VALUES(1,'d5tt6srsycpkx8n9','97ea0fr23haznbwy','Club',NULL,'',1,1);
CREATE TABLE changes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,0,'start',1798711416341,'start','{"players":[1,2,3,4],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(1,1,'3412b1874bf0c36d3a244c86f9f2c4cd',1798711416416,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,2,'7d7ce78e11acd11a05d2c9c45b9cce77',1798711416427,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,3,'f95a6ef1f450d4fa29bbbf4b8d90ad57',1798711416436,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,4,'dfa4d521dfda517331997483d88a0ed8',1798711416445,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,5,'d9f2bc13d69b829251f2399113fdd1e0',1798711416453,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,6,'c631205c08cc951164a9176002150ee6',1798711416463,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,7,'79f1710adc87e268adb525effeeb0f09',1798711416472,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,8,'2eb33450966fd624387bd1a856b3b019',1798711416482,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
CREATE TABLE checksums (part TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
INSERT INTO "checksums" VALUES('schema',66013288065);
INSERT INTO "checksums" VALUES('_sqlite_migrations',5830877056);
INSERT INTO "checksums" VALUES('secrets',3942548077);
INSERT INTO "checksums" VALUES('books',3368791071);
INSERT INTO "checksums" VALUES('sqlite_sequence',7478101950);
INSERT INTO "checksums" VALUES('players',8993480494);
INSERT INTO "checksums" VALUES('game 1',37783178533);
INSERT INTO "checksums" VALUES('receipts',4987980730);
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
    tenths INTEGER NOT NULL DEFAULT 0, house_rules_id INTEGER, original_uid TEXT, added_at INTEGER NOT NULL DEFAULT 0, played_order INTEGER NOT NULL DEFAULT 0, follows_version INTEGER NOT NULL DEFAULT 0, damaged INTEGER NOT NULL DEFAULT 0, undated INTEGER NOT NULL DEFAULT 0, paid INTEGER NOT NULL DEFAULT 0, before_payments INTEGER NOT NULL DEFAULT 0, import_id INTEGER,
    UNIQUE (book_id, batch, uid)
) STRICT;
INSERT INTO "games" VALUES(1,1,'g535ej48y2rjav','','callbreak','2026-12-31','','',NULL,0,1798711416341,1798711416482,1798711416482,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,1,NULL,NULL,1798711416341,2,0,0,0,0,0,NULL);
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    identity TEXT NOT NULL,
    rules TEXT NOT NULL, removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (book_id, kind, identity)
) STRICT;
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    date TEXT NOT NULL
) STRICT;
CREATE TABLE money_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    date TEXT NOT NULL,
    what TEXT NOT NULL,
    moved TEXT NOT NULL  -- pairs of a player's id and an amount, as JSON
) STRICT;
CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    date TEXT NOT NULL,
    payer_id INTEGER NOT NULL REFERENCES players,
    payee_id INTEGER NOT NULL REFERENCES players,
    amount INTEGER NOT NULL,  -- in hundredths, and negative for a debt entered by hand
    note TEXT NOT NULL,
    taken_back INTEGER NOT NULL DEFAULT 0
, import_id INTEGER) STRICT;
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    name TEXT NOT NULL,
    identity TEXT,  -- NULL once merged
    merged_into INTEGER REFERENCES players,
    retired INTEGER NOT NULL DEFAULT 0,
    import_id INTEGER, hidden_by TEXT, colour INTEGER NOT NULL DEFAULT 0,  -- known only to an import that is under way
    UNIQUE (book_id, identity)
) STRICT;
INSERT INTO "players" VALUES(1,1,'Asha','asha',NULL,0,NULL,NULL,0);
INSERT INTO "players" VALUES(2,1,'Ravi','ravi',NULL,0,NULL,NULL,1);
INSERT INTO "players" VALUES(3,1,'Meena','meena',NULL,0,NULL,NULL,2);
INSERT INTO "players" VALUES(4,1,'Kabir','kabir',NULL,0,NULL,NULL,3);
CREATE TABLE receipts (  -- the forms that have been carried out
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    outcome TEXT NOT NULL
) STRICT;
INSERT INTO "receipts" VALUES(1,'a526f6872271edee99dbc1182c68bcc6','/b/d5tt6srsycpkx8n9/g/g535ej48y2rjav');
INSERT INTO "receipts" VALUES(2,'beb965fced72dc788775db0710f7aeb5','/b/d5tt6srsycpkx8n9/');
INSERT INTO "receipts" VALUES(3,'305794eabb274fcd67f65d1b49b96b94','/b/d5tt6srsycpkx8n9/share?watch=1');
CREATE TABLE replaced_keys (
    old_key TEXT PRIMARY KEY,
    new_key TEXT NOT NULL,
    browser TEXT NOT NULL  -- the one that replaced it
) STRICT;
CREATE TABLE results (  -- a copy of what the log gives
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    total INTEGER NOT NULL,
    place INTEGER NOT NULL,
    calls TEXT NOT NULL, role TEXT NOT NULL DEFAULT '', net INTEGER NOT NULL DEFAULT 0, rounds_played INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,1,30,1,'3/3/1/0','',6000,1);
INSERT INTO "results" VALUES(1,1,2,-50,4,'5/4/0/100','',-3000,1);
INSERT INTO "results" VALUES(1,2,3,22,2,'2/4/1/18','',-1000,1);
INSERT INTO "results" VALUES(1,3,4,20,3,'2/2/1/0','',-2000,1);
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
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "secrets" VALUES('cookies','dafaec46df780921c2f1aa9213a9ab49bedd6f48dea54e5becc8a1249b7f9ca3');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX games_history ON games (book_id, batch, deleted, playing, date);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX results_by_player ON results (player_id)
;
CREATE INDEX payments_by_date ON payments (book_id, date);
CREATE INDEX money_edits_by_game ON money_edits (game_id);
CREATE INDEX games_latest ON games (book_id, batch, deleted, played_order, date);
CREATE INDEX games_damaged ON games (book_id) WHERE damaged;
CREATE INDEX games_by_import ON games (import_id) WHERE import_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('books',1);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('games',1);
INSERT INTO "sqlite_sequence" VALUES('receipts',3);
COMMIT;
