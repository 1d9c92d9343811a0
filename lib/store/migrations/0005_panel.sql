-- Where this database's panel is served: one row, or none if it is switched off.
CREATE TABLE panel_address (url TEXT NOT NULL, is_public INTEGER NOT NULL);

CREATE TABLE panel_tokens (
    token_hash TEXT PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    user_name TEXT NOT NULL,
    expires_at REAL NOT NULL -- in wall-clock time
);
