-- Every read of a ledger's rows asks which of its imports are visible.
CREATE INDEX imports_by_ledger ON imports (ledger_id, visible);
