-- Each `state` is a value of lib/memory/ as JSON. Rows are listed in the order of their rowid.

CREATE TABLE memories (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    uses INTEGER NOT NULL DEFAULT 0,
    last_used_at REAL,
    UNIQUE (ledger_id, id)
);

CREATE TABLE assets (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);

CREATE TABLE asset_contents (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (ledger_id, id)
);

CREATE TABLE conversations (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);

CREATE TABLE highlights (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);

-- The chats whose answers recall no highlights.
CREATE TABLE recall_off (ledger_id INTEGER PRIMARY KEY);

-- How often each category was asked about.
CREATE TABLE interests (
    ledger_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, category)
);

-- How often a merchant's entry was moved to each category.
CREATE TABLE corrections (
    ledger_id INTEGER NOT NULL,
    merchant TEXT NOT NULL,
    category TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, merchant, category)
);
