-- Who paid and whose cost it is, as JSON: see `lib.ledger.counting`. NULL unless it is shared.
ALTER TABLE transactions ADD COLUMN shares TEXT;
CREATE INDEX transactions_shared ON transactions (ledger_id, id) WHERE shares IS NOT NULL;
