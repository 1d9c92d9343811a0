"""What the configured model adds to the parser and takes from it. scripts/try-model runs this."""

import itertools
import statistics
import sys
import tempfile
import time
import tomllib
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from bot.demo import demo_transactions
from bot.local import open_chats
from bot.logs import configure_logs
from bot.settings import load_settings
from lib.replies.reply import ReplyKind
from lib.statements.native import write_csv
from workflows.state.message import Attachment, Message

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)
LEDGER = Attachment("demo.csv", write_csv(list(demo_transactions(NOW.date()))))
CASES = tomllib.loads(Path(__file__).with_name("trial.toml").read_text("utf-8"))
RESULTS = (ReplyKind.ANSWER, ReplyKind.LOGGED, ReplyKind.EDITED, ReplyKind.DELETED)

chat_ids = itertools.count(1)


def play(chats, earlier, text):
    """The reply in a new chat, its time, and what came of it with any write confirmed."""
    chat = next(chat_ids)
    chats.send(Message(chat, NOW, attachment=LEDGER))
    if earlier:
        chats.send(Message(chat, NOW, earlier))
    started = time.perf_counter()
    reply = last = chats.send(Message(chat, NOW, text))
    seconds = time.perf_counter() - started
    if reply.text.startswith("Should I"):
        last = chats.send(Message(chat, NOW, press=chats.button(chat, "Yes")))
    rows = [(row.date, row.kind, row.money, row.category) for row in last.rows]
    result = (last.kind, [figure.value for figure in last.figures], rows, last.period)
    return reply, seconds, result if last.kind in RESULTS else None


def verdict(result, wanted):
    return "right" if result == wanted else "wrong" if result else "asked"


def main():
    settings = load_settings()
    configure_logs("WARNING", settings.secrets)
    if not settings.model:
        sys.exit("No model is configured.")
    tally, times, helped = Counter(), [], 0
    with (
        tempfile.TemporaryDirectory() as folder,
        open_chats(settings.model_construct(libsql_url=f"file:{folder}/alone.db")) as alone,
        open_chats(settings.model_copy(update={"libsql_url": f"file:{folder}/aided.db"})) as aided,
    ):
        for group, cases in CASES.items():
            for text, plain, earlier in cases:
                wanted = play(alone, earlier, plain)[2] if plain else None
                if plain and not wanted:
                    sys.exit(f"The parser doesn't understand the label {plain!r}.")
                before = verdict(play(alone, earlier, text)[2], wanted)
                reply, seconds, result = play(aided, earlier, text)
                after = verdict(result, wanted)
                tally.update([(group, "without", before), (group, "with", after)])
                times += [seconds] * reply.used_llm
                helped += "model" in reply.note
                print(f"{before} → {after}  {text}\n    {reply.full_text!r}", flush=True)

    print("\nright / asked / wrong")
    for group, side in itertools.product(CASES, ("without", "with")):
        counts = (str(tally[group, side, each]) for each in ("right", "asked", "wrong"))
        print(f"{group}, {side} the model: {' / '.join(counts)}")
    median = statistics.median(times)
    print(f"{len(times)} calls, median {median:.1f} s; {helped} readings passed the checks")
    if not helped:
        sys.exit("No reading came through, so the path from the model to a reply is unproven.")


if __name__ == "__main__":
    main()
