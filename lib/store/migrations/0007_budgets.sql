CREATE TABLE budgets (
    ledger_id INTEGER NOT NULL,
    categories TEXT NOT NULL, -- joined by commas; empty for all spending
    budget TEXT NOT NULL, -- JSON
    PRIMARY KEY (ledger_id, categories)
);

-- The highest mark that each budget was said to have crossed, in the latest period that had one.
CREATE TABLE budget_marks (
    ledger_id INTEGER NOT NULL,
    categories TEXT NOT NULL,
    first_day TEXT NOT NULL,
    percent INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, categories)
);
