"""Makes database.sql, handed_out.json and answers.json. See README.md."""

import asyncio
import json
import tempfile
from pathlib import Path

from tests.released import asking, writing
from tests.released.people import FOLDER


def save(name, value):
    (FOLDER / name).write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", "utf-8")


async def make(scratch):
    handed_out = await writing.write(scratch / "written.db")
    (FOLDER / "database.sql").write_text(writing.dump(scratch / "written.db"), "utf-8")
    save("handed_out.json", handed_out)

    def fresh():
        return asking.released_database(Path(tempfile.mkdtemp(dir=scratch)))

    checks = {name: asking.replies_to(script, fresh()) for name, script in asking.checks().items()}
    buttons = {each["data"]: await asking.effect_of(each, fresh) for each in handed_out["buttons"]}
    save("answers.json", {"checks": checks, "buttons": buttons})


with tempfile.TemporaryDirectory() as name:
    asyncio.run(make(Path(name)))
