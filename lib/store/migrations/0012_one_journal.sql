-- The journal holds every kind of record, a row for each, and keeps what was undone for redo.
ALTER TABLE journal RENAME TO old_journal;

CREATE TABLE journal (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL, -- that first made the change
    sender_id INTEGER, -- who last made, undid or redid it; with NULL, only its button reaches it
    undone INTEGER NOT NULL,
    applied_in INTEGER NOT NULL, -- the turn in which they did
    applied_at REAL, -- in message time; NULL if that is not known
    PRIMARY KEY (ledger_id, turn)
);

CREATE TABLE journal_records (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    position INTEGER NOT NULL,
    type TEXT NOT NULL,
    side TEXT NOT NULL, -- before or after
    state TEXT NOT NULL, -- JSON
    PRIMARY KEY (ledger_id, turn, position)
);

ALTER TABLE imports ADD COLUMN name TEXT NOT NULL DEFAULT '';
UPDATE imports SET name = coalesce((
    SELECT json_extract(state, '$.name') FROM assets
    WHERE ledger_id = imports.ledger_id AND json_extract(state, '$.import_id') = imports.id
), '');

-- The rest converts what is stored. Records are gathered here, and numbered at the end.
CREATE TABLE gathered (ledger_id INTEGER, turn INTEGER, type TEXT, side TEXT, state TEXT);

WITH lists (path, type, side) AS (VALUES
    ('$.before', 'entries', 'before'), ('$.after', 'entries', 'after'),
    ('$.aliases_before', 'aliases', 'before'), ('$.aliases_after', 'aliases', 'after'),
    ('$.budgets_before', 'budgets', 'before'), ('$.budgets_after', 'budgets', 'after')
)
INSERT INTO gathered
SELECT ledger_id, turn, lists.type, side, item.value
FROM old_journal, lists, json_each(change, lists.path) AS item
WHERE lists.type <> 'aliases' OR json_extract(item.value, '$.term') IS NOT NULL
ORDER BY item.key;

INSERT INTO gathered
SELECT old_journal.ledger_id, turn, 'imports', 'after', json_object('id', id, 'name', name)
FROM old_journal JOIN imports ON id = json_extract(change, '$.import_id');

INSERT INTO gathered
SELECT ledger_id, turn, 'rates', 'after', json_object('turn', turn, 'rate',
    json_object('day', date, 'currency', currency, 'home', home, 'rate', rate))
FROM old_journal JOIN rates USING (ledger_id, turn);

-- A change that was not journalled had an intent of its own behind its Undo button, and in the
-- context for a typed "undo". It gets an entry if that intent is gone, or a context still has it.
CREATE TABLE latest_changes AS
SELECT ledger_id, json_extract(value, '$.last_reply') AS token, expires_at - 600 AS made_at, CASE
    WHEN key LIKE 'conversation:%:%'
        THEN CAST(substr(key, length('conversation:' || chat_id) + 2) AS INTEGER)
    ELSE coalesce((
        SELECT sender_id FROM old_journal
        WHERE ledger_id = cache.ledger_id AND sender_id >= 0 ORDER BY turn DESC LIMIT 1
    ), chat_id)
END AS sender_id
FROM cache JOIN ledgers ON ledgers.id = ledger_id
WHERE CASE WHEN json_valid(value) THEN json_type(value, '$.undo') END IS NOT NULL;

CREATE TABLE old_buttons AS
SELECT ledger_id, turn, button.key AS position, sender_id, made_at,
    json_extract(button.value, '$.intent') AS intent,
    json_extract(button.value, '$.intent.intent') AS name
FROM replies LEFT JOIN latest_changes USING (ledger_id, token),
    json_each(CASE WHEN json_valid(state) THEN state ELSE '{}' END, '$.buttons') AS button
WHERE json_extract(button.value, '$.label') = 'Undo' AND name <> 'Undo'
    AND (sender_id IS NOT NULL OR name IN ('RestoreMemories', 'RestoreSchedules', 'DetachReceipt'));

INSERT INTO gathered
SELECT ledger_id, turn, 'schedules', 'before', item.value
FROM old_buttons, json_each(intent, '$.schedules') AS item;

INSERT INTO gathered
SELECT ledger_id, turn, type, 'after', schedules.state
FROM gathered JOIN schedules USING (ledger_id)
WHERE type = 'schedules' AND id = json_extract(gathered.state, '$.id');

INSERT INTO gathered
SELECT ledger_id, turn, 'memories', 'before', json_extract(intent, '$.states[' || item.key || ']')
FROM old_buttons, json_each(intent, '$.states') AS item;

