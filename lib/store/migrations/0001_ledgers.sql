-- Never holds a row: an insert aborts its batch. See `require`.
CREATE TABLE guard (met INTEGER CONSTRAINT guard_conflict CHECK (met = 1));

CREATE TABLE cache (
    key TEXT PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    value TEXT NOT NULL,
    expires_at REAL NOT NULL, -- in message time
    sweep_at REAL NOT NULL -- in wall-clock time
);
CREATE INDEX cache_by_sweep ON cache (sweep_at);

CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    vocabulary_version INTEGER NOT NULL,
    settings TEXT NOT NULL
);

CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    visible INTEGER NOT NULL,
    sweep_at REAL NOT NULL -- when its rows go, if it is not visible
);

CREATE TABLE transactions (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    date TEXT NOT NULL,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL, -- in minor units
    currency TEXT NOT NULL,
    value INTEGER NOT NULL, -- what it counts as in totals: the amount, unless converted
    value_currency TEXT NOT NULL,
    merchant TEXT NOT NULL,
    category TEXT NOT NULL,
    note TEXT NOT NULL,
    tags TEXT NOT NULL,
    account TEXT NOT NULL,
    payer TEXT NOT NULL,
    original TEXT NOT NULL,
    message_id INTEGER,
    words TEXT NOT NULL, -- merchant and note, folded, between spaces
    import_id INTEGER, -- the import that added it
    matched_by INTEGER, -- the import whose statement also has this typed row
    stated INTEGER, -- what the user or the bank said that it came to in another currency
    stated_currency TEXT
);
CREATE INDEX transactions_by_date ON transactions (ledger_id, date);
CREATE INDEX transactions_by_id ON transactions (ledger_id, id);
CREATE INDEX transactions_by_message ON transactions (ledger_id, message_id) WHERE message_id IS NOT NULL;

CREATE TABLE journal (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    sender_id INTEGER NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (ledger_id, turn)
);

-- What a reply's buttons, and a reply to it, need.
CREATE TABLE replies (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    token TEXT NOT NULL,
    message_id INTEGER,
    state TEXT NOT NULL,
    PRIMARY KEY (ledger_id, turn)
);
CREATE UNIQUE INDEX replies_by_token ON replies (token);

-- The chat's own words: its categories, and its names for things.
CREATE TABLE aliases (
    ledger_id INTEGER NOT NULL,
    phrase TEXT NOT NULL,
    term TEXT NOT NULL,
    PRIMARY KEY (ledger_id, phrase)
);
