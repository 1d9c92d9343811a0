"""Synthetic voice notes and receipts through the real workflow, with the `local` extra."""

import argparse
import asyncio
import itertools
import statistics
import sys
import time
import tomllib
from collections import Counter
from pathlib import Path

from bot.local import start_workflow
from bot.settings import Settings
from lib.store.sql import Sql
from lib.values.money import Money
from lib.voice.local import DEFAULT_WHISPER_MODEL
from tests.bot.media.synthesis import VOICES, spoken, without_speech
from tests.lib.llm.chat import LEDGER
from tests.lib.receipts.rendering import render
from tests.lib.receipts.samples import batches
from tests.support import Chat, labels, scratch_database
from workflows.features.settings.intents import Configure, Setting

BAR = 0.9
RIGHT = ("right", "right on another button")


class Trial:
    def __init__(self, workflow, database):
        self._workflow, self._database, self._numbers = workflow, database, itertools.count(1)
        self.counts, self.seconds, self.unconfirmed = Counter(), [], 0

    def chat(self):
        return Chat(self._workflow, next(self._numbers))

    async def send(self, chat, content, name):
        before, started = await self._money(), time.perf_counter()
        reply = await chat.send(content, name)
        self.seconds.append(time.perf_counter() - started)
        self.unconfirmed += await self._money() != before
        return reply

    def count(self, group, verdict, what):
        self.counts[group, verdict] += 1
        if verdict != "right":
            print(f"  {verdict}: {what}", flush=True)

    def report(self, group, right):
        """Prints and forgets the scores. True if they pass."""
        for (name, verdict), count in sorted(self.counts.items()):
            print(f"{name}: {count} {verdict}")
        print(f"written unconfirmed: {self.unconfirmed}")
        print(f"median turn: {statistics.median(self.seconds):.1f} s\n")
        total = sum(count for (name, _), count in self.counts.items() if name == group)
        passed = sum(self.counts[group, each] for each in right) >= BAR * total
        passed = passed and not self.unconfirmed
        self.counts, self.seconds, self.unconfirmed = Counter(), [], 0
        return passed

    async def _money(self):
        tables = ("transactions", "budgets", "schedules")
        return await self._database.read([Sql(f"SELECT * FROM {table}") for table in tables])


def meaning(reply):
    """Without a note's or a name's spelling, which the user sees and which changes no total."""
    rows = [(row.money, row.date, row.kind) for row in reply.rows]
    return reply.kind, reply.figures, rows or reply.figures or reply.text.casefold()


async def try_voice(trial):
    notes = tomllib.loads(Path(__file__).with_name("notes.toml").read_text("utf-8"))["notes"]
    for (words, typed, *before), voice in zip(notes, itertools.cycle(VOICES)):
        speaker, typist = trial.chat(), trial.chat()
        for chat in (speaker, typist):
            await chat.send(LEDGER)
            for line in before:
                await chat.say(line)
        wanted = await typist.say(typed)
        first = reply = await trial.send(speaker, spoken(words, voice), "voice.ogg")
        others = [label for label in labels(first) if label in wanted.text and label[0] != "N"]
        if first.kind == "clarify" and "Yes" in labels(first):
            reply = await speaker.press(next(iter(others), "Yes"))
        verdict = RIGHT[first.kind == "clarify" and bool(others)]
        verdict = verdict if meaning(reply) == meaning(wanted) else "missed"
        if verdict in RIGHT and [r.category for r in reply.rows] != [
            r.category for r in wanted.rows
        ]:
            trial.count("of which", "in another category", f"{words} → {first.text!r}")
        trial.count("voice notes", verdict, f"{words} → {first.text!r} {labels(first)}")
    for name, sound in without_speech().items():
        reply = await trial.send(trial.chat(), sound, "voice.ogg")
        verdict = "right" if reply.text.startswith("I heard no words") else "made into words"
        trial.count("sounds without speech", verdict, f"{name} → {reply.text!r}")
        trial.seconds.pop()
    return trial.report("voice notes", RIGHT)


async def try_receipts(trial):
    for sample in itertools.chain(*batches().values()):
        if not (content := render(sample)):
            continue
        chat = trial.chat()
        await chat.say(intent=Configure(Setting.CURRENCY, sample.chat))
        name = "file.pdf" if sample.form in ("pdf", "scan") else "photo.jpg"
        reply = await trial.send(chat, content, name)
        seen = f"{sample.name} → {reply.text!r} {labels(reply)}"
        if not (receipt := sample.expected):
            trial.count("not receipts", "offered" if reply.kind == "clarify" else "right", seen)
            continue
        wanted, verdict = Money.of(receipt.total, receipt.currency or sample.chat), "missed"
        if reply.kind == "clarify":
            other = str(wanted) in labels(reply)
            (row,) = (await chat.press(str(wanted) if other else "Yes")).rows
            is_right = (row.money, row.kind == "refund") == (wanted, receipt.is_refund)
            verdict = RIGHT[other] if is_right else "offered wrong"
            if (await chat.say("show the receipt")).files[0].content != content:
                verdict = "not kept"
        trial.count("receipts", verdict, seen)
    return trial.report("receipts", RIGHT[:1])


async def run(parts, model):
    settings = Settings.model_construct(outlay_media_reader="local", outlay_whisper_model=model)
    async with scratch_database() as database:
        trial = Trial(await start_workflow(database, settings), database)
        return all([await part(trial) for part in parts])


def main():
    parts = {"voice": try_voice, "receipts": try_receipts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--model", default=DEFAULT_WHISPER_MODEL, help="a hub name or a folder")
    options = parser.parse_args()
    if not asyncio.run(
        run([parts[options.only]] if options.only else parts.values(), options.model)
    ):
        sys.exit(f"Under {BAR:.0%} were right, or something was written unconfirmed.")


if __name__ == "__main__":
    main()