-- A restored memory takes the place of its own later form, or of one on the same subject.
WITH every (ledger_id, turn, state) AS (
    SELECT ledger_id, turn, state FROM gathered WHERE type = 'memories'
    UNION ALL SELECT ledger_id, NULL, state FROM memories
), about AS (
    SELECT *, json_extract(state, '$.id') AS id, CASE
        WHEN json_type(state, '$.effect') IS NULL THEN 'note ' || lower(json_extract(state, '$.text'))
        WHEN json_type(state, '$.effect.entry') IS NOT NULL
            THEN 'usual ' || coalesce(json_extract(state, '$.effect.name'), '')
        WHEN json_type(state, '$.effect.currency') IS NOT NULL THEN 'currency'
        WHEN json_type(state, '$.effect.day') IS NOT NULL THEN 'payday'
        ELSE coalesce(
            'filing ' || lower(json_extract(state, '$.effect.subject.name')),
            'naming ' || json_extract(state, '$.effect.phrase'),
            'project ' || json_extract(state, '$.effect.tag'),
            'leaving out ' || json_extract(state, '$.effect.terms')
        )
    END AS subject FROM every
)
INSERT INTO gathered
SELECT DISTINCT ledger_id, old.turn, 'memories', 'after', kept.state
FROM about AS old JOIN about AS kept USING (ledger_id)
WHERE old.turn IS NOT NULL AND kept.turn IS NULL AND (old.id = kept.id OR old.subject = kept.subject);

INSERT INTO gathered
SELECT ledger_id, turn, 'assets', 'after', json_set(state, '$.entry_id', json_extract(intent, '$.row_id'))
FROM old_buttons JOIN assets USING (ledger_id) WHERE id = json_extract(intent, '$.asset_id');

-- Attaching it had added " For …" to its summary.
WITH attached AS (
    SELECT *, replace(' ' || json_extract(state, '$.summary'), ' For ', char(1)) AS marked
    FROM gathered WHERE type = 'assets'
)
INSERT INTO gathered
SELECT ledger_id, turn, type, 'before', json_set(json_remove(state, '$.entry_id'), '$.summary', coalesce(
    trim(replace(rtrim(rtrim(marked, replace(marked, char(1), '')), char(1)), char(1), ' For ')), ''
)) FROM attached;

-- The other intents deleted what the change had made, or turned recall back.
WITH made (type, deleted_by, ledger_id, id, state) AS (
    SELECT 'memories', 'DeleteMemories', ledger_id, id, state FROM memories
    UNION ALL SELECT 'schedules', 'StopSchedules', ledger_id, id, state FROM schedules
    UNION ALL SELECT 'schedules', 'StopDigests', ledger_id,
        json_extract(state, '$.recurrence.rhythm.grain'), state FROM schedules WHERE date IS NULL
    UNION ALL SELECT 'assets', 'DeleteAsset', ledger_id, id, state FROM assets
    UNION ALL SELECT 'highlights', 'DeleteHighlight', ledger_id, id, state FROM highlights
)
INSERT INTO gathered
SELECT ledger_id, turn, type, 'after', state FROM old_buttons JOIN made USING (ledger_id)
WHERE name = deleted_by AND id = coalesce(
    json_extract(intent, '$.id'), json_extract(intent, '$.ids[0]'), json_extract(intent, '$.grain')
);

INSERT INTO gathered
SELECT ledger_id, turn, 'recall', 'before', json_remove(intent, '$.intent')
FROM old_buttons WHERE name = 'SwitchRecall'
UNION ALL SELECT ledger_id, turn, 'recall', 'after',
    CASE WHEN ledger_id IN (SELECT ledger_id FROM recall_off)
        THEN '{"on":false}' ELSE '{"on":true}' END
FROM old_buttons WHERE name = 'SwitchRecall';

UPDATE replies SET state = (
    SELECT json_set(replies.state, '$.buttons[' || position || '].intent',
        json_object('intent', 'Undo', 'turn', turn))
    FROM old_buttons WHERE ledger_id = replies.ledger_id AND turn = replies.turn
) WHERE (ledger_id, turn) IN (SELECT ledger_id, turn FROM old_buttons);

INSERT INTO journal SELECT ledger_id, turn, sender_id, 0, turn, NULL FROM old_journal;
INSERT INTO journal SELECT ledger_id, turn, sender_id, 0, turn, made_at FROM old_buttons
WHERE (ledger_id, turn) IN (SELECT ledger_id, turn FROM gathered);
INSERT INTO journal_records SELECT ledger_id, turn, rowid, type, side, state FROM gathered;

UPDATE cache SET value = json_remove(value, '$.undo')
WHERE key LIKE 'conversation:%' AND json_valid(value);

DROP TABLE old_journal;
DROP TABLE latest_changes;
DROP TABLE old_buttons;
DROP TABLE gathered;
