"""Each measure yields lines of the table. Its two sides take turns, and so share the noise."""

import csv
import io
import random
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from statistics import median
from typing import NamedTuple

from lib.language.choosing import profiles
from lib.language.language import language
from tests.bench.bots import HERE, first_reply, running
from tests.bench.dialogues import Dialogues
from tests.bench.ledgers import as_export, bank_statement, generated

ROWS, MERCHANTS, CHATS = 100_000, 2_000, 10_000
_TURNS = 200
_ASK = "how much did I spend this week?"
# All languages share the libraries for charts, holidays and dates.
_LOADING_LIBRARIES = ("spending trend this year", "spent on Heritage Day?", "tea 3 on 12.03.2025")
_BARE_SUM = "SELECT sum(value) FROM transactions WHERE ledger_id = ? AND kind = 'expense'"


class Line(NamedTuple):
    work: str
    measured: float
    against: float | None = None
    limit: float | None = None  # of the ratio, or of the figure if it is against nothing
    unit: str = "ms"


def _in_turns(times, *works):
    """The median of each, in ms."""
    rounds = [[work(number) for work in works] for number in range(times)]
    return [1000 * median(each) for each in zip(*rounds, strict=True)]


def _of_each(work, bots, times, take, limit=None):
    """This checkout's against the earlier one's, if there is one."""
    medians = _in_turns(times, *(lambda n, bot=bot: take(bot, n) for bot in bots))
    return Line(work, *medians, limit=limit if bots[1:] else None)


