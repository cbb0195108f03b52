BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorebook','0001_books','2026-12-25 11:53:04.262617+00:00');
CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    watch_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    origin TEXT UNIQUE  -- the form that made it, so that sending it twice makes one book
) STRICT;
INSERT INTO "books" VALUES(1,'k3ep5c0re7h1s4ab','w4tch7h3g4me0n1y','Thursday table','gabnjt7d0yfegv');
INSERT INTO "books" VALUES(2,'sec0ndb00kkey123','sec0ndw4tchkey45','Office','gjbj59zhy8e379');
CREATE TABLE changes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,0,'start',1798199584499,'start','{"players":[1,2,3,4],"rules":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(1,1,'gnw0bv72t7v9eh',1798199584565,'answer','{"round":1,"deal":0,"values":{"call.0":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(1,2,'g1c8xpvk0tb0z2',1798199584583,'undo','{"change":"gnw0bv72t7v9eh"}');
INSERT INTO "changes" VALUES(1,3,'ga6mr9kxzzrxwf',1798199584612,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,4,'from-another-phone',1798199584630,'agreed','{}');
INSERT INTO "changes" VALUES(1,5,'gfyr081tmm1jme',1798199584647,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,6,'g38a0hnq3vmb8x',1798199584665,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,7,'gm69zgwxp2pmec',1798199584680,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,8,'gx21qp1p54j4pf',1798199584695,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,9,'gws198fjp25f9j',1798199584720,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,10,'g33fq0vqn2zzmc',1798199584743,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,11,'g6f6ezccy8v18y',1798199584769,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,12,'gf86d3cyahdd18',1798199584796,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,13,'grpa9xyaqv4cce',1798199584823,'answer','{"round":2,"deal":0,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,14,'g9j00556a9pb5t',1798199584893,'replay','{"round":2,"deal":0}');
INSERT INTO "changes" VALUES(1,15,'gfyg5sx8pehr5c',1798199584909,'answer','{"round":2,"deal":14,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,16,'g9t4bzsjb9cp7k',1798199584926,'answer','{"round":2,"deal":14,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,17,'gb9z2dn959xj2a',1798199584941,'answer','{"round":2,"deal":14,"values":{"call.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,18,'gmhy991e1te8bm',1798199584957,'answer','{"round":2,"deal":14,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,19,'g9cr8awe1930qa',1798199584973,'answer','{"round":2,"deal":14,"values":{"tricks.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,20,'ghxz7j6zd8bjra',1798199584989,'answer','{"round":2,"deal":14,"values":{"tricks.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,21,'gs4vc4vatbxgbs',1798199585009,'answer','{"round":2,"deal":14,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,22,'gdgm9cmn3b7b0h',1798199585025,'answer','{"round":2,"deal":14,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,23,'gfzd6p3h791z5z',1798199585104,'answer','{"round":2,"deal":14,"values":{"tricks.1":"4","tricks.2":"4"},"saw":{"tricks.1":"5","tricks.2":"3"}}');
INSERT INTO "changes" VALUES(1,24,'gebxrherqxahkp',1798199585145,'adjust','{"round":1,"deal":0,"seat":1,"points":-30,"note":"wrong player","saw":0}');
INSERT INTO "changes" VALUES(1,25,'gyatgy1kmdhfzj',1798199585215,'adjust','{"round":1,"deal":0,"seat":1,"points":0,"note":"","saw":-30}');
INSERT INTO "changes" VALUES(1,26,'gxy9fyfb2q56wx',1798199585237,'adjust','{"round":2,"deal":14,"seat":0,"points":-15,"note":"revoke, \"twice\"","saw":0}');
INSERT INTO "changes" VALUES(1,27,'gbq4kw48z5gjwz',1798199585257,'reopen','{"round":3}');
INSERT INTO "changes" VALUES(1,28,'gyg8d9bdpf7y27',1798199585295,'seat','{"players":[2,1,3,4],"came_from":[1,0,2,3],"round":3,"deal":0,"dealer":0}');
INSERT INTO "changes" VALUES(1,29,'g2vyq17n0t94z5',1798199585325,'seat','{"players":[2,1,3,5],"came_from":[0,1,2,3],"round":3,"deal":28,"dealer":null}');
INSERT INTO "changes" VALUES(1,30,'g0ycdzpjfsa8eh',1798199585349,'seat','{"players":[2,1,3,5],"came_from":[0,1,2,3],"round":3,"deal":28,"dealer":2}');
INSERT INTO "changes" VALUES(1,31,'g8szgk25hbk3d4',1798199585383,'rules','{"words":"miss=shortfall","saw":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off"}');
INSERT INTO "changes" VALUES(1,32,'g969patjrza4a2',1798199585399,'answer','{"round":3,"deal":28,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,33,'g89bfhj9dbj1hy',1798199585417,'answer','{"round":3,"deal":28,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,34,'gzwcqzwz628q6n',1798199585437,'end','{}');
INSERT INTO "changes" VALUES(1,35,'gfaxctzr7wahez',1798199585457,'reopen','{"round":0}');
INSERT INTO "changes" VALUES(1,36,'gmayf071kqck13',1798199585473,'answer','{"round":3,"deal":28,"values":{"call.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(1,37,'gdbnz7jgsdf957',1798199585488,'answer','{"round":3,"deal":28,"values":{"call.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,38,'gzevgfngsz60r2',1798199585505,'answer','{"round":3,"deal":28,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(1,39,'g75zmff3erf56c',1798199585520,'answer','{"round":3,"deal":28,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(1,40,'g1ygk79vvzgqfj',1798199585535,'answer','{"round":3,"deal":28,"values":{"tricks.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(1,41,'gve4gmnwfwn0fv',1798199585550,'answer','{"round":3,"deal":28,"values":{"tricks.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,0,'start',1798199585733,'start','{"players":[1,2,3,5],"rules":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=9 low_total=award trump=drawn must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{},"adjustments":{},"dealer":1,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(2,1,'g0tx8cpnpsx4jv',1798199585748,'answer','{"round":1,"deal":0,"values":{"trump":"hearts"},"saw":{}}');
INSERT INTO "changes" VALUES(2,2,'gnwzn0wf858b9d',1798199585834,'answer','{"round":1,"deal":0,"values":{"call.2":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(2,3,'gh9sk8hx3an9na',1798199585849,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(2,4,'gqs5qn3feyxbv6',1798199585868,'answer','{"round":1,"deal":0,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(2,5,'gqmzacgg3zpe0g',1798199585883,'answer','{"round":1,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,6,'g07d03jxfw2h3t',1798199585898,'answer','{"round":1,"deal":0,"values":{"awarded":"yes"},"saw":{}}');
INSERT INTO "changes" VALUES(2,7,'gsdtpg530jkk31',1798199585913,'answer','{"round":2,"deal":0,"values":{"trump":"clubs"},"saw":{}}');
INSERT INTO "changes" VALUES(2,8,'g2afn49j8fcbty',1798199585929,'answer','{"round":2,"deal":0,"values":{"call.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,9,'g0k48x0rvcx5jg',1798199585945,'answer','{"round":2,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,10,'ghkn7hgzrzbyha',1798199585960,'answer','{"round":2,"deal":0,"values":{"call.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(2,11,'ge4k5gstvec1w1',1798199585979,'answer','{"round":2,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(2,12,'g1shmms6bbg8q7',1798199585993,'answer','{"round":2,"deal":0,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,13,'g8k5s79axkzybm',1798199586009,'answer','{"round":2,"deal":0,"values":{"tricks.0":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(2,14,'gqg43j27rb61rq',1798199586024,'answer','{"round":2,"deal":0,"values":{"tricks.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(2,15,'g3zkc9were3cyx',1798199586039,'answer','{"round":2,"deal":0,"values":{"tricks.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,0,'start',1798199586116,'start','{"players":[1,2,3,5],"rules":"rounds=5 target=7 min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(3,1,'gswrn58nvm60hv',1798199586131,'answer','{"round":1,"deal":0,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,2,'ggmp9jgrv076d0',1798199586147,'answer','{"round":1,"deal":0,"values":{"call.1":"8"},"saw":{}}');
INSERT INTO "changes" VALUES(3,3,'g4y9bmcvzxr4qx',1798199586163,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,4,'g8pvm23842822m',1798199586179,'answer','{"round":1,"deal":0,"values":{"call.3":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(3,5,'geyekxj7t7j0th',1798199586198,'answer','{"round":1,"deal":0,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,6,'gb0hdyawmk0ev8',1798199586214,'answer','{"round":1,"deal":0,"values":{"tricks.1":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(3,7,'gbpnq02pp3end8',1798199586229,'answer','{"round":1,"deal":0,"values":{"tricks.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,8,'gc7ye6hyv7s03y',1798199586247,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,9,'g5wx3em3nc3c9v',1798199586269,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,10,'g8kraj6jm3b8xc',1798199586286,'answer','{"round":2,"deal":0,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(3,11,'ga3xwdzctj4ee4',1798199586303,'answer','{"round":2,"deal":0,"values":{"call.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,12,'gfpm41xdw0epsy',1798199586322,'answer','{"round":2,"deal":0,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,13,'g58m4qx03s4vmh',1798199586338,'answer','{"round":2,"deal":0,"values":{"tricks.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(3,14,'gyxm5sd256bey2',1798199586360,'answer','{"round":2,"deal":0,"values":{"tricks.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,15,'gcjwakp9eyyggs',1798199586377,'answer','{"round":2,"deal":0,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,16,'g1hejnv7bn4917',1798199586393,'answer','{"round":2,"deal":0,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(3,17,'gc07s8kkct8nw4',1798199586411,'answer','{"round":3,"deal":0,"values":{"call.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(3,18,'gp4axmm2tr51v9',1798199586525,'answer','{"round":1,"deal":0,"values":{"call.1":"7"},"saw":{"call.1":"8"}}');
INSERT INTO "changes" VALUES(4,0,'start',1798199586610,'start','{"players":[6,2,7],"rules":"max_cards=10 hands=3,2,1 trump=drawn hook=yes made=ten-plus-call miss=minus-error direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(4,1,'gn88463n66z9fk',1798199586626,'answer','{"round":1,"deal":0,"values":{"trump":"spades"},"saw":{}}');
INSERT INTO "changes" VALUES(4,2,'g1njqhkca9ebx3',1798199586645,'answer','{"round":1,"deal":0,"values":{"call.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,3,'gtwjn8gdf3n62h',1798199586661,'answer','{"round":1,"deal":0,"values":{"call.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,4,'gqwb06fj8rp0hd',1798199586676,'answer','{"round":1,"deal":0,"values":{"call.2":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,5,'ggx2q4wcv0s0dm',1798199586691,'answer','{"round":1,"deal":0,"values":{"tricks.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,6,'gaesb16eew1kxr',1798199586707,'answer','{"round":1,"deal":0,"values":{"tricks.1":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(4,7,'geb7cc30xkh4h9',1798199586730,'answer','{"round":1,"deal":0,"values":{"tricks.2":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,8,'gbcmptc3fr8fkr',1798199586748,'answer','{"round":2,"deal":0,"values":{"trump":"diamonds"},"saw":{}}');
INSERT INTO "changes" VALUES(4,9,'g8nr0q9y1r2c24',1798199586763,'answer','{"round":2,"deal":0,"values":{"call.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,10,'grb3jn2htgwat4',1798199586779,'answer','{"round":2,"deal":0,"values":{"call.2":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,11,'g5kc3yb4c54sap',1798199586797,'answer','{"round":2,"deal":0,"values":{"call.0":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,12,'gpkc7e3jq7z25c',1798199586812,'answer','{"round":2,"deal":0,"values":{"tricks.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,13,'gt04rmq5kd5dpp',1798199586826,'answer','{"round":2,"deal":0,"values":{"tricks.2":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,14,'gwd9sjnhb52bex',1798199586840,'answer','{"round":2,"deal":0,"values":{"tricks.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,15,'gbmjyvsw6vzgn6',1798199586857,'answer','{"round":3,"deal":0,"values":{"trump":"clubs"},"saw":{}}');
INSERT INTO "changes" VALUES(4,16,'grwj89tmq339vh',1798199586871,'answer','{"round":3,"deal":0,"values":{"call.2":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,17,'gya2thm0spv6k4',1798199586886,'answer','{"round":3,"deal":0,"values":{"call.0":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,18,'gvhybe75ranfc9',1798199586900,'answer','{"round":3,"deal":0,"values":{"call.1":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,19,'geqdbntb3nskhv',1798199586914,'answer','{"round":3,"deal":0,"values":{"tricks.2":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(4,20,'g5g7zbzn6yba6z',1798199586928,'answer','{"round":3,"deal":0,"values":{"tricks.0":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(4,21,'ggamgh6zmreqrb',1798199586944,'answer','{"round":3,"deal":0,"values":{"tricks.1":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(5,0,'start',1798199587009,'start','{"players":[1,2,3,5],"rules":"target=150 lose_at=off nil=100 bag_limit=10 failed_nil=bags direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(5,1,'gb0d19cdwq75b8',1798199587031,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,2,'gr4dgdnwcpj4y1',1798199587053,'answer','{"round":1,"deal":0,"values":{"call.1":"nil"},"saw":{}}');
INSERT INTO "changes" VALUES(5,3,'g8zdn4sjez2cba',1798199587076,'answer','{"round":1,"deal":0,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(5,4,'g4h4vesr25kqgj',1798199587097,'answer','{"round":1,"deal":0,"values":{"call.3":"blind"},"saw":{}}');
INSERT INTO "changes" VALUES(5,5,'gjs1m8gvvgwfk0',1798199587112,'answer','{"round":1,"deal":0,"values":{"tricks.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(5,6,'gz89v6ja3jep8v',1798199587126,'answer','{"round":1,"deal":0,"values":{"tricks.1":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(5,7,'gzq52j4f6587nx',1798199587141,'answer','{"round":1,"deal":0,"values":{"tricks.2":"8"},"saw":{}}');
INSERT INTO "changes" VALUES(5,8,'gaj50y5f68xk97',1798199587155,'answer','{"round":1,"deal":0,"values":{"tricks.3":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(5,9,'ge6ktbcy4j6pe5',1798199587171,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,10,'gj6xy4ygzz3wbv',1798199587188,'answer','{"round":2,"deal":0,"values":{"call.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,11,'gy1wtbcsd3ha8m',1798199587203,'answer','{"round":2,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(5,12,'gaczrbbgqp91qj',1798199587221,'answer','{"round":2,"deal":0,"values":{"call.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(5,13,'g7tztq3wrvn1sg',1798199587236,'answer','{"round":2,"deal":0,"values":{"tricks.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(5,14,'g2jv70pkr1z7jw',1798199587252,'answer','{"round":2,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(5,15,'gw74zxxtak8nry',1798199587267,'answer','{"round":2,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(5,16,'gkew45ryzpfrq8',1798199587282,'answer','{"round":2,"deal":0,"values":{"tricks.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(6,0,'start',1798199587345,'start','{"players":[1,2,3,5,8],"rules":"target=100 moon=add jack=yes direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(6,1,'gk92ka780epsfa',1798199587361,'answer','{"round":1,"deal":0,"values":{"queen":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(6,2,'gh5twsfp27zh9y',1798199587378,'answer','{"round":1,"deal":0,"values":{"jack":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(6,3,'ggf7wghyjafye8',1798199587393,'answer','{"round":1,"deal":0,"values":{"hearts.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(6,4,'ggtpdbrh8dd7at',1798199587408,'answer','{"round":1,"deal":0,"values":{"hearts.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(6,5,'gw6f5m9pn8gp4z',1798199587427,'answer','{"round":1,"deal":0,"values":{"hearts.2":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(6,6,'g5vftgd14keasr',1798199587443,'answer','{"round":1,"deal":0,"values":{"hearts.3":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,7,'gwbbzd4643ce19',1798199587458,'answer','{"round":1,"deal":0,"values":{"hearts.4":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,8,'gf1th7qcxx4bym',1798199587474,'answer','{"round":2,"deal":0,"values":{"queen":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(6,9,'gtrnptsygj7f21',1798199587490,'answer','{"round":2,"deal":0,"values":{"jack":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,10,'gjdd3akyz3q5mt',1798199587508,'answer','{"round":2,"deal":0,"values":{"hearts.1":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,11,'g7krnjcnzc8zyf',1798199587525,'answer','{"round":2,"deal":0,"values":{"hearts.2":"13"},"saw":{}}');
INSERT INTO "changes" VALUES(6,12,'g8nc55zbhgvqgm',1798199587548,'answer','{"round":2,"deal":0,"values":{"hearts.3":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,13,'gv3c214t1gdrq5',1798199587568,'answer','{"round":2,"deal":0,"values":{"hearts.4":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,14,'gdpx5b93n9md49',1798199587591,'answer','{"round":2,"deal":0,"values":{"hearts.0":"0"},"saw":{}}');
INSERT INTO "changes" VALUES(6,15,'gawv53abefmzmk',1798199587610,'answer','{"round":3,"deal":0,"values":{"queen":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(6,16,'gm3ms7gjgqjxwd',1798199587633,'end','{}');
INSERT INTO "changes" VALUES(7,0,'start',1798199587707,'start','{"players":[1,2,3,5],"rules":"target=4 mendicot=2 whitewash=3 direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(7,1,'ga1sptyapjpzad',1798199587721,'answer','{"round":1,"deal":0,"values":{"tens.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(7,2,'gh8je2fervwn4b',1798199587735,'answer','{"round":1,"deal":0,"values":{"tricks.0":"7"},"saw":{}}');
INSERT INTO "changes" VALUES(7,3,'g7b5wpc2gkrs18',1798199587753,'answer','{"round":2,"deal":0,"values":{"tens.0":"1"},"saw":{}}');
INSERT INTO "changes" VALUES(7,4,'gbzwfmmffv312a',1798199587830,'answer','{"round":3,"deal":0,"values":{"tens.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(7,5,'gb366tn0f87h1h',1798199587846,'answer','{"round":3,"deal":0,"values":{"tricks.0":"13"},"saw":{}}');
INSERT INTO "changes" VALUES(8,0,'start',1798199587943,'start','{"players":[1,2,3,5],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=5 double_below_zero=yes double_at=4","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(8,1,'gzhvnpscx6znkf',1798199587956,'answer','{"round":1,"deal":0,"values":{"call.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(8,2,'ghzcg5g64vdjqb',1798199587969,'answer','{"round":1,"deal":0,"values":{"call.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(8,3,'gmd2ydmkse06k7',1798199587982,'answer','{"round":1,"deal":0,"values":{"call.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(8,4,'g2j2dns53m20rb',1798199587996,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(8,5,'gj6ebex1skkn2x',1798199588010,'answer','{"round":1,"deal":0,"values":{"tricks.0":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(8,6,'g0q02envpa85n0',1798199588026,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(8,7,'gq9c9eejsxgtxy',1798199588043,'answer','{"round":1,"deal":0,"values":{"tricks.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(8,8,'g54zzkwj1ek8p2',1798199588059,'answer','{"round":1,"deal":0,"values":{"tricks.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(9,0,'start',1798199588103,'start','{"players":[1,2,3,5],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=5 double_below_zero=yes double_at=4","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(9,1,'gstr8f07d82s6c',1798199588124,'answer','{"round":1,"deal":0,"values":{"call.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(9,2,'g4qx17r2qvyaez',1798199588140,'answer','{"round":1,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(9,3,'gskp9ps4xj4jyj',1798199588158,'answer','{"round":1,"deal":0,"values":{"call.2":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(9,4,'gftbvg701w9enc',1798199588176,'answer','{"round":1,"deal":0,"values":{"call.3":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(9,5,'gjerjhxdjn2t1p',1798199588196,'answer','{"round":1,"deal":0,"values":{"tricks.0":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(9,6,'gp9ybr67erg1z1',1798199588214,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(9,7,'gshjjd4hhf5p5g',1798199588227,'answer','{"round":1,"deal":0,"values":{"tricks.2":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(9,8,'ghhgp74kpgyafp',1798199588241,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(10,0,'start',1798199588337,'start','{"players":[1,2,3,5],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(10,1,'g214bwfmak1xck',1798199588358,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(10,2,'gst6s74t7mgbe2',1798199588378,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(10,3,'gct2zhd5p3w845',1798199588398,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(10,4,'gfg1kdjgr38511',1798199588418,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(10,5,'g0yyqm85bhxr2g',1798199588439,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(10,6,'gedyn4n4zs6pk3',1798199588459,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(10,7,'gpsabmsbt4m59h',1798199588479,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(10,8,'gzbfqmqh12y1hd',1798199588504,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(11,0,'start',1798199588685,'start','{"players":[1,2,3,5],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"score.0":"3.1","score.1":"-4","score.2":"2.2","score.3":"3"},"adjustments":{},"dealer":null,"copied":true},{"answers":{"score.0":"2","score.1":"3.2","score.2":"-4","score.3":"4.1"},"adjustments":{},"dealer":null,"copied":true},{"answers":{"score.0":"4.1","score.1":"2","score.2":"3.1","score.3":"1.1"},"adjustments":{},"dealer":null,"copied":true},{"answers":{"score.0":"1","score.1":"4","score.2":"4.1","score.3":"3"},"adjustments":{},"dealer":null,"copied":true},{"answers":{"score.0":"-5","score.1":"3.1","score.2":"2","score.3":"2.1"},"adjustments":{},"dealer":null,"copied":true}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(12,0,'start',1798199589052,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"2","call.2":"6","tricks.0":"5","tricks.1":"5","tricks.2":"7"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(13,0,'start',1798199589052,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"3","call.2":"6","tricks.0":"5","tricks.1":"6","tricks.2":"6"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(14,0,'start',1798199589052,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"4","call.2":"6","tricks.0":"5","tricks.1":"4","tricks.2":"8"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(15,0,'start',1798199589052,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"5","call.2":"6","tricks.0":"5","tricks.1":"5","tricks.2":"7"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(16,0,'start',1798199589052,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"6","call.2":"6","tricks.0":"5","tricks.1":"6","tricks.2":"6"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(17,0,'start',1798199589053,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"7","call.2":"6","tricks.0":"5","tricks.1":"4","tricks.2":"8"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(18,0,'start',1798199589053,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"8","call.2":"6","tricks.0":"5","tricks.1":"5","tricks.2":"7"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(19,0,'start',1798199589053,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"1","call.2":"6","tricks.0":"5","tricks.1":"6","tricks.2":"6"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(20,0,'start',1798199589053,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"2","call.2":"6","tricks.0":"5","tricks.1":"4","tricks.2":"8"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(21,0,'start',1798199589053,'start','{"players":[1,2,8],"rules":"rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[{"answers":{"call.0":"5","call.1":"3","call.2":"6","tricks.0":"5","tricks.1":"5","tricks.2":"7"},"adjustments":{},"dealer":null,"copied":false}],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(22,0,'start',1798199589175,'start','{"players":[1,2,3,5],"rules":"rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=yes stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(22,1,'gab15rzykgjzjc',1798199589191,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(22,2,'g7mjync6fhxqfq',1798199589206,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(22,3,'gy4x14peekbhpd',1798199589224,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(22,4,'gr42aazqd08ccr',1798199589239,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(22,5,'gyjgxwnmxx44ps',1798199589258,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(22,6,'gq866sjt58z1r5',1798199589274,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(22,7,'g3p0krskwc124n',1798199589289,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(22,8,'grjjpjqpfzfjkg',1798199589306,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(23,0,'start',1798199589383,'start','{"players":[1,2,3,5],"rules":"rounds=3 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(23,1,'gy2dtmgcpc3eas',1798199589418,'answer','{"round":1,"deal":0,"values":{"call.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(23,2,'grp08rx61ng4ew',1798199589433,'answer','{"round":1,"deal":0,"values":{"call.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(23,3,'g48dhq70xgxdx4',1798199589451,'answer','{"round":1,"deal":0,"values":{"call.2":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(23,4,'gkzht5qpmdcegp',1798199589465,'answer','{"round":1,"deal":0,"values":{"call.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(23,5,'g46ztqgahgw6n3',1798199589479,'answer','{"round":1,"deal":0,"values":{"tricks.0":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(23,6,'gdp4mqem6xcym0',1798199589493,'answer','{"round":1,"deal":0,"values":{"tricks.1":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(23,7,'gm1qnsvr13m1be',1798199589506,'answer','{"round":1,"deal":0,"values":{"tricks.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(23,8,'g1p2cj0aksh1n5',1798199589521,'answer','{"round":1,"deal":0,"values":{"tricks.3":"2"},"saw":{}}');
INSERT INTO "changes" VALUES(23,9,'g4t11xyn7wc1qe',1798199589535,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(23,10,'gjhqqkesxaw936',1798199589627,'replay','{"round":2,"deal":0}');
INSERT INTO "changes" VALUES(23,11,'gqpca0qr9rcc7y',1798199589650,'answer','{"round":2,"deal":10,"values":{"call.1":"3"},"saw":{}}');
INSERT INTO "changes" VALUES(23,12,'gakezpjk488pxy',1798199589671,'answer','{"round":2,"deal":10,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(24,0,'start',1798199589728,'start','{"players":[9,10,11],"rules":"rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off","rounds":[],"ended":false,"min_rounds":0}');
INSERT INTO "changes" VALUES(24,1,'ghdnhxyrkp9acm',1798199589747,'answer','{"round":1,"deal":0,"values":{"call.0":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(24,2,'gyr7yvnsbfbr5b',1798199589761,'answer','{"round":1,"deal":0,"values":{"call.1":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(24,3,'ga20bxznrk3qkf',1798199589776,'answer','{"round":1,"deal":0,"values":{"call.2":"4"},"saw":{}}');
INSERT INTO "changes" VALUES(24,4,'gqs8h7anxz9nnw',1798199589791,'answer','{"round":1,"deal":0,"values":{"tricks.0":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(24,5,'gsxaecdt0dhc0s',1798199589805,'answer','{"round":1,"deal":0,"values":{"tricks.1":"5"},"saw":{}}');
INSERT INTO "changes" VALUES(24,6,'gn3pes28sc0dwe',1798199589820,'answer','{"round":1,"deal":0,"values":{"tricks.2":"6"},"saw":{}}');
INSERT INTO "changes" VALUES(24,7,'gnmnygymnndqqv',1798199594724,'answer','{"round":2,"deal":0,"values":{"call.1":"3"},"saw":{}}');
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
INSERT INTO "games" VALUES(1,1,'gmrdw68y3f3w0d','','callbreak','2025-10-20','=1+1, "Tihar" <b>&amp; तिहार','''007; at the lake দ্বিতীয় লাইন 🃏',NULL,0,1798199584500,1798199585550,1798199589107,'rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=shortfall bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',3,0,1);
INSERT INTO "games" VALUES(2,1,'ga8c3a2w02g4ws','','callbreak','2025-11-06','Low calls','',1,0,1798199585733,1798199586039,1798199589107,'rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=9 low_total=award trump=drawn must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',2,0,1);
INSERT INTO "games" VALUES(3,1,'gg155jvnkcz1sc','','callbreak','2025-11-13','Over sooner','',2,0,1798199586116,1798199586525,1798199589107,'rounds=5 target=7 min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(4,1,'g0x9b5j4tfmes2','','judgement','2025-11-20','Three hands','',3,0,1798199586611,1798199586944,1798199589107,'max_cards=10 hands=3,2,1 trump=drawn hook=yes made=ten-plus-call miss=minus-error direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',3,0,0);
INSERT INTO "games" VALUES(5,1,'gbg166rnsxextf','','spades','2025-11-27','Blind nil','',4,0,1798199587009,1798199587282,1798199589107,'target=150 lose_at=off nil=100 bag_limit=10 failed_nil=bags direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',2,0,0);
INSERT INTO "games" VALUES(6,1,'gygxad11xexek8','','hearts','2025-12-04','Shot the moon','',5,0,1798199587345,1798199587633,1798199589107,'target=100 moon=add jack=yes direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off',0,'ended',2,0,0);
INSERT INTO "games" VALUES(7,1,'g2tr8d0zqftw5z','','mendicot','2025-12-11','Whitewash','',6,0,1798199587707,1798199587846,1798199589107,'target=4 mendicot=2 whitewash=3 direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',3,0,0);
INSERT INTO "games" VALUES(8,1,'g1evnvqd79gc25','','callbreak','2026-01-08','Tied for money','',7,0,1798199587943,1798199588059,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=5 double_below_zero=yes double_at=4',0,'finished',1,0,1);
INSERT INTO "games" VALUES(9,1,'gm927byf4d7tpf','','callbreak','2026-01-09','After midnight','',8,0,1798199588103,1798199588241,1798199589175,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=5 double_below_zero=yes double_at=4',0,'finished',1,0,1);
INSERT INTO "games" VALUES(10,1,'gfjs8tb67ynsbk','','callbreak','2026-01-15','False start','',9,1,1798199588337,1798199588504,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(11,1,'gqbd4g3cq819pf','','callbreak','2019-10-27','From paper','',NULL,0,0,0,1798199589107,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',5,0,1);
INSERT INTO "games" VALUES(12,1,'gq3m59c5n3xdfn','','callbreak','2020-03-01','Picnic 1','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(13,1,'gh0614rcs8xnam','','callbreak','2020-03-02','Picnic 2','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(14,1,'gp4fpxx9s4n9c1','','callbreak','2020-03-03','Picnic 3','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(15,1,'g9wtatt4tgca2s','','callbreak','2020-03-04','Picnic 4','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(16,1,'gyyagwhm0wp309','','callbreak','2020-03-05','Picnic 5','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(17,1,'gad9pt5j68hxbw','','callbreak','2020-03-06','Picnic 6','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(18,1,'g564yjmsmxcx5m','','callbreak','2020-03-07','Picnic 7','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(19,1,'gxqz4q6xm4zcrm','','callbreak','2020-03-08','Picnic 8','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(20,1,'gjnbc6cq9x57dn','','callbreak','2020-03-09','Picnic 9','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(21,1,'ggtvdjg68mpyea','','callbreak','2020-03-10','Picnic 10','',NULL,0,0,0,1798199589107,'rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',0,'finished',1,0,1);
INSERT INTO "games" VALUES(22,1,'gjt1n2txeabavm','','callbreak','2026-01-22','No peeking','',9,0,1798199589175,1798199589306,1798199589383,'rounds=5 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=yes stake=0 double_below_zero=no double_at=off',1,'playing',1,1,1);
INSERT INTO "games" VALUES(23,1,'gr88rv777ekfz6','','callbreak','2026-01-29','Still going','',22,0,1798199589383,1798199589671,1798199589671,'rounds=3 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,1);
INSERT INTO "games" VALUES(24,2,'g17dwbc5cqvwbx','','callbreak','2026-02-05','Lunch break','',NULL,0,1798199589728,1798199594724,1798199594724,'rounds=2 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=0 double_below_zero=no double_at=off',1,'playing',1,0,1);
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    identity TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (book_id, kind, identity)
) STRICT;
INSERT INTO "house_rules" VALUES(1,1,'callbreak','Diwali stakes','diwali stakes','rounds=1 target=off min_call=1 max_call=8 overtrick=0.1 miss=call bust=never big_call=normal min_total=off low_total=redeal trump=spades must_beat=yes redeal=yes direction=anticlockwise tie=share hide_totals=no stake=5 double_below_zero=yes double_at=4');
INSERT INTO "house_rules" VALUES(2,1,'hearts','छोटो Hearts','छोटो hearts','target=63 moon=subtract jack=no direction=clockwise tie=play_on hide_totals=no stake=0 double_below_zero=no double_at=off');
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
INSERT INTO "players" VALUES(3,1,'Meena','meena',NULL,0,0);
INSERT INTO "players" VALUES(4,1,'Gopal','gopal',NULL,0,0);
INSERT INTO "players" VALUES(5,1,'Kabir','kabir',NULL,0,0);
INSERT INTO "players" VALUES(6,1,'Ahsa',NULL,1,0,0);
INSERT INTO "players" VALUES(7,1,'सीता','सीता',NULL,0,0);
INSERT INTO "players" VALUES(8,1,'Nisha','nisha',NULL,1,0);
INSERT INTO "players" VALUES(9,2,'Tara','tara',NULL,0,0);
INSERT INTO "players" VALUES(10,2,'Bikash','bikash',NULL,0,0);
INSERT INTO "players" VALUES(11,2,'Asha','asha',NULL,0,0);
CREATE TABLE results (  -- a copy of what the log gives
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    total INTEGER NOT NULL,
    place INTEGER NOT NULL,
    calls TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,2,11,4,'5/4/0 3/4/1 3/2/0');
INSERT INTO "results" VALUES(1,1,1,76,2,'3/3/1 2/2/1 4/5/1');
INSERT INTO "results" VALUES(1,2,3,92,1,'2/4/1 4/4/1 3/3/1');
INSERT INTO "results" VALUES(1,3,5,71,3,'2/2/1 3/3/1 2/3/1');
INSERT INTO "results" VALUES(2,0,1,52,1,'3/5/1');
INSERT INTO "results" VALUES(2,1,2,-10,4,'4/3/0');
INSERT INTO "results" VALUES(2,2,3,30,3,'2/2/1');
INSERT INTO "results" VALUES(2,3,5,50,2,'3/3/1');
INSERT INTO "results" VALUES(3,0,1,20,2,'2/2/1');
INSERT INTO "results" VALUES(3,1,2,70,1,'7/7/1');
INSERT INTO "results" VALUES(3,2,3,20,2,'2/2/1');
INSERT INTO "results" VALUES(3,3,5,11,4,'1/2/1');
INSERT INTO "results" VALUES(4,0,1,200,1,'1/1/1 0/1/0 0/0/1');
INSERT INTO "results" VALUES(4,1,2,200,1,'1/2/0 1/1/1 0/0/1');
INSERT INTO "results" VALUES(4,2,7,190,3,'0/0/1 0/0/1 0/1/0');
INSERT INTO "results" VALUES(5,0,1,1460,2,'3/4/1 4/4/1');
INSERT INTO "results" VALUES(5,1,2,1510,1,'0/1/0 3/3/1');
INSERT INTO "results" VALUES(5,2,3,1460,2,'4/8/1 3/4/1');
INSERT INTO "results" VALUES(5,3,5,1510,1,'0/0/1 2/2/1');
INSERT INTO "results" VALUES(6,0,1,190,2,'');
INSERT INTO "results" VALUES(6,1,2,330,5,'');
INSERT INTO "results" VALUES(6,2,3,60,1,'');
INSERT INTO "results" VALUES(6,3,5,260,3,'');
INSERT INTO "results" VALUES(6,4,8,260,3,'');
INSERT INTO "results" VALUES(7,0,1,40,1,'');
INSERT INTO "results" VALUES(7,1,2,10,2,'');
INSERT INTO "results" VALUES(7,2,3,40,1,'');
INSERT INTO "results" VALUES(7,3,5,10,2,'');
INSERT INTO "results" VALUES(8,0,1,40,1,'4/4/1');
INSERT INTO "results" VALUES(8,1,2,40,1,'4/4/1');
INSERT INTO "results" VALUES(8,2,3,-30,4,'3/2/0');
INSERT INTO "results" VALUES(8,3,5,21,3,'2/3/1');
INSERT INTO "results" VALUES(9,0,1,20,3,'2/2/1');
INSERT INTO "results" VALUES(9,1,2,31,2,'3/4/1');
INSERT INTO "results" VALUES(9,2,3,32,1,'3/5/1');
INSERT INTO "results" VALUES(9,3,5,-30,4,'3/2/0');
INSERT INTO "results" VALUES(10,0,1,30,1,'3/3/1');
INSERT INTO "results" VALUES(10,1,2,-50,4,'5/4/0');
INSERT INTO "results" VALUES(10,2,3,22,2,'2/4/1');
INSERT INTO "results" VALUES(10,3,5,20,3,'2/2/1');
INSERT INTO "results" VALUES(11,0,1,52,4,'');
INSERT INTO "results" VALUES(11,1,2,83,2,'');
INSERT INTO "results" VALUES(11,2,3,74,3,'');
INSERT INTO "results" VALUES(11,3,5,133,1,'');
INSERT INTO "results" VALUES(12,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(12,1,2,23,3,'2/5/1');
INSERT INTO "results" VALUES(12,2,8,61,1,'6/7/1');
INSERT INTO "results" VALUES(13,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(13,1,2,33,3,'3/6/1');
INSERT INTO "results" VALUES(13,2,8,60,1,'6/6/1');
INSERT INTO "results" VALUES(14,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(14,1,2,40,3,'4/4/1');
INSERT INTO "results" VALUES(14,2,8,62,1,'6/8/1');
INSERT INTO "results" VALUES(15,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(15,1,2,50,2,'5/5/1');
INSERT INTO "results" VALUES(15,2,8,61,1,'6/7/1');
INSERT INTO "results" VALUES(16,0,1,50,3,'5/5/1');
INSERT INTO "results" VALUES(16,1,2,60,1,'6/6/1');
INSERT INTO "results" VALUES(16,2,8,60,1,'6/6/1');
INSERT INTO "results" VALUES(17,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(17,1,2,-70,3,'7/4/0');
INSERT INTO "results" VALUES(17,2,8,62,1,'6/8/1');
INSERT INTO "results" VALUES(18,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(18,1,2,-80,3,'8/5/0');
INSERT INTO "results" VALUES(18,2,8,61,1,'6/7/1');
INSERT INTO "results" VALUES(19,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(19,1,2,15,3,'1/6/1');
INSERT INTO "results" VALUES(19,2,8,60,1,'6/6/1');
INSERT INTO "results" VALUES(20,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(20,1,2,22,3,'2/4/1');
INSERT INTO "results" VALUES(20,2,8,62,1,'6/8/1');
INSERT INTO "results" VALUES(21,0,1,50,2,'5/5/1');
INSERT INTO "results" VALUES(21,1,2,32,3,'3/5/1');
INSERT INTO "results" VALUES(21,2,8,61,1,'6/7/1');
INSERT INTO "results" VALUES(22,0,1,30,1,'3/3/1');
INSERT INTO "results" VALUES(22,1,2,-50,4,'5/4/0');
INSERT INTO "results" VALUES(22,2,3,22,2,'2/4/1');
INSERT INTO "results" VALUES(22,3,5,20,3,'2/2/1');
INSERT INTO "results" VALUES(23,0,1,30,1,'3/3/1');
INSERT INTO "results" VALUES(23,1,2,-50,4,'5/4/0');
INSERT INTO "results" VALUES(23,2,3,22,2,'2/4/1');
INSERT INTO "results" VALUES(23,3,5,20,3,'2/2/1');
INSERT INTO "results" VALUES(24,0,9,51,1,'5/6/1');
INSERT INTO "results" VALUES(24,1,10,-60,3,'6/5/0');
INSERT INTO "results" VALUES(24,2,11,42,2,'4/6/1');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "secrets" VALUES('cookies','1bcccea696762e6116c6e9c92d99bf358c2e0718822ce47ca8c74107e66cb0e4');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX games_history ON games (book_id, batch, deleted, playing, date);
CREATE INDEX games_latest ON games (book_id, batch, deleted, played_at);
CREATE INDEX games_following ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX results_by_player ON results (player_id)
;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('books',2);
INSERT INTO "sqlite_sequence" VALUES('players',11);
INSERT INTO "sqlite_sequence" VALUES('games',24);
INSERT INTO "sqlite_sequence" VALUES('house_rules',2);
COMMIT;
