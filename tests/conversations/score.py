"""Play a set of conversations, and print each miss and the score."""

import argparse
import asyncio
from pathlib import Path

from tests.conversations.player import ConversationSet
from tests.support import scratch_database
from workflows.turn import Workflow


async def _score(conversations, scripts):
    async with scratch_database() as database:
        return await conversations.play(Workflow(database), scripts)


def main():
    parser = argparse.ArgumentParser("scripts/score", description=__doc__)
    parser.add_argument("folder", type=Path, help="with setup.json, ledger.csv and conversations/")
    parser.add_argument("--only", default="", help="the scripts whose name holds this")
    arguments = parser.parse_args()
    conversations = ConversationSet(arguments.folder)
    scripts = [script for script in conversations.scripts if arguments.only in script.stem]
    if not scripts:
        parser.error(f"found no script in {arguments.folder / 'conversations'}")
    card = asyncio.run(_score(conversations, scripts))
    print(*card.misses, card, sep="\n")


if __name__ == "__main__":
    main()
