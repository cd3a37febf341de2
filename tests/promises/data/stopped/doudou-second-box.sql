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
INSERT INTO "games" VALUES(1,'doudou',1,'{}','2026-12-25T15:31:59+00:00','playing',NULL,NULL,NULL,NULL);
CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'{"hide":"lion/cubes"}');
CREATE TABLE notes (
        key TEXT NOT NULL PRIMARY KEY,
        value TEXT NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "notes" VALUES('play/doudou','{"id":1,"seconds":0.0,"jottings":{"box":"2","detectives":1,"on_screen":false}}');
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
INSERT INTO "revision" VALUES(4);
CREATE TABLE tags (
        uid TEXT NOT NULL PRIMARY KEY,
        box TEXT NOT NULL,
        tile TEXT NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tags" VALUES('04510000000001','1','teddy/bed');
INSERT INTO "tags" VALUES('04510000000002','1','teddy/toy-box');
INSERT INTO "tags" VALUES('04510000000003','1','teddy/cubes');
INSERT INTO "tags" VALUES('04510000000004','1','teddy/curtain');
INSERT INTO "tags" VALUES('04510000000005','1','teddy/wardrobe');
INSERT INTO "tags" VALUES('04510000000006','1','lion/bed');
INSERT INTO "tags" VALUES('04510000000007','1','lion/toy-box');
INSERT INTO "tags" VALUES('04510000000008','1','lion/cubes');
INSERT INTO "tags" VALUES('04510000000009','1','lion/curtain');
INSERT INTO "tags" VALUES('0451000000000A','1','lion/wardrobe');
INSERT INTO "tags" VALUES('0451000000000B','1','frog/bed');
INSERT INTO "tags" VALUES('0451000000000C','1','frog/toy-box');
INSERT INTO "tags" VALUES('0451000000000D','1','frog/cubes');
INSERT INTO "tags" VALUES('0451000000000E','1','frog/curtain');
INSERT INTO "tags" VALUES('0451000000000F','1','frog/wardrobe');
INSERT INTO "tags" VALUES('04510000000010','1','rabbit/bed');
INSERT INTO "tags" VALUES('04510000000011','1','rabbit/toy-box');
INSERT INTO "tags" VALUES('04510000000012','1','rabbit/cubes');
INSERT INTO "tags" VALUES('04510000000013','1','rabbit/curtain');
INSERT INTO "tags" VALUES('04510000000014','1','rabbit/wardrobe');
INSERT INTO "tags" VALUES('04510000000015','1','elephant/bed');
INSERT INTO "tags" VALUES('04510000000016','1','elephant/toy-box');
INSERT INTO "tags" VALUES('04510000000017','1','elephant/cubes');
INSERT INTO "tags" VALUES('04510000000018','1','elephant/curtain');
INSERT INTO "tags" VALUES('04510000000019','1','elephant/wardrobe');
INSERT INTO "tags" VALUES('04520000000001','2','teddy/bed');
INSERT INTO "tags" VALUES('04520000000002','2','teddy/toy-box');
INSERT INTO "tags" VALUES('04520000000003','2','teddy/cubes');
INSERT INTO "tags" VALUES('04520000000004','2','teddy/curtain');
INSERT INTO "tags" VALUES('04520000000005','2','teddy/wardrobe');
INSERT INTO "tags" VALUES('04520000000006','2','lion/bed');
INSERT INTO "tags" VALUES('04520000000007','2','lion/toy-box');
INSERT INTO "tags" VALUES('04520000000008','2','lion/cubes');
INSERT INTO "tags" VALUES('04520000000009','2','lion/curtain');
INSERT INTO "tags" VALUES('0452000000000A','2','lion/wardrobe');
INSERT INTO "tags" VALUES('0452000000000B','2','frog/bed');
INSERT INTO "tags" VALUES('0452000000000C','2','frog/toy-box');
INSERT INTO "tags" VALUES('0452000000000D','2','frog/cubes');
INSERT INTO "tags" VALUES('0452000000000E','2','frog/curtain');
INSERT INTO "tags" VALUES('0452000000000F','2','frog/wardrobe');
INSERT INTO "tags" VALUES('04520000000010','2','rabbit/bed');
INSERT INTO "tags" VALUES('04520000000011','2','rabbit/toy-box');
INSERT INTO "tags" VALUES('04520000000012','2','rabbit/cubes');
INSERT INTO "tags" VALUES('04520000000013','2','rabbit/curtain');
INSERT INTO "tags" VALUES('04520000000014','2','rabbit/wardrobe');
INSERT INTO "tags" VALUES('04520000000015','2','elephant/bed');
INSERT INTO "tags" VALUES('04520000000016','2','elephant/toy-box');
INSERT INTO "tags" VALUES('04520000000017','2','elephant/cubes');
INSERT INTO "tags" VALUES('04520000000018','2','elephant/curtain');
INSERT INTO "tags" VALUES('04520000000019','2','elephant/wardrobe');
CREATE UNIQUE INDEX unfinished_games ON games (game) WHERE status = 'playing';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
