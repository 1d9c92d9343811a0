"""Which migrations a database lacks."""

from lib.store.connect import HALF_RESTORED
from lib.store.migrate import MIGRATIONS
from lib.store.sql import Database, Sql, StoreError


async def missing_migrations(database: Database) -> list[str]:
    known = sorted(path.stem for path in MIGRATIONS.glob("*.sql"))
    if await database.execute(HALF_RESTORED):
        raise StoreError("a restore into it did not finish, so run `outlay restore` again")
    if not await database.execute(Sql("SELECT 1 FROM sqlite_schema WHERE name = 'migrations'")):
        return known
    applied = {name for (name,) in await database.execute(Sql("SELECT name FROM migrations"))}
    if unknown := applied - set(known):
        raise StoreError(
            f"a newer Outlay has changed it (migration {max(unknown)}), so upgrade this one"
        )
    return [name for name in known if name not in applied]
