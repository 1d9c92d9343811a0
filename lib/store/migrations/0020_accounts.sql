-- Only accounts that more is known of than a name in some rows: see `Account`.
CREATE TABLE accounts (
    ledger_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (ledger_id, name)
);

CREATE TABLE stated_balances (
    ledger_id INTEGER NOT NULL,
    account TEXT NOT NULL,
    date TEXT NOT NULL,
    last_row INTEGER NOT NULL,
    import_id INTEGER,
    state TEXT NOT NULL,
    PRIMARY KEY (ledger_id, account, date, last_row)
);
