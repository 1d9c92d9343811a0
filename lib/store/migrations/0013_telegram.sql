-- A queued file, in parts, since a server limits the size of a response.
CREATE TABLE outbox_parts (
    chat_id INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (file_id, part)
);
ALTER TABLE outbox ADD COLUMN file_id INTEGER;
ALTER TABLE outbox ADD COLUMN file_size INTEGER;

-- Files that are queued now, in up to 25 parts of 4 MiB: twice what Telegram takes.
INSERT INTO outbox_parts (chat_id, file_id, part, content)
SELECT chat_id, id, part, substr(file, part * 4194304 + 1, 4194304)
FROM outbox, (
    SELECT 5 * fives.column1 + ones.column1 AS part
    FROM (VALUES (0), (1), (2), (3), (4)) AS fives, (VALUES (0), (1), (2), (3), (4)) AS ones
) AS numbers
WHERE part * 4194304 < length(file);
UPDATE outbox SET file_id = id, file_size = length(file), file = NULL WHERE file IS NOT NULL;
ALTER TABLE outbox DROP COLUMN file;
-- Tries now count towards giving up, and earlier ones may have been no fault of the message.
UPDATE outbox SET tries = 0;

-- Enough of each recent message to tell whether an edit has changed it.
CREATE TABLE message_checksums (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    addressed INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
CREATE INDEX message_checksums_by_age ON message_checksums (seen_at);

-- The items of recent albums, each of which came in an update of its own.
CREATE TABLE album_items (
    chat_id INTEGER NOT NULL,
    album_id TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    caption TEXT NOT NULL,
    addressed INTEGER NOT NULL,
    payload TEXT, -- for the inbox, until an item of its album addresses the bot
    seen_at REAL NOT NULL,
    PRIMARY KEY (chat_id, album_id, message_id)
);
