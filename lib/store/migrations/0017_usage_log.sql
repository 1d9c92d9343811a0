-- The usages that each recent version of a ledger's vocabulary changed, as JSON.
-- A version that is missing here can only be reached by reading every row.
CREATE TABLE usage_log (
    ledger_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    usages TEXT NOT NULL,
    PRIMARY KEY (ledger_id, version)
);
