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
INSERT INTO "books" VALUES(1,'fdfwe3cm950r39jb','6hb20y0wq4y6yafv','Club',NULL,'',0,1);
INSERT INTO "books" VALUES(2,'ebpvw6czkwc5y5th','hcaxcjtecb5ewrvh','Tara, Bikash, Uma','ge68jnzmkddy40','',0,0);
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
INSERT INTO "changes" VALUES(2,0,'start',1798711416648,'start','{"players":[5,2,6],"rules":"wins=lowest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(2,1,'6fa2b25043e1',1798711416657,'answer','{"round":1,"deal":0,"values":{"score.0":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(2,2,'88a5cf4169cc',1798711416657,'answer','{"round":1,"deal":0,"values":{"score.1":"25"},"saw":{}}');
INSERT INTO "changes" VALUES(2,3,'e005f4f1293d',1798711416657,'answer','{"round":1,"deal":0,"values":{"score.2":"40"},"saw":{}}');
INSERT INTO "changes" VALUES(2,4,'fb7112771525',1798711416657,'end','{"unpaid":false}');
INSERT INTO "changes" VALUES(3,0,'start',1798711416755,'start','{"players":[1,2,3,4],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(3,1,'4571cade8af980033d557eff61dd05a1',1798711416769,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,2,'ce384d21ab0a18de4dfd6d8961ad632e',1798711416779,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(3,3,'2845b7f453526ca659a45b73dc6dba5a',1798711416787,'answer','{');
INSERT INTO "changes" VALUES(3,4,'bd71b59bcd466ff544ac2b84326629c8',1798711416796,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,5,'572482790c49cea1691bf6e5a2337592',1798711416805,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,6,'aae153d3da0499bfffcd52e92d8215f3',1798711416814,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,7,'52094b23ddbdd57c2f02358a67d23b6b',1798711416822,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,8,'e1b50ce81ac771d68a988cc3275ce1a4',1798711416831,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(4,0,'start',1798711416856,'start','{"players":[1,2,3,4],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(4,1,'e4961c4c976cd5982710f35cc8751c9f',1798711416865,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(4,2,'14c4df72171cf2afa7ae731299bec758',1798711416873,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(4,3,'6a4430384056b39a214cc7d9a9691ba0',1798711416881,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(4,4,'b528dbd8a5b32084436fb2f7148b884d',1798711416891,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(4,5,'49d614afb35f3f5048914dd0f9623089',1798711416900,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(4,6,'b6ca790f5f836bc4047b68340df27266',1798711416911,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(4,7,'f2f0fd201ad7a4a833e74b6dda34b8ba',1798711416921,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(4,8,'b2e31e91593b27fbab3391d1a279b18e',1798711416935,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(5,0,'start',1798711417256,'start','{"players":[8,9,10],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(6,0,'start',1798711417273,'start','{"players":[8,10],"rules":"target=500 lose_at=off nil=100 bag_limit=10 failed_nil=bags bag_points=1 bag_cost=ten-times min_side_call=off ten_for=off direction=clockwise tie=play_on hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":true,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(7,0,'start',1798711417279,'start','{"players":[],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":true,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(8,0,'start',1798711417283,'start','{"players":[8,10],"rules":"wins=highest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[{"answers":{"score.0":"5","score.1":"1"},"adjustments":{},"dealer":null,"copied":false,"played":false,"presence":{},"stand_ins":{}},{"answers":{"call.0":"3"},"adjustments":{},"dealer":null,"copied":false,"played":true,"presence":{},"stand_ins":{}}],"ended":true,"unpaid":false,"min_rounds":0,"newcomers":[]}');
CREATE TABLE checksums (part TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
INSERT INTO "checksums" VALUES('schema',66013288065);
INSERT INTO "checksums" VALUES('_sqlite_migrations',5830877056);
INSERT INTO "checksums" VALUES('secrets',3942548077);
INSERT INTO "checksums" VALUES('books',2314781992);
INSERT INTO "checksums" VALUES('sqlite_sequence',12971666692);
INSERT INTO "checksums" VALUES('players',26342209442);
INSERT INTO "checksums" VALUES('game 1',38162671083);
INSERT INTO "checksums" VALUES('game 2',19298485553);
INSERT INTO "checksums" VALUES('game 3',20008508635);
INSERT INTO "checksums" VALUES('game 4',33695145173);
INSERT INTO "checksums" VALUES('game 5',10414652804);
INSERT INTO "checksums" VALUES('game 6',10935388780);
INSERT INTO "checksums" VALUES('game 7',6210694403);
INSERT INTO "checksums" VALUES('game 8',4206924128);
INSERT INTO "checksums" VALUES('receipts',35710307520);
INSERT INTO "checksums" VALUES('replaced_keys',1676809125);
INSERT INTO "checksums" VALUES('payments',4679904536);
INSERT INTO "checksums" VALUES('seasons',3786870431);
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
INSERT INTO "games" VALUES(1,1,'g535ej48y2rjav','','callbreak','2026-12-31','','',NULL,0,1798711416341,1798711416482,1798711417003,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,1,NULL,NULL,1798711416341,2,0,0,0,1,0,NULL);
INSERT INTO "games" VALUES(2,1,'g96edvr5yvkfbj','','points','2026-12-31','Rummy','',NULL,0,1798711416648,1798711416658,1798711417112,'wins=lowest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,0,NULL,NULL,1798711416648,4,0,0,0,0,0,NULL);
INSERT INTO "games" VALUES(3,1,'grgwggm0sq74et','','callbreak','2026-12-31','','',2,0,1798711416755,1798711416831,1798711417112,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,1,NULL,NULL,1798711416755,6,1798711416675,1,0,1,0,NULL);
INSERT INTO "games" VALUES(4,1,'g69f0k1rwpyvpv','','callbreak','2059-05-05','','',3,0,1798711416856,1798711416935,1798711416980,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,1,NULL,NULL,1798711416856,8,1798711416831,0,0,0,0,NULL);
INSERT INTO "games" VALUES(5,2,'gtfzvz1yx6kerz','','callbreak','2026-12-31','','',NULL,0,1798711417256,1798711417256,1798711417285,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',1,'playing',0,0,1,NULL,NULL,1798711417256,2,0,0,0,0,0,NULL);
INSERT INTO "games" VALUES(6,2,'g2222222222222','','spades','2026-03-04','','',5,0,1798711417274,1798711417274,1798711417285,'target=500 lose_at=off nil=100 bag_limit=10 failed_nil=bags bag_points=1 bag_cost=ten-times min_side_call=off ten_for=off direction=clockwise tie=play_on hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'ended',0,0,0,NULL,NULL,1798711417277,4,1798711417256,0,0,0,0,NULL);
INSERT INTO "games" VALUES(7,2,'g0000000000000','','callbreak','2026-03-04','','',6,0,1798711417280,1798711417280,1798711417281,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'ended',0,0,1,NULL,NULL,1798711417281,6,1798711417277,0,0,0,0,NULL);
INSERT INTO "games" VALUES(8,2,'g3333333333333','','points','2026-03-04','','',6,0,1798711417284,1798711417284,1798711417285,'wins=highest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',0,'finished',2,0,0,NULL,NULL,1798711417285,8,1798711417281,0,0,0,0,NULL);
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
INSERT INTO "payments" VALUES(1,1,'2026-12-31',2,1,3000,'kept',0,NULL);
INSERT INTO "payments" VALUES(2,1,'2026-12-31',3,1,700,'taken back',1,NULL);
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
INSERT INTO "players" VALUES(4,1,'Kabir Rai','kabir rai',NULL,0,NULL,NULL,3);
INSERT INTO "players" VALUES(5,1,'Ahsa',NULL,1,0,NULL,NULL,4);
INSERT INTO "players" VALUES(6,1,'Tara','tara',NULL,0,NULL,NULL,5);
INSERT INTO "players" VALUES(7,1,'Kabir',NULL,4,0,NULL,NULL,0);
INSERT INTO "players" VALUES(8,2,'Tara','tara',NULL,0,NULL,NULL,0);
INSERT INTO "players" VALUES(9,2,'Bikash','bikash',NULL,0,NULL,NULL,1);
INSERT INTO "players" VALUES(10,2,'Uma','uma',NULL,0,NULL,NULL,2);
CREATE TABLE receipts (  -- the forms that have been carried out
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    outcome TEXT NOT NULL
) STRICT;
INSERT INTO "receipts" VALUES(1,'a526f6872271edee99dbc1182c68bcc6','/b/d5tt6srsycpkx8n9/g/g535ej48y2rjav');
INSERT INTO "receipts" VALUES(2,'beb965fced72dc788775db0710f7aeb5','/b/d5tt6srsycpkx8n9/');
INSERT INTO "receipts" VALUES(3,'305794eabb274fcd67f65d1b49b96b94','/b/d5tt6srsycpkx8n9/share?watch=1');
INSERT INTO "receipts" VALUES(4,'e1fdd220e9e509b67f53f827d36bf8cf','/b/d5tt6srsycpkx8n9/g/g96edvr5yvkfbj');
INSERT INTO "receipts" VALUES(5,'f643e64406a88538a31bd4c4bb930296','/b/d5tt6srsycpkx8n9/players?saved=1');
INSERT INTO "receipts" VALUES(6,'507b55f70709750381a37a361c9586a6','/b/d5tt6srsycpkx8n9/stats?season=1');
INSERT INTO "receipts" VALUES(7,'ca53bd0e373b8e693168fcf4ec19801f','/b/d5tt6srsycpkx8n9/g/grgwggm0sq74et');
INSERT INTO "receipts" VALUES(8,'030cb3f9b75912bd9aae5aed98f1e2bb','/b/d5tt6srsycpkx8n9/g/g69f0k1rwpyvpv');
INSERT INTO "receipts" VALUES(9,'562ea3039454401d2ff3722ce59b8f08','/b/d5tt6srsycpkx8n9/g/g69f0k1rwpyvpv');
INSERT INTO "receipts" VALUES(10,'802fcf239ecc2cd7a2256d8289c737f9','/b/d5tt6srsycpkx8n9/players?saved=1');
INSERT INTO "receipts" VALUES(11,'0ecb057f6dfeff2da4e7c1f19c84645c','/b/d5tt6srsycpkx8n9/settle');
INSERT INTO "receipts" VALUES(12,'129a3fd74ecb50c5d797a93bd6b24734','/b/d5tt6srsycpkx8n9/settle');
INSERT INTO "receipts" VALUES(13,'cf8c54d37d5a63dc9469b5a98ba86022','/b/d5tt6srsycpkx8n9/payments?taken_back=2&seen=2');
INSERT INTO "receipts" VALUES(14,'fd32b2bcb76d9840dde4e486346f7123','/b/d5tt6srsycpkx8n9/share?watch=1');
INSERT INTO "receipts" VALUES(15,'f21952a774d942cf5c3e68cc17bf0f73','/b/fdfwe3cm950r39jb/share?replaced=1');
INSERT INTO "receipts" VALUES(16,'5a0bfbea56d4d83e85e62eb4f032b60b','/b/ebpvw6czkwc5y5th/g/gtfzvz1yx6kerz');
CREATE TABLE replaced_keys (
    old_key TEXT PRIMARY KEY,
    new_key TEXT NOT NULL,
    browser TEXT NOT NULL  -- the one that replaced it
) STRICT;
INSERT INTO "replaced_keys" VALUES('d5tt6srsycpkx8n9','fdfwe3cm950r39jb','8ac25f6188ee0d92e0c0defbd4e8e3bcdf0daf22aebe12fffa67c978f734a6d8');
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
INSERT INTO "results" VALUES(2,0,1,0,1,'','',0,1);
INSERT INTO "results" VALUES(2,1,2,250,2,'','',0,1);
INSERT INTO "results" VALUES(2,2,6,400,3,'','',0,1);
INSERT INTO "results" VALUES(3,0,1,30,1,'3/3/1/0','',6000,1);
INSERT INTO "results" VALUES(3,1,2,-50,4,'5/4/0/100','',-3000,1);
INSERT INTO "results" VALUES(3,2,3,22,2,'2/4/1/18','',-1000,1);
INSERT INTO "results" VALUES(3,3,4,20,3,'2/2/1/0','',-2000,1);
INSERT INTO "results" VALUES(4,0,1,30,1,'3/3/1/0','',6000,1);
INSERT INTO "results" VALUES(4,1,2,-50,4,'5/4/0/100','',-3000,1);
INSERT INTO "results" VALUES(4,2,3,22,2,'2/4/1/18','',-1000,1);
INSERT INTO "results" VALUES(4,3,4,20,3,'2/2/1/0','',-2000,1);
INSERT INTO "results" VALUES(5,0,8,0,1,'','',0,0);
INSERT INTO "results" VALUES(5,1,9,0,1,'','',0,0);
INSERT INTO "results" VALUES(5,2,10,0,1,'','',0,0);
INSERT INTO "results" VALUES(6,0,8,0,1,'','',0,0);
INSERT INTO "results" VALUES(6,1,10,0,1,'','',0,0);
INSERT INTO "results" VALUES(8,0,8,50,1,'','',1000,2);
INSERT INTO "results" VALUES(8,1,10,10,2,'','',-1000,2);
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
INSERT INTO "seasons" VALUES(1,1,'Rummy cup','points','Rummy',NULL,'2026-12-31','won');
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
INSERT INTO "sqlite_sequence" VALUES('books',2);
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('games',8);
INSERT INTO "sqlite_sequence" VALUES('receipts',16);
INSERT INTO "sqlite_sequence" VALUES('seasons',1);
INSERT INTO "sqlite_sequence" VALUES('payments',2);
COMMIT;
