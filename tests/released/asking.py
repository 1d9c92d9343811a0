"""Puts questions to the released database, and keeps of each reply what must never change.

The release runs this to make answers.json, and the tests run it to compare.
"""

import csv
import hashlib
import io
import json
import os
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from lib.statements.native import as_record
from lib.store.connect import open_database
from tests.released.people import FOLDER, LAST_MOMENT, Speaker, lines_of
from tests.support import Chat, labels
from workflows.state.message import Sender
from workflows.turn import Workflow

ROOT = FOLDER.parents[1]
COLUMNS = "date kind amount currency merchant category note tags account payer original home"


def stored(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def released_database(folder):
    """A new file, as the release left it."""
    path = folder / "released.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FOLDER / "database.sql").read_text("utf-8"))
    return path


def checks():
    """The parts of checks.txt, by name."""
    _, *parts = re.split(r"(?m)^== (.+)\n", (FOLDER / "checks.txt").read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def replies_to(script, database):
    """Through the JSON protocol."""
    program = [sys.executable, "-P", "-m", "bot", "chat", "--json"]
    settings = {"LIBSQL_URL": database.as_uri(), "TMPDIR": str(database.parent)}
    with subprocess.Popen(
        program,
        cwd=database.parent,
        env={**os.environ, "PYTHONPATH": str(ROOT), **settings},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def send(request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        replies = []
        for moment, speaker, line in lines_of(script):
            origin = _origin(moment, speaker)
            reply = send(origin | _content(line))
            if line.endswith("!") and reply["kind"] == "clarify":
                reply = send(origin | {"text": "yes"})
            replies.append({"said": f"{speaker.written}: {line}", **_essence(reply)})
        return replies


def _origin(moment, speaker):
    return {
        "at": moment.isoformat(),
        "chat": speaker.chat["id"],
        "user": speaker.user["id"],
        "name": speaker.user["first_name"],
        "group": speaker.in_group,
    }


def _content(line):
    if press := re.fullmatch(r"\[(.+)\]", line):
        return {"press": press[1]}
    if file := re.fullmatch(r"<(.+)> ?(.*)", line):
        return {"file": str(FOLDER / "files" / file[1]), "text": file[2]}
    return {"text": line.removesuffix("!")}


def _essence(reply):
    """An undo is judged by what it does, which the checks after it show."""
    files = [_file(Path(path).name, Path(path).read_bytes()) for path in reply["files"]]
    if reply["kind"] not in ("answer", "logged", "deleted", "imported"):
        return {"files": files}
    return {
        "kind": reply["kind"],
        "figures": [figure["value"] for figure in reply["figures"]],
        "rows": [_row(record) for record in reply["rows"]],
        "matched": reply["matched"],
        "period": reply["period"],
        "files": files,
    }


def _row(record):
    return "|".join(record[column] for column in COLUMNS.split())


def _file(name, content):
    if name.endswith(".csv"):
        return exported_rows(content)
    if name.endswith(".json"):
        return json.loads(content)
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return {name: _digest(archive.read(name)) for name in archive.namelist()}
    return _digest(content)


def _digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


def exported_rows(content):
    return [_row(record) for record in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]


class _Member(Chat):
    """The protocol can't press an older reply's button, so this speaks to the workflow."""

    def __init__(self, workflow, speaker):
        super().__init__(workflow, speaker.chat["id"], LAST_MOMENT)
        sender = Sender(speaker.user["id"], speaker.user["first_name"])
        self._origin = {"sender": sender, "in_group": speaker.in_group}

    async def say(self, text="", **more):
        return await super().say(text, **self._origin, **more)


async def effect_of(button, fresh_database):
    """What pressing it answers, and what the chat then holds that it otherwise would not."""
    replies, holdings = [], []
    for data in ("unknown:0", button["data"]):
        database = await open_database(fresh_database().as_uri())
        try:
            chat = _Member(Workflow(database), Speaker(button["speaker"]))
            reply = await chat.say(press=data)
            if reply.kind == "clarify" and button["label"] == "Undo" and "Yes" in labels(reply):
                reply = await chat.press("Yes")
            replies.append(reply)
            holdings.append(await _holdings(chat))
        finally:
            await database.close()
    (dead, reply), (without, with_it) = replies, holdings
    is_answer = reply.kind == "answer"
    return {
        "works": reply.kind != "error" and reply.text != dead.text,
        "figures": [f"{figure.value:f}" for figure in reply.figures if is_answer],
        "rows": [_row(as_record(row)) for row in reply.rows if is_answer],
        "gone": sorted(without - with_it),
        "new": sorted(with_it - without),
    }


async def _holdings(chat):
    """Seen some weeks on, so that the entries show which schedules there are."""
    chat.now += timedelta(days=30)
    left = await chat.say("how much is left for dining?")
    memory = json.loads(await chat.export("/export memories") or b"{}")
    return {
        *exported_rows(await chat.export()),
        *(f"left for dining: {figure.value:f}" for figure in left.figures[:1]),
        *(
            f"memory: {each['text']}, enabled {each['enabled']}, pinned {each['pinned']}"
            for each in memory.get("memories", ())
        ),
        *(f"asset: {each['name']}" for each in memory.get("assets", ())),
        *(f"highlight: {each['text']}" for each in memory.get("highlights", ())),
        f"recall: {memory.get('recall')}",
    }
