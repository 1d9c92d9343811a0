"""Sending a ledger out as a file."""

import asyncio

from lib.intents.housekeeping import Export
from lib.ledger import rows
from lib.replies.phrases import counted
from lib.replies.reply import File, Reply, ReplyKind
from lib.statements.native import write_csv
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene


@perform.register
async def export(_: Export, scene: Scene) -> Outcome:
    everything = [row async for row in rows.everything(scene.database, scene.ledger.id)]
    content = await asyncio.to_thread(write_csv, everything)
    file = File(f"outlay-{scene.calendar.today}.csv", content, "text/csv")
    text = f"Your ledger: {counted(len(everything), 'transaction')}."
    return Outcome(Reply(ReplyKind.INFO, text, files=(file,)))
