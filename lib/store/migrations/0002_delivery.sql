-- The inbox and the outbox are queues of one shape. A row is deleted when its work is done.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    queued_at REAL NOT NULL,
    ready_at REAL NOT NULL DEFAULT 0, -- the end of its lease, or of its wait for another try
    claim TEXT,
    tries INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX inbox_by_chat ON inbox (chat_id, id);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    queued_at REAL NOT NULL,
    ready_at REAL NOT NULL DEFAULT 0,
    claim TEXT,
    tries INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    file BLOB
);
CREATE INDEX outbox_by_chat ON outbox (chat_id, id);

-- All that outlives an update: enough to know it if it is delivered again.
CREATE TABLE seen_updates (
    id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    seen_at REAL NOT NULL
);

CREATE TABLE parked_updates (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    parked_at REAL NOT NULL
);

CREATE TABLE members (
    user_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    is_owner INTEGER NOT NULL
);

CREATE TABLE invitations (
    secret_hash TEXT PRIMARY KEY,
    makes_owner INTEGER NOT NULL,
    expires_at REAL NOT NULL
);
