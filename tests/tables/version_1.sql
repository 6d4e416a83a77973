-- A game of Push Over after one throw. Its players' tokens are 'anna' and 'bruno'.
BEGIN TRANSACTION;
CREATE TABLE games (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, opening TEXT NOT NULL, word_list TEXT
);
INSERT INTO "games" VALUES('ftmYGFRQl7Yeq_HB','{"format": 1, "note": "This game is unfinished. Its record''s seed foretells any throw or draw still to come.", "game": "push-over", "rules_version": 1, "variant": "standard", "players": 2, "options": {"push_offs": [6, 12], "spare_carriers": true, "pushed_collect": false, "max_turns": 500}, "seed": 7, "seats": ["human", "human"], "moves": []}',NULL);
CREATE TABLE moves (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, name TEXT NOT NULL, timed_out INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('ftmYGFRQl7Yeq_HB',0,'throw',0);
INSERT INTO "moves" VALUES('ftmYGFRQl7Yeq_HB',1,'die 3',0);
CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, notes TEXT NOT NULL, expires REAL NOT NULL);
INSERT INTO "tables" VALUES('ftmYGFRQl7Yeq_HB','BBBBBB','{"seating": {"host": "55579b557896d0ce1764c47fed644f9b35f58bad620674af23f356d80ed0c503", "seats": [{"bot": "normal", "is_free": false, "person": "55579b557896d0ce1764c47fed644f9b35f58bad620674af23f356d80ed0c503", "name": "Anna", "known_to": ["55579b557896d0ce1764c47fed644f9b35f58bad620674af23f356d80ed0c503"]}, {"bot": "normal", "is_free": false, "person": "ccc68482d9e0eee0789e64c7674421076738f8836857ea89bcd0afb832bf3fc3", "name": "Bruno", "known_to": ["ccc68482d9e0eee0789e64c7674421076738f8836857ea89bcd0afb832bf3fc3"]}], "started": true}, "pace": 1, "hints": false, "paused_by": null, "fixed": 0, "sealed": [], "callers": [], "hourglass": null, "undo": [], "revision": 2, "rematch": ""}',99999999999.0);
CREATE TABLE word_lists (fingerprint TEXT PRIMARY KEY, words TEXT NOT NULL);
COMMIT;
PRAGMA user_version = 1;
