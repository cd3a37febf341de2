PRAGMA application_id = 1415736387;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        options TEXT NOT NULL,
        begun_at TEXT NOT NULL,
        status TEXT NOT NULL,
        outcome TEXT,
        result TEXT,
        seconds REAL,
        reason TEXT
    );
INSERT INTO "games" VALUES(1,'doodads',1,'{"level":"dealer","players":["yellow","red","green"],"solitary_cards":"together","score_types":"held","copies":13,"thing_fx":{"coupon":{"effect":"discount","amount":2},"green-fingers":{"effect":"extra-cards","amount":1},"haggler":{"effect":"rebate","amount":2},"pocket-money":{"effect":"income","amount":2},"scrap-heap":{"effect":"consolation","amount":4},"spyglass":{"effect":"extra-dice","amount":3}},"doodad_fx":{"bumper-crop":{"effect":"extra-cards","amount":2},"crystal-ball":{"effect":"extra-dice","amount":6},"golden-ticket":{"effect":"discount","amount":6},"money-tree":{"effect":"income","amount":5},"safety-net":{"effect":"consolation","amount":6},"silver-tongue":{"effect":"rebate","amount":6}}}','2026-12-25T15:31:53+00:00','playing',NULL,NULL,NULL,NULL);
CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'{"deal":{"whirligig":{"parts":["candle","balloon"],"fx":"green-fingers"},"honker":{"parts":["spring","cabbage"],"fx":"coupon"},"snoozer":{"parts":["toddler","sock"],"fx":"haggler"},"zapper":{"parts":["duct-tape","magnet"],"fx":"pocket-money"},"moon-hopper":{"parts":["whirligig","zapper"],"fx":"silver-tongue"},"tea-robot":{"parts":["snoozer","zapper"],"fx":"safety-net"},"cloud-catcher":{"parts":["honker","honker"],"fx":"crystal-ball"},"giggle-engine":{"parts":["whirligig","snoozer"],"fx":"money-tree"}}}');
INSERT INTO "moves" VALUES(1,2,'{"peek":{"player":"yellow","item":"whirligig"}}');
INSERT INTO "moves" VALUES(1,3,'{"peek":{"player":"red","item":"honker"}}');
INSERT INTO "moves" VALUES(1,4,'{"peek":{"player":"green","item":"snoozer"}}');
INSERT INTO "moves" VALUES(1,5,'"next"');
INSERT INTO "moves" VALUES(1,6,'{"harvest":{"player":"yellow","cards":3}}');
INSERT INTO "moves" VALUES(1,7,'{"draw":["cabbage","toddler","balloon"]}');
INSERT INTO "moves" VALUES(1,8,'{"harvest":{"player":"red","cards":3}}');
INSERT INTO "moves" VALUES(1,9,'{"draw":["toddler","duct-tape","sock"]}');
INSERT INTO "moves" VALUES(1,10,'{"harvest":{"player":"green","cards":3}}');
INSERT INTO "moves" VALUES(1,11,'{"draw":["spring","cabbage","magnet"]}');
INSERT INTO "moves" VALUES(1,12,'"next"');
INSERT INTO "moves" VALUES(1,13,'{"roll":{"dice":[4,3]}}');
INSERT INTO "moves" VALUES(1,14,'{"market":["toddler","toddler","candle","spring","sock","sock","spring"]}');
INSERT INTO "moves" VALUES(1,15,'{"bid":{"player":"yellow","dollars":0}}');
INSERT INTO "moves" VALUES(1,16,'{"bid":{"player":"red","dollars":1}}');
CREATE TABLE notes (
        key TEXT NOT NULL PRIMARY KEY,
        value TEXT NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "notes" VALUES('play/doodads','{"id":1,"seconds":13.0,"jottings":{}}');
INSERT INTO "notes" VALUES('settings/choices','{}');
INSERT INTO "notes" VALUES('settings/last-good','{"table":{"language":"en","sound":true,"volume":70,"rotation":0,"pins":{"buttons":{"star":5,"heart":6,"leaf":16,"cloud":17,"moon":22,"menu":27},"leds":{"star":13,"heart":18,"leaf":19,"cloud":20,"moon":21,"menu":26},"buzzer":12,"big_button":23},"reader":{"kind":"pn532","port":null,"reset_pin":25,"irq_pin":4},"digits":{"enabled":false,"bus":1,"address":"0x70","brightness":12},"web":{"enabled":true,"host":"127.0.0.1","port":0,"metrics":false}},"kiosk":{"attract_after":180.0,"dim_after":1200.0,"hidden_games":[],"reset_pin":null},"dodo":{"stage_seconds":[30.0,45.0,45.0,45.0,45.0,45.0,45.0],"spaces":[1,2,2,3,3,4,4],"skull_spaces":[0,1,1,1,1,2,2]},"doudou":{"doudous":{"teddy":{"name":null,"picture":"teddy","photo":null},"lion":{"name":null,"picture":"lion","photo":null},"frog":{"name":null,"picture":"frog","photo":null},"rabbit":{"name":null,"picture":"rabbit","photo":null},"elephant":{"name":null,"picture":"elephant","photo":null}},"hideaways":{"bed":{"name":null,"picture":"bed","photo":null},"toy-box":{"name":null,"picture":"toy-box","photo":null},"cubes":{"name":null,"picture":"cubes","photo":null},"curtain":{"name":null,"picture":"curtain","photo":null},"wardrobe":{"name":null,"picture":"wardrobe","photo":null}}},"doodads":{"trade_seconds":30.0,"solitary_cards":"together","score_types":"held","ingredients":{"cabbage":{"name":null},"duct-tape":{"name":null},"toddler":{"name":null},"spring":{"name":null},"magnet":{"name":null},"sock":{"name":null},"candle":{"name":null},"balloon":{"name":null}},"dealer":{"copies":[12,13,14,15],"things":{"whirligig":{"name":null},"honker":{"name":null},"snoozer":{"name":null},"zapper":{"name":null}},"doodads":{"moon-hopper":{"name":null},"tea-robot":{"name":null},"cloud-catcher":{"name":null},"giggle-engine":{"name":null}},"thing_fx":{"pocket-money":{"name":null,"effect":"income","amount":2},"coupon":{"name":null,"effect":"discount","amount":2},"green-fingers":{"name":null,"effect":"extra-cards","amount":1},"haggler":{"name":null,"effect":"rebate","amount":2},"spyglass":{"name":null,"effect":"extra-dice","amount":3},"scrap-heap":{"name":null,"effect":"consolation","amount":4}},"doodad_fx":{"money-tree":{"name":null,"effect":"income","amount":5},"golden-ticket":{"name":null,"effect":"discount","amount":6},"bumper-crop":{"name":null,"effect":"extra-cards","amount":2},"silver-tongue":{"name":null,"effect":"rebate","amount":6},"crystal-ball":{"name":null,"effect":"extra-dice","amount":6},"safety-net":{"name":null,"effect":"consolation","amount":6}}}}}');
CREATE TABLE pruned_games (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        outcome TEXT NOT NULL,
        count INTEGER NOT NULL,
        seconds REAL NOT NULL,
        PRIMARY KEY (game, day, outcome)
    ) WITHOUT ROWID;
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO "revision" VALUES(12);
CREATE TABLE tags (
        uid TEXT NOT NULL PRIMARY KEY,
        box TEXT NOT NULL,
        tile TEXT NOT NULL
    ) WITHOUT ROWID;
CREATE UNIQUE INDEX unfinished_games ON games (game) WHERE status = 'playing';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
