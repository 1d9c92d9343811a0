-- Rows that may be the same money, and what the user said of them: see `NotedPair`.
CREATE TABLE pairs (
    ledger_id INTEGER NOT NULL,
    entry_id INTEGER NOT NULL,
    row_id INTEGER NOT NULL,
    line INTEGER NOT NULL,
    link TEXT NOT NULL,
    grade INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (ledger_id, entry_id, row_id)
);
CREATE INDEX pairs_by_grade ON pairs (ledger_id, grade);

-- A row as JSON, before and after a bank's later file corrected it. NULL after: it was taken back.
CREATE TABLE corrected_rows (
    ledger_id INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    row_id INTEGER NOT NULL,
    old TEXT NOT NULL,
    new TEXT,
    PRIMARY KEY (ledger_id, import_id, row_id)
);
