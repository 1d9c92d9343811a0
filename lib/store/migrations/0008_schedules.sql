-- Entries that log themselves, and digests. `state` is a Schedule as JSON.
CREATE TABLE schedules (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    due TEXT NOT NULL, -- on the chat's own clock
    -- An entry's next row, as in `transactions`, so that one filter serves both. NULL in a digest.
    date TEXT,
    kind TEXT,
    value INTEGER,
    value_currency TEXT,
    merchant TEXT,
    category TEXT,
    tags TEXT,
    account TEXT,
    payer TEXT,
    words TEXT,
    PRIMARY KEY (ledger_id, id)
);
CREATE INDEX schedules_by_due ON schedules (due);

-- The name that each member of a group has in its ledger.
CREATE TABLE payers (
    ledger_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (ledger_id, user_id)
);

-- The groups that an allowed user has brought the bot into.
CREATE TABLE households (chat_id INTEGER PRIMARY KEY, brought_by INTEGER NOT NULL);
