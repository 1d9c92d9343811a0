-- How often a chat has called the model on the latest day that it did.
CREATE TABLE model_calls (
    ledger_id INTEGER PRIMARY KEY,
    day TEXT NOT NULL, -- in UTC
    calls INTEGER NOT NULL
);
