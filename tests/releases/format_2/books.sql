BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorebook','0001_books','2026-12-27 11:44:09.335777+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'scorebook','0002_tables','2026-12-27 11:44:09.341637+00:00');
CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    origin TEXT UNIQUE  -- the form that made it, so that sending it twice makes one book
, currency TEXT NOT NULL DEFAULT '', watchers_see_money INTEGER NOT NULL DEFAULT 0, is_named INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "books" VALUES(1,'1g4hhsvxrav7b482','0x05782mx1f9x5p7','Sunday table',NULL,'रु',1,1);
CREATE TABLE changes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,0,'start',1798371851799,'start','{"players":[1,2,3,4],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(1,1,'2ecbwve93b7n',1798371852315,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,2,'veh6ywsch461',1798371852411,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,3,'s5p1wkery4xk',1798371852506,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,4,'egcdsbfxeaz9',1798371852778,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,5,'hcnjc7cw7v1c',1798371852872,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,6,'gr3kfmpg2bmh',1798371852953,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,7,'96q0cm2d0da6',1798371853320,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,8,'5zg7pxkvhh17',1798371853410,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,9,'855ad31ad18b6e0973e6f878b548873c',1798371859309,'adjust','{"round":1,"deal":0,"seat":3,"points":5,"note":"miscounted","saw":0}');
INSERT INTO "changes" VALUES(2,0,'start',1798371860579,'start','{"players":[1,2,3,4],"rules":"wins=highest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(2,1,'ycpyr49z9vca',1798371861005,'answer','{"round":1,"deal":0,"values":{"score.0":"10"},"saw":{}}');
INSERT INTO "changes" VALUES(2,2,'y8rds3814z2g',1798371861242,'answer','{"round":1,"deal":0,"values":{"score.1":"20"},"saw":{}}');
INSERT INTO "changes" VALUES(2,3,'9afan2sp9t0q',1798371861458,'answer','{"round":1,"deal":0,"values":{"score.2":"30"},"saw":{}}');
INSERT INTO "changes" VALUES(2,4,'xzfy4gvf9b03',1798371861682,'answer','{"round":1,"deal":0,"values":{"score.3":"40"},"saw":{}}');
INSERT INTO "changes" VALUES(2,5,'00c2108cd5556894b5b1d80a00e074ee',1798371862522,'join','{"round":2,"deal":0,"seat":3,"players":[5],"points":250,"dealers":[null,null]}');
INSERT INTO "changes" VALUES(2,6,'47c79db18daf62fbe0e6a00abaf38bdf',1798371863678,'presence','{"round":2,"deal":5,"seat":1,"presence":"yes"}');
INSERT INTO "changes" VALUES(2,7,'8185xk86zwmh',1798371864429,'answer','{"round":2,"deal":5,"values":{"score.0":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(2,8,'ra11y70x9kww',1798371864586,'answer','{"round":2,"deal":5,"values":{"score.2":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(2,9,'3a1kyg6rscwk',1798371864737,'answer','{"round":2,"deal":5,"values":{"score.3":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(2,10,'wjbczjf9np1b',1798371864869,'answer','{"round":2,"deal":5,"values":{"score.4":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(2,11,'1513cfb04eda184be3956868aca0b6e0',1798371865510,'presence','{"round":3,"deal":5,"seat":1,"presence":""}');
INSERT INTO "changes" VALUES(2,12,'12034f8154af4e5af347e352f4dd953c',1798371866513,'takeover','{"round":3,"deal":5,"seat":0,"players":[6],"owns":false}');
INSERT INTO "changes" VALUES(2,13,'0391a14e1021da90bb77de2bcadafa91',1798371867487,'presence','{"round":3,"deal":5,"seat":4,"presence":"left"}');
INSERT INTO "changes" VALUES(2,14,'1xp6hafvy2dy',1798371868229,'answer','{"round":3,"deal":5,"values":{"score.0":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(2,15,'t353r04s0dfp',1798371868369,'answer','{"round":3,"deal":5,"values":{"score.1":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(2,16,'kp1py1v34cy8',1798371868501,'answer','{"round":3,"deal":5,"values":{"score.2":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(2,17,'5yz0emwh2a7k',1798371868634,'answer','{"round":3,"deal":5,"values":{"score.3":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(2,18,'647804c5fb855d1b0609500e21e993f9',1798371868941,'end','{"unpaid":false}');
INSERT INTO "changes" VALUES(3,0,'start',1798371870397,'start','{"players":[1,2,3,4],"rules":"rounds=3 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=win-double direction=anticlockwise tie=share hide_totals=no stake=5 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(3,1,'ydrtqa4ahzb3',1798371870657,'answer','{"round":1,"deal":0,"values":{"blind.0":"yes"},"saw":{}}');
INSERT INTO "changes" VALUES(3,2,'nnsw4gxdksr1',1798371870718,'answer','{"round":1,"deal":0,"values":{"call.0":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(3,3,'sv1y7m2ct06w',1798371871086,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(3,4,'ghgaazw5bwwx',1798371871151,'answer','{"round":1,"deal":0,"values":{"call.2":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(3,5,'7623vge24hqx',1798371871218,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,6,'hq3cvqhxqqtw',1798371871284,'answer','{"round":1,"deal":0,"values":{"tricks.0":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(3,7,'5xjayxs32tfh',1798371871349,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,8,'k07ejeq97a8s',1798371871400,'answer','{"round":1,"deal":0,"values":{"tricks.2":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(3,9,'n3sgq9d4v0ex',1798371871451,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,10,'1276ad79a93378479176a8039f659786',1798371871775,'end','{"unpaid":true}');
INSERT INTO "changes" VALUES(4,0,'start',1798371873424,'start','{"players":[1,2,3,7],"rules":"target=100 moon=add jack=no direction=clockwise tie=play_on hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[{"answers":{"score.0":"2","score.1":"5","score.2":"13","score.3":"6"},"adjustments":{},"dealer":null,"copied":true,"played":false,"presence":{},"stand_ins":{}},{"answers":{"score.0":"0","score.1":"20","score.2":"3","score.3":"3"},"adjustments":{},"dealer":null,"copied":true,"played":false,"presence":{},"stand_ins":{}}],"ended":true,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(5,0,'start',1798371879370,'start','{"players":[1,2,3,4],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(5,1,'7z35vejzbhty',1798371879604,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,2,'f07hdk5qyh1a',1798371879667,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(5,3,'5vmw7beg1red',1798371880620,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,0,'start',1798371881618,'start','{"players":[1,2,3,4],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off","rounds":[],"ended":false,"unpaid":false,"min_rounds":0,"newcomers":[]}');
INSERT INTO "changes" VALUES(6,1,'9hqjgxa1qjzb',1798371881868,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(6,2,'1x6n7prafmr4',1798371881934,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(6,3,'h1m8jcjr5710',1798371881998,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,4,'mrdxa414hp99',1798371882365,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,5,'rc25nwsv79pg',1798371882419,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(6,6,'771tj6zma8t6',1798371882481,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(6,7,'njh5xcw8t9d2',1798371882848,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(6,8,'hnfq8v42z282',1798371882900,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,9,'m33c487qpm15',1798371882968,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(6,10,'ax90atb5rgy0',1798371883031,'answer','{"round":2,"deal":0,"values":{"call.2":"4"},"saw":{}}');
CREATE TABLE checksums (part TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
INSERT INTO "checksums" VALUES('schema',66013288065);
INSERT INTO "checksums" VALUES('_sqlite_migrations',6204539533);
INSERT INTO "checksums" VALUES('secrets',863842407);
INSERT INTO "checksums" VALUES('books',3902830380);
INSERT INTO "checksums" VALUES('sqlite_sequence',24570503009);
INSERT INTO "checksums" VALUES('players',12635367452);
INSERT INTO "checksums" VALUES('house_rules',2359463706);
INSERT INTO "checksums" VALUES('game 1',24972437292);
INSERT INTO "checksums" VALUES('game 2',53492197948);
INSERT INTO "checksums" VALUES('game 3',30251136747);
INSERT INTO "checksums" VALUES('game 4',16444638531);
INSERT INTO "checksums" VALUES('game 5',29298263225);
INSERT INTO "checksums" VALUES('game 6',35978080186);
INSERT INTO "checksums" VALUES('receipts',48679823227);
INSERT INTO "checksums" VALUES('payments',5761644855);
INSERT INTO "checksums" VALUES('seasons',160741738);
INSERT INTO "checksums" VALUES('imports',3359719253);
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
INSERT INTO "games" VALUES(1,1,'g6z37xcypbqy7g','','callbreak','2026-12-27','','',NULL,0,1798371851799,1798371853419,1798371868942,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',0,'finished',1,0,1,NULL,NULL,1798371851799,2,0,0,0,1,0,NULL);
INSERT INTO "games" VALUES(2,1,'gzjfk6wfmf85bk','','points','2026-12-27','','',1,0,1798371860579,1798371868639,1798371874504,'wins=highest zero_sum=no rounds=open target=off direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'finished',3,0,0,NULL,NULL,1798371860580,4,1798371859310,0,0,0,0,NULL);
INSERT INTO "games" VALUES(3,1,'g4rq7dxq1cf6xv','','callbreak','2026-12-27','','',2,0,1798371870397,1798371871457,1798371879370,'rounds=3 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=win-double direction=anticlockwise tie=share hide_totals=no stake=5 payout=ladder double_below_zero=no double_at=off',0,'ended',1,0,1,NULL,NULL,1798371870397,6,1798371868941,0,0,0,0,NULL);
INSERT INTO "games" VALUES(4,1,'gwe3vktjqetfwt','','hearts','2020-02-20','','',NULL,0,0,0,1798371873424,'target=100 moon=add jack=no direction=clockwise tie=play_on hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',0,'ended',2,0,0,NULL,NULL,1798371873424,0,0,0,0,0,0,1);
INSERT INTO "games" VALUES(5,1,'gh3x00sc3bz9nz','','callbreak','2026-12-27','','',3,0,1798371879370,1798371880627,1798371881620,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',1,'playing',0,0,1,NULL,NULL,1798371879370,8,1798371871775,0,0,0,0,NULL);
INSERT INTO "games" VALUES(6,1,'gyzzzhrxbp37vv','','callbreak','2026-12-27','','',5,0,1798371881618,1798371883034,1798371883059,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes blind=no direction=anticlockwise tie=share hide_totals=no stake=10 payout=ladder double_below_zero=no double_at=off',1,'playing',1,0,1,NULL,NULL,1798371881619,10,1798371880661,0,0,0,0,NULL);
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    identity TEXT NOT NULL,
    rules TEXT NOT NULL, removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (book_id, kind, identity)
) STRICT;
INSERT INTO "house_rules" VALUES(1,1,'spades','Old way','old way
1','target=500 lose_at=off nil=100 bag_limit=10 failed_nil=bags bag_points=1 bag_cost=ten-times min_side_call=off ten_for=off direction=clockwise tie=play_on hide_totals=no stake=0 payout=ladder double_below_zero=no double_at=off',1);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    date TEXT NOT NULL
) STRICT;
INSERT INTO "imports" VALUES(1,1,'2026-12-27');
CREATE TABLE money_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    date TEXT NOT NULL,
    what TEXT NOT NULL,
    moved TEXT NOT NULL  -- pairs of a player's id and an amount, as JSON
) STRICT;
INSERT INTO "money_edits" VALUES(1,1,'2026-12-27','changed','[[3, -1000], [4, 1000]]');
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
INSERT INTO "payments" VALUES(1,1,'2026-12-27',2,1,3000,'',0,NULL);
INSERT INTO "payments" VALUES(2,1,'2026-12-27',1,4,-1250,'=Tea, चिया',0,NULL);
INSERT INTO "payments" VALUES(3,1,'2026-12-27',3,1,700,'by mistake',1,NULL);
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
INSERT INTO "players" VALUES(5,1,'सीता','सीता',NULL,0,NULL,NULL,4);
INSERT INTO "players" VALUES(6,1,'Gopal','gopal',NULL,1,NULL,NULL,5);
INSERT INTO "players" VALUES(7,1,'Tara','tara',NULL,0,1,NULL,6);
CREATE TABLE receipts (  -- the forms that have been carried out
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    outcome TEXT NOT NULL
) STRICT;
INSERT INTO "receipts" VALUES(1,'c8b15d7191b200ac0994993254ca30e1','/b/1g4hhsvxrav7b482/g/g6z37xcypbqy7g');
INSERT INTO "receipts" VALUES(2,'d4bb1348582d4ccc1650f837fc3891ee','/b/1g4hhsvxrav7b482/');
INSERT INTO "receipts" VALUES(3,'4ea82aa131550ea98e022ba120b6c843','/b/1g4hhsvxrav7b482/settle');
INSERT INTO "receipts" VALUES(4,'f245b07b90a261e492eff79bdcbd0846','/b/1g4hhsvxrav7b482/settle?paid=0&row=0');
INSERT INTO "receipts" VALUES(5,'15c3c2fee49c0eaa181fdd06195b5016','/b/1g4hhsvxrav7b482/settle');
INSERT INTO "receipts" VALUES(6,'a2572e6c37899cb62263a61a9e81f55e','/b/1g4hhsvxrav7b482/settle');
INSERT INTO "receipts" VALUES(7,'61afc75df92fadbcfd705b3817245e48','/b/1g4hhsvxrav7b482/payments?taken_back=3&seen=3');
INSERT INTO "receipts" VALUES(8,'855ad31ad18b6e0973e6f878b548873c','/b/1g4hhsvxrav7b482/g/g6z37xcypbqy7g');
INSERT INTO "receipts" VALUES(9,'ccf360dfe54345cf78e97d5cb18e418e','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(10,'00c2108cd5556894b5b1d80a00e074ee','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(11,'47c79db18daf62fbe0e6a00abaf38bdf','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(12,'1513cfb04eda184be3956868aca0b6e0','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(13,'12034f8154af4e5af347e352f4dd953c','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(14,'0391a14e1021da90bb77de2bcadafa91','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(15,'647804c5fb855d1b0609500e21e993f9','/b/1g4hhsvxrav7b482/g/gzjfk6wfmf85bk');
INSERT INTO "receipts" VALUES(16,'460a86571673337bc2706a189c5a06e6','/b/1g4hhsvxrav7b482/g/g4rq7dxq1cf6xv');
INSERT INTO "receipts" VALUES(17,'1276ad79a93378479176a8039f659786','/b/1g4hhsvxrav7b482/g/g4rq7dxq1cf6xv');
INSERT INTO "receipts" VALUES(18,'c11d3d8167f2fa214e801d99da9ba377','1 1 0');
INSERT INTO "receipts" VALUES(19,'9d7a2889f5df746d4b21b134d0e6beed','/b/1g4hhsvxrav7b482/players?saved=1');
INSERT INTO "receipts" VALUES(20,'5a81a566f88b59c44e2c3ac0871eac85','/b/1g4hhsvxrav7b482/rules');
INSERT INTO "receipts" VALUES(21,'9831d373776890451ec172779ca9c907','/b/1g4hhsvxrav7b482/rules');
INSERT INTO "receipts" VALUES(22,'1cc4fe140573f0c26dcc358f63da3fc6','/b/1g4hhsvxrav7b482/stats?season=1');
INSERT INTO "receipts" VALUES(23,'7c3aba025383bee8b07d143414a2f163','/b/1g4hhsvxrav7b482/share?watch=1');
INSERT INTO "receipts" VALUES(24,'19c753c5bec133db561bfcd23706e5d2','/b/1g4hhsvxrav7b482/g/gh3x00sc3bz9nz');
INSERT INTO "receipts" VALUES(25,'00936fd8cab4b5049bba71d26c0b5fc0','/b/1g4hhsvxrav7b482/g/gyzzzhrxbp37vv');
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
INSERT INTO "results" VALUES(1,2,3,22,3,'2/4/1/18','',-2000,1);
INSERT INTO "results" VALUES(1,3,4,25,2,'2/2/1/0','',-1000,1);
INSERT INTO "results" VALUES(2,0,1,220,4,'','',0,3);
INSERT INTO "results" VALUES(2,1,2,270,3,'','',0,2);
INSERT INTO "results" VALUES(2,2,3,420,1,'','',0,3);
INSERT INTO "results" VALUES(2,3,5,370,2,'','',0,2);
INSERT INTO "results" VALUES(2,4,4,450,0,'','left',0,2);
INSERT INTO "results" VALUES(2,5,6,0,0,'','stand-in',0,0);
INSERT INTO "results" VALUES(3,0,1,101,1,'5/6/1/19','',0,1);
INSERT INTO "results" VALUES(3,1,2,-50,4,'5/4/0/100','',0,1);
INSERT INTO "results" VALUES(3,2,3,10,3,'1/1/1/0','',0,1);
INSERT INTO "results" VALUES(3,3,4,20,2,'2/2/1/0','',0,1);
INSERT INTO "results" VALUES(4,0,1,20,1,'','',0,2);
INSERT INTO "results" VALUES(4,1,2,250,4,'','',0,2);
INSERT INTO "results" VALUES(4,2,3,160,3,'','',0,2);
INSERT INTO "results" VALUES(4,3,7,90,2,'','',0,2);
INSERT INTO "results" VALUES(5,0,1,0,1,'','',0,0);
INSERT INTO "results" VALUES(5,1,2,0,1,'','',0,0);
INSERT INTO "results" VALUES(5,2,3,0,1,'','',0,0);
INSERT INTO "results" VALUES(5,3,4,0,1,'','',0,0);
INSERT INTO "results" VALUES(6,0,1,30,1,'3/3/1/0','',0,1);
INSERT INTO "results" VALUES(6,1,2,-50,4,'5/4/0/100','',0,1);
INSERT INTO "results" VALUES(6,2,3,22,2,'2/4/1/18','',0,1);
INSERT INTO "results" VALUES(6,3,4,20,3,'2/2/1/0','',0,1);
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
INSERT INTO "seasons" VALUES(1,1,'Dashain 2083','callbreak',NULL,NULL,'2026-12-27','won');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "secrets" VALUES('cookies','c2b27b672c61f5676816d2e5a30ff6f3ec47c9f9493d76bc6d14fbfff772cf8c');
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
INSERT INTO "sqlite_sequence" VALUES('players',7);
INSERT INTO "sqlite_sequence" VALUES('games',6);
INSERT INTO "sqlite_sequence" VALUES('receipts',25);
INSERT INTO "sqlite_sequence" VALUES('payments',3);
INSERT INTO "sqlite_sequence" VALUES('money_edits',1);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('house_rules',1);
INSERT INTO "sqlite_sequence" VALUES('seasons',1);
COMMIT;
