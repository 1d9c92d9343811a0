-- Where a row came from: see `Transaction`.
ALTER TABLE transactions ADD COLUMN identity TEXT NOT NULL DEFAULT '';
ALTER TABLE transactions ADD COLUMN line INTEGER;
ALTER TABLE transactions ADD COLUMN could_be TEXT;
ALTER TABLE transactions ADD COLUMN dated_at TEXT;

-- Of its file's content. Empty for an import that did not record what it shared with earlier ones.
ALTER TABLE imports ADD COLUMN digest TEXT NOT NULL DEFAULT '';

-- Whether the lines have ids, and their amounts are in thousandths and not in minor units.
ALTER TABLE statement_lines ADD COLUMN traced INTEGER NOT NULL DEFAULT 0;

-- The lines that an import's file had, but whose rows belong to another import.
CREATE TABLE shared_lines (
    ledger_id INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    line INTEGER NOT NULL,
    handed_over INTEGER NOT NULL DEFAULT 0, -- the rows were this import's until it was undone
    PRIMARY KEY (import_id, line)
);
CREATE INDEX shared_lines_by_line ON shared_lines (ledger_id, line);

-- A typed entry as JSON, before and after a statement's row was merged into it.
CREATE TABLE merges (
    ledger_id INTEGER NOT NULL,
    row_id INTEGER NOT NULL,
    typed TEXT NOT NULL,
    merged TEXT NOT NULL,
    PRIMARY KEY (ledger_id, row_id)
);

INSERT OR REPLACE INTO merges
SELECT ledger_id, row_id, typed, merged FROM (
    SELECT ledger_id, turn, json_extract(state, '$.id') AS row_id,
        max(CASE WHEN side = 'before' AND json_extract(state, '$.matched_by') IS NULL THEN state END) AS typed,
        max(CASE WHEN side = 'after' AND json_extract(state, '$.matched_by') IS NOT NULL THEN state END) AS merged
    FROM journal_records WHERE type = 'entries' GROUP BY ledger_id, turn, row_id
) WHERE typed IS NOT NULL AND merged IS NOT NULL ORDER BY turn;
