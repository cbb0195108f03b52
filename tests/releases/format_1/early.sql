BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorebook','0001_books','2026-12-25 07:41:46.566698+00:00');
CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    origin TEXT UNIQUE  -- the form that made it, so that sending it twice makes one book
) STRICT;
INSERT INTO "books" VALUES(1,'aaaaaaaaaaaaaaaa','bbbbbbbbbbbbbbbb','Asha, Ravi, मीना, Kabri','gta8q49x00pq7w');
CREATE TABLE changes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,0,'start',1798184506733,'start','{"players":[1,2,3,4],"rules":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=2 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(1,1,'gx4gzkx9vj1wah',1798184506799,'answer','{"round":1,"deal":0,"values":{"call.0":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(1,2,'gtghtqmstyt5fb',1798184506813,'undo','{"change":"gx4gzkx9vj1wah"}');
INSERT INTO "changes" VALUES(1,3,'g6mj80xx045x50',1798184506826,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,4,'gy7g5t4zxtyh6t',1798184506840,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,5,'g03ybzyenw4a1h',1798184506853,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,6,'ga5xfv6s53xhxd',1798184506867,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,7,'g0ejad6ff38mww',1798184506881,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,8,'g1q9wvg1tgvrqc',1798184506896,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,9,'g6j0n827efm594',1798184506909,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,10,'gk5kax7sr9pjxk',1798184506925,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,11,'gkk8c4aadaknzf',1798184506940,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,12,'gnceyee58wxk3m',1798184506989,'replay','{"round":2,"deal":0}');
INSERT INTO "changes" VALUES(1,13,'gatrzd5v0qwrqk',1798184507004,'answer','{"round":2,"deal":12,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,14,'gnx9vbqke13mn5',1798184507017,'answer','{"round":2,"deal":12,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,15,'gfsfkcwbn3p2qa',1798184507030,'answer','{"round":2,"deal":12,"values":{"call.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,16,'g9qmnprqm9x408',1798184507044,'answer','{"round":2,"deal":12,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,17,'ga3v5dxa545nws',1798184507056,'answer','{"round":2,"deal":12,"values":{"tricks.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,18,'gfcejqjc7w27vn',1798184507068,'answer','{"round":2,"deal":12,"values":{"tricks.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,19,'g4gkfccrxzgh2v',1798184507081,'answer','{"round":2,"deal":12,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,20,'gs05shvkv02cty',1798184507094,'answer','{"round":2,"deal":12,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,21,'g75jycv89rd3sw',1798184507151,'answer','{"round":1,"deal":0,"values":{"call.1":"4"},"saw":{"call.1":"5"}}');
INSERT INTO "changes" VALUES(1,22,'grh9te312bppvs',1798184507162,'agreed','{}');
INSERT INTO "changes" VALUES(1,23,'grcqthggv67299',1798184507182,'adjust','{"round":2,"deal":12,"seat":0,"points":-10,"note":"revoke","saw":0}');
INSERT INTO "changes" VALUES(1,24,'gwe3htyep8e2df',1798184507203,'seat','{"players":[2,1,3,4],"came_from":[1,0,2,3],"round":2,"deal":12,"dealer":1}');
INSERT INTO "changes" VALUES(1,25,'ghyy1v82s47j67',1798184507228,'rules','{"words":"overtrick=1","saw":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=2 double_below_zero=no double_at=off"}');
INSERT INTO "changes" VALUES(1,26,'g50k4aev6ecngp',1798184507242,'reopen','{"round":3}');
INSERT INTO "changes" VALUES(1,27,'g9294t37pmw1vq',1798184507257,'end','{}');
INSERT INTO "changes" VALUES(2,0,'start',1798184507292,'start','{"players":[1,2,5,6],"rules":"target=100 moon=add jack=no direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(2,1,'gyhvde3gyh1a2g',1798184507300,'answer','{"round":1,"deal":0,"values":{"queen":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(2,2,'gp868t5dk9amdc',1798184507309,'answer','{"round":1,"deal":0,"values":{"hearts.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,3,'gka2zp9qs0w6sr',1798184507317,'answer','{"round":1,"deal":0,"values":{"hearts.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(2,4,'geskm64dvekagz',1798184507325,'answer','{"round":1,"deal":0,"values":{"hearts.2":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(2,5,'gjaqqtnmzsater',1798184507333,'answer','{"round":1,"deal":0,"values":{"hearts.3":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(3,0,'start',1798184507352,'start','{"players":[1,2,5,6],"rules":"target=500 lose_at=off nil=100 bag_limit=10 failed_nil=bags direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(3,1,'g5khhz0e4xh9zz',1798184507361,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,2,'g3ra08y8k935yv',1798184507369,'answer','{"round":1,"deal":0,"values":{"call.1":"nil"},"saw":{}}');
INSERT INTO "changes" VALUES(3,3,'g43esghbhs0y22',1798184507378,'answer','{"round":1,"deal":0,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,4,'g4em1mmyc3nw1g',1798184507387,'answer','{"round":1,"deal":0,"values":{"call.3":"blind"},"saw":{}}');
INSERT INTO "changes" VALUES(3,5,'g2f7g5zsyc228j',1798184507396,'answer','{"round":1,"deal":0,"values":{"tricks.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,6,'g29593w6cj44gc',1798184507404,'answer','{"round":1,"deal":0,"values":{"tricks.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(3,7,'g7r08h98c1t4vv',1798184507415,'answer','{"round":1,"deal":0,"values":{"tricks.2":"8"},"saw":{}}');
INSERT INTO "changes" VALUES(3,8,'gmkr37d8thvt9y',1798184507430,'answer','{"round":1,"deal":0,"values":{"tricks.3":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,0,'start',1798184507454,'start','{"players":[1,2,5,6],"rules":"target=5 mendicot=1 whitewash=1 direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(4,1,'gf6r85e5dy2xk2',1798184507537,'answer','{"round":1,"deal":0,"values":{"tens.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(4,2,'g4pe9tckrjtw5p',1798184507548,'answer','{"round":1,"deal":0,"values":{"tricks.0":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(4,3,'g8a24j5vz91zdh',1798184507559,'answer','{"round":2,"deal":0,"values":{"tens.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,0,'start',1798184507584,'start','{"players":[1,2,5,6],"rules":"max_cards=10 hands=down trump=rotate hook=yes made=ten-plus-call miss=zero direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(5,1,'gmfzdvpqmdc7hj',1798184507601,'answer','{"round":1,"deal":0,"values":{"call.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,2,'gxnn4z74j1hy37',1798184507615,'answer','{"round":1,"deal":0,"values":{"call.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,3,'gy2z6j8v1kcm6c',1798184507631,'answer','{"round":1,"deal":0,"values":{"call.2":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,4,'g9zr922fqp3r1m',1798184507646,'answer','{"round":1,"deal":0,"values":{"call.3":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,5,'g6rw1qvzxj1j7p',1798184507663,'answer','{"round":1,"deal":0,"values":{"tricks.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,6,'gvqz58d9trxwj4',1798184507677,'answer','{"round":1,"deal":0,"values":{"tricks.1":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(5,7,'gxnb1f9jf33pje',1798184507692,'answer','{"round":1,"deal":0,"values":{"tricks.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,8,'geqfnxvewbtze1',1798184507706,'answer','{"round":1,"deal":0,"values":{"tricks.3":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(5,9,'g5x1npwbwk7m4k',1798184507721,'answer','{"round":2,"deal":0,"values":{"call.1":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,0,'start',1798184507798,'start','{"players":[1,2,6],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"score.0":"3","score.1":"-5","score.2":"2.2"},"adjustments":{},"dealer":null,"copied":true}],"ended":false,"min_rounds":0}');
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
INSERT INTO "games" VALUES(1,1,'g26s1yevgznr3a','','callbreak','2026-12-25','Friday','At the lake',NULL,0,1798184506733,1798184507257,1798184507817,'rounds=2 target=off min_call=1 max_call=8 overtrick=1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=2 double_below_zero=no double_at=off',0,'finished',2,0,0);
INSERT INTO "games" VALUES(2,1,'gcfnmh4n0mkp85','','hearts','2026-12-25','','',NULL,0,1798184507292,1798184507333,1798184507817,'target=100 moon=add jack=no direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,0);
INSERT INTO "games" VALUES(3,1,'gcyacqbq12n7sf','','spades','2026-12-25','','',NULL,0,1798184507352,1798184507430,1798184507817,'target=500 lose_at=off nil=100 bag_limit=10 failed_nil=bags direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,0);
INSERT INTO "games" VALUES(4,1,'gt0az83gx77n5d','','mendicot','2026-12-25','','',NULL,0,1798184507454,1798184507559,1798184507817,'target=5 mendicot=1 whitewash=1 direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',2,0,0);
INSERT INTO "games" VALUES(5,1,'g3nq200sgd3000','','judgement','2026-12-25','','',NULL,0,1798184507584,1798184507721,1798184507817,'max_cards=10 hands=down trump=rotate hook=yes made=ten-plus-call miss=zero direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,0);
INSERT INTO "games" VALUES(6,1,'g91fv3kkrbb9ae','','callbreak','2019-10-27','','',NULL,0,0,0,1798184507817,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,1);
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    identity TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (book_id, kind, identity)
) STRICT;
INSERT INTO "house_rules" VALUES(1,1,'callbreak','Ours','ours','rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=2 double_below_zero=no double_at=off');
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
INSERT INTO "players" VALUES(1,1,'Asha','asha',NULL,0,0);
INSERT INTO "players" VALUES(2,1,'Ravi','ravi',NULL,0,0);
INSERT INTO "players" VALUES(3,1,'मीना','मीना',NULL,0,0);
INSERT INTO "players" VALUES(4,1,'Kabri',NULL,6,0,0);
INSERT INTO "players" VALUES(5,1,'Meena','meena',NULL,0,0);
INSERT INTO "players" VALUES(6,1,'Kabir','kabir',NULL,0,0);
CREATE TABLE results (  -- a copy of what the log gives
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    total INTEGER NOT NULL,
    place INTEGER NOT NULL,
    calls TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,2,90,1,'4/4/1 3/5/1');
INSERT INTO "results" VALUES(1,1,1,40,3,'3/3/1 2/2/1');
INSERT INTO "results" VALUES(1,2,3,0,4,'2/4/1 4/3/0');
INSERT INTO "results" VALUES(1,3,6,50,2,'2/2/1 3/3/1');
INSERT INTO "results" VALUES(2,0,1,30,2,'');
INSERT INTO "results" VALUES(2,1,2,170,4,'');
INSERT INTO "results" VALUES(2,2,5,60,3,'');
INSERT INTO "results" VALUES(2,3,6,0,1,'');
INSERT INTO "results" VALUES(3,0,1,750,2,'3/4/1');
INSERT INTO "results" VALUES(3,1,2,1010,1,'0/1/0');
INSERT INTO "results" VALUES(3,2,5,750,2,'4/8/1');
INSERT INTO "results" VALUES(3,3,6,1010,1,'0/0/1');
INSERT INTO "results" VALUES(4,0,1,20,1,'');
INSERT INTO "results" VALUES(4,1,2,0,2,'');
INSERT INTO "results" VALUES(4,2,5,20,1,'');
INSERT INTO "results" VALUES(4,3,6,0,2,'');
INSERT INTO "results" VALUES(5,0,1,110,1,'1/1/1');
INSERT INTO "results" VALUES(5,1,2,0,2,'1/2/0');
INSERT INTO "results" VALUES(5,2,5,0,2,'1/3/0');
INSERT INTO "results" VALUES(5,3,6,0,2,'1/4/0');
INSERT INTO "results" VALUES(6,0,1,30,1,'');
INSERT INTO "results" VALUES(6,1,2,-50,3,'');
INSERT INTO "results" VALUES(6,2,6,22,2,'');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX games_history ON games (book_id, batch, deleted, playing, date);
CREATE INDEX games_latest ON games (book_id, batch, deleted, played_at);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX results_by_player ON results (player_id)
;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('books',1);
INSERT INTO "sqlite_sequence" VALUES('house_rules',1);
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('games',6);
COMMIT;
