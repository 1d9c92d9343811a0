"""While a restore is under way, the `guard` table has another name.

Every batch that stores an update, claims one or commits a turn has a `require` in it, and so
fails meanwhile. A running bot waits as for a database that is away, and no other can start.
"""

from lib.store.sql import Sql, require

FENCE = "unfinished_restore"
UNFENCED = require("1")

RAISE = Sql(f"ALTER TABLE guard RENAME TO {FENCE}")
LOWER = (Sql(f"DELETE FROM {FENCE}"), Sql(f"ALTER TABLE {FENCE} RENAME TO guard"))
IS_RAISED = Sql("SELECT 1 FROM sqlite_schema WHERE name = ?", [FENCE])
# Until a restore marks this, the old data is still whole behind the fence.
MARK_EMPTIED = Sql(f"INSERT INTO {FENCE} (met) VALUES (1)")
IS_EMPTIED = Sql(f"SELECT 1 FROM {FENCE}")
