"""Wraps the product from outside, so that a test can stop it at any boundary of a turn.

A trap is a file in the process's folder, named for a boundary and holding DIE or PAUSE. It springs
once, by being renamed. A pause lasts until the sprung file is deleted.
"""

import asyncio
import os
import signal
from pathlib import Path

from lib.store.database import LibsqlDatabase
from workflows import turn

DIE, PAUSE = "die", "pause"
BOUNDARIES = (
    "before_storing",
    "after_storing",
    "after_enrichment",
    "after_parsing",
    "after_detection",
    "after_merging",
    "after_execution",
    "after_commit",
    "after_saving",
    "before_recording",
)

# Messages that fail every time, each in its own way.
FAILS_A_STEP = "a message that fails a step"
FAILS_THE_WORKFLOW = "a message that fails the workflow"
KILLS_THE_PROCESS = "a message that kills the process"


def sprung(trap):
    return trap.with_suffix(".sprung")


def install():
    turn.enrich = _then(turn.enrich, "after_enrichment")
    turn.parse = _then(_poisoned_step(turn.parse), "after_parsing")
    turn.detect_follow_up = _pure_then(turn.detect_follow_up, "after_detection")
    turn.merge_intent = _pure_then(turn.merge_intent, "after_merging")
    turn.execute = _then(turn.execute, "after_execution")
    turn.save = _then(turn.save, "after_saving")
    turn.Workflow.run = _poisoned_workflow(turn.Workflow.run)
    LibsqlDatabase.batch = _watched(LibsqlDatabase.batch)


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def _spring(boundary):
    """Whether to pause."""
    trap = Path(boundary)
    if not trap.exists():
        return False
    if trap.rename(sprung(trap)).read_text() == DIE:
        _die()
    return True


async def _reach(boundary):
    if _spring(boundary):
        while sprung(Path(boundary)).exists():
            await asyncio.sleep(0.05)


def _then(step, boundary):
    async def wrapped(*args, **options):
        result = await step(*args, **options)
        await _reach(boundary)
        return result

    return wrapped


def _pure_then(step, boundary):
    def wrapped(*args, **options):
        result = step(*args, **options)
        assert not _spring(boundary), "a step that is not async can't pause"
        return result

    return wrapped


def _watched(batch):
    async def wrapped(database, statements, **options):
        sql = "\n".join(statement.text for statement in statements)
        if "INTO inbox" in sql:
            await _reach("before_storing")
        if "DELETE FROM outbox" in sql:
            await _reach("before_recording")
        rows = await batch(database, statements, **options)
        if "INTO inbox" in sql:
            await _reach("after_storing")
        if "INTO outbox" in sql:
            await _reach("after_commit")
        return rows

    return wrapped


def _poisoned_step(parse):
    async def wrapped(scene, *args, **options):
        if scene.message.text == FAILS_A_STEP:
            raise RuntimeError(FAILS_A_STEP)
        if scene.message.text == KILLS_THE_PROCESS:
            _die()
        return await parse(scene, *args, **options)

    return wrapped


def _poisoned_workflow(run):
    async def wrapped(workflow, message, *args, **options):
        if message.text == FAILS_THE_WORKFLOW:
            raise RuntimeError(FAILS_THE_WORKFLOW)
        return await run(workflow, message, *args, **options)

    return wrapped
