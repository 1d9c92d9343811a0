-- A chat's standing split, and who is who: see `Arrangements`.
CREATE TABLE sharing (ledger_id INTEGER PRIMARY KEY, state TEXT NOT NULL);

ALTER TABLE payers ADD COLUMN username TEXT NOT NULL DEFAULT '';
