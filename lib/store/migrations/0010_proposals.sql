-- Entries that were heard, or read from a receipt, and wait to be confirmed. An answer deletes its row.
CREATE TABLE proposals (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);
