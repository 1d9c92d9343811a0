-- The answers that reading the file took, as JSON. They hold for later files while it is visible.
ALTER TABLE imports ADD COLUMN answers TEXT NOT NULL DEFAULT '{}';

-- What each import's file said, whatever has become of its rows since.
CREATE TABLE statement_lines (
    ledger_id INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    native INTEGER NOT NULL,
    layout TEXT NOT NULL,
    first_day INTEGER NOT NULL, -- as an ordinal
    last_day INTEGER NOT NULL,
    lines TEXT NOT NULL, -- JSON, a list for each column
    PRIMARY KEY (ledger_id, import_id, part)
);

-- Files that wait for the answer to a question about them.
CREATE TABLE held_files (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    sweep_at REAL NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (ledger_id, id, part)
);

-- The exchange rates that a chat has stated.
CREATE TABLE rates (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    date TEXT NOT NULL,
    currency TEXT NOT NULL,
    home TEXT NOT NULL,
    rate TEXT NOT NULL, -- a fraction: what one unit of `currency` costs in `home`
    PRIMARY KEY (ledger_id, turn)
);