def _cpu(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def questions(bots, rows):
    dialogues = Dialogues(rows, random.Random(1))
    talks = [[*dialogues.about_a_week_or_month()] for _ in range(300)]
    turns = [(not place, *turn) for talk in talks for place, turn in enumerate(talk)]

    def ask(bot, number):
        opens, text, figure = turns[number]
        if opens:
            bot.say("/clear")
        return bot.say(text, "answer", figure).cpu

    yield _of_each("The median question", bots, len(turns), ask, 1.5)


def totals(bots, _rows):
    with closing(sqlite3.connect(bots[0].database)) as file:
        (ledger,) = file.execute("SELECT id FROM ledgers WHERE chat_id = 1")
        both = _in_turns(
            15,
            lambda _: bots[0].say("how much did I spend of all time?", "answer").cpu,
            lambda _: _cpu(lambda: file.execute(_BARE_SUM, ledger).fetchall()),
        )
    yield Line("An all-time total, against the bare SQL sum", *both, 2)


def screens(bots, rows):
    """Against the median question, of the same kind as in `questions`."""
    bot, today, dialogues = bots[0], rows[-1].day, Dialogues(rows, random.Random(1))
    requests = {  # and how many rows each gives
        "The first page of transactions": ("transactions", 50),
        "  a page from nine years ago": (f"transactions?cursor={rows[9000].day.toordinal()}_1", 50),
        "  of a category, with its total": ("transactions?category=bills&kind=spending", 50),
        "  of a search that finds nothing": ("transactions?q=nowhere", 0),
        "  of an account that has none": ("transactions?account=nowhere", 0),
        "The overview": (f"overview?day={today}", 0),
        "  its payments due, and what is safe to spend": ("outlook", 0),
        "  a year": (f"year?year={today.year - 1}", 0),
    }

    def question(_):
        bot.say("/clear")
        talk = dialogues.about_a_week_or_month()
        return median(bot.say(text, "answer", figure).cpu for text, figure in talk)

    def getting(path, count):
        return lambda _: bot.say(kind=200, figure=count, get=path).cpu

    asking, *getting_each = _in_turns(15, question, *(getting(*e) for e in requests.values()))
    for work, took in zip(requests, getting_each, strict=True):
        yield Line(work, took, asking, 10)


def balances(bots, rows):
    """Against a question about this month. The work grows with the rows since it was stated."""
    bot, today = bots[0], rows[-1].day
    for ago, days, limit in (("ten years", 3650, None), ("a year", 365, None), ("a month", 30, 3)):
        bot.say(f"my checking balance was 1000 on {today - timedelta(days)}", "info")
        both = _in_turns(
            21,
            lambda _: bot.say("checking balance", "answer").cpu,
            lambda _: bot.say("how much did I spend this month?", "answer").cpu,
        )
        yield Line(f"A balance stated {ago} ago, against a question", *both, limit)


def subscriptions(bots, _rows):
    yield _of_each("/subscriptions", bots, 7, lambda b, _: b.say("/subscriptions").cpu, 0.25)


def export(bots, _rows):
    yield _of_each("/export xlsx", bots, 1, lambda bot, _: bot.say("/export xlsx").cpu, 0.5)
    for bot in bots:
        bot.say("lunch 12", chat=2)
    yield _of_each(
        "  another chat's longest wait, by the clock",
        *(bots, 1, lambda bot, _: bot.say("/export xlsx", beside=_ASK).wait),
    )


def names(bots, rows):
    bot, draw = bots[0], random.Random(1)
    known = [row.merchant for row in rows[-200:] if row.category == "dining"]

    def new():
        return "".join(draw.sample("bcdfghjklmnpqrstvwxz", 9)).title()

    def play(name, then, asked):
        turns = [bot.say(f"lunch 12 at {name}", "logged"), *map(bot.say, then)]
        return sum(turn.cpu for turn in [*turns, asked.say(_ASK, "answer")])

    def edited(name):
        return play(draw.choice(known), [f"it was at {name}"], bot)

    with running(database=bot.database) as replica:
        for work, take in {
            "A new name and the next question, against a known": lambda name: play(name, [], bot),
            "  given by an edit": edited,
            "  with a deletion between": lambda name: play(name, ["delete that"], bot),
            "  with an undo between": lambda name: play(name, ["undo"], bot),
            "  asked on another replica": lambda name: play(name, [], replica),
        }.items():
            sides = (lambda _, t=take: t(new()), lambda _, t=take: t(draw.choice(known)))
            yield Line(work, *_in_turns(15, *sides), 2)


def importing(_checkouts):
    content = bank_statement(ROWS)

    def plain():
        with closing(sqlite3.connect("")) as file, file:
            file.execute("CREATE TABLE rows (date TEXT, description TEXT, amount REAL)")
            lines = csv.reader(io.StringIO(content.decode()))
            file.executemany("INSERT INTO rows VALUES (?, ?, ?)", lines)

    def imported(_):
        with running() as bot:
            bot.send(bank_statement(50), 50, chat=2)
            return bot.send(content, ROWS).cpu

    both = _in_turns(3, imported, lambda _: _cpu(plain))
    yield Line("Import, against csv and sqlite3", *both, 8)


def start(checkouts):
    work = "The first reply of `outlay chat --json`"
    yield _of_each(work, checkouts, 5, lambda checkout, _: first_reply(checkout, _ASK))


def languages(_checkouts):
    """Each language's turns are from its own corpus, in a process that has served English."""
    for code in (code for code in profiles() if code != "en"):
        with running() as bot:
            sides = [_speaker(bot, "en", chat=1)]
            for text in _LOADING_LIBRARIES:
                bot.say(text)
            before = bot.megabytes()
            sides.insert(0, _speaker(bot, code, chat=2))
            yield Line(
                f"The median turn in {code}, against English", *_in_turns(_TURNS, *sides), 1.5
            )
            yield Line("  the memory that it adds", bot.megabytes() - before, limit=15, unit="MB")


def _speaker(bot, code, chat):
    """Gives what takes a turn by its number. Each is taken once first, to load what it needs."""
    corpus, draw, texts = language(code).folder, random.Random(1), []
    for name in ("entries", "questions"):
        tables = corpus.file(f"corpus/readings/{name}")
        examples = [text for title, table in tables.items() if title != "chat" for text in table]
        texts += draw.choices(examples, k=_TURNS // 2)
    draw.shuffle(texts)
    bot.say(f"/language {code}", "info", chat=chat)
    bot.say(f"/currency {corpus.file('corpus/chat')['currency']}", "info", chat=chat)
    for text in texts:
        bot.say(text, chat=chat)
    return lambda number: bot.say(texts[number], chat=chat).cpu


def memory(_checkouts):
    """Each chat has merchants of its own. The clock stands still, so no context expires."""
    with running(HERE) as bot:
        for chat in range(1, CHATS + 1):
            rows = generated(40, merchants=20, days=60, seed=chat)
            bot.send(as_export(rows), len(rows), chat)
            for text, figure in Dialogues(rows, random.Random(chat)).about_a_week_or_month():
                bot.say(text, "answer", figure, chat=chat)
        yield Line(f"Memory with {CHATS:,} chats", bot.megabytes(), limit=200, unit="MB")
