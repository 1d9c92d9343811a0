-- Holds all that a sum by date, category or merchant reads, so that it never visits the table.
DROP INDEX transactions_by_date;
CREATE INDEX transactions_by_date ON transactions (
    ledger_id, date, id, kind, category, merchant, value, value_currency, currency, import_id
);
