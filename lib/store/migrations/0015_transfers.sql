-- A transfer's two ends: see `Transaction`.
ALTER TABLE transactions ADD COLUMN other_account TEXT NOT NULL DEFAULT '';
ALTER TABLE transactions ADD COLUMN inward INTEGER;
ALTER TABLE transactions ADD COLUMN mirrors INTEGER;

-- Every total leaves mirrors out, and must do so without visiting the table.
DROP INDEX transactions_by_date;
CREATE INDEX transactions_by_date ON transactions (
    ledger_id, date, id, kind, category, merchant, value, value_currency, currency, import_id,
    mirrors
);
CREATE INDEX transactions_by_mirrored ON transactions (ledger_id, mirrors) WHERE mirrors IS NOT NULL;
