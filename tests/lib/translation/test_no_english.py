"""No English reaches a chat from code: in the pseudo-language, Latin letters are users' own."""

import re
from datetime import date
from pathlib import Path

import pytest
from matplotlib.text import Text

from bot.demo import demo_transactions
from bot.telegram.menu import menu
from lib.ledger import ledgers
from lib.values.settings import ChatSettings
from tests.lib.translation.conftest import CODE
from tests.support import NOW, labels
from workflows.features.registry import FEATURES
from workflows.features.talk import Welcome

SCRIPT = re.sub(r"(?m)^# .*\n", "", (Path(__file__).parent / "chat.txt").read_text("utf-8"))
CHATS = [part.splitlines() for part in SCRIPT.split("\n\n")]
ROWS = [row for row in demo_transactions(NOW.date()) if row.date >= date(2025, 10, 1)]
LEDGER = "date,kind,amount,currency,merchant,category\n" + "".join(
    f"{row.date},{row.kind},{row.money.amount},USD,{row.merchant},{row.category}\n" for row in ROWS
)
STATEMENT = """Date,Description,Amount
2026-03-13,COSTCO,-41.20
2026-03-14,ZORBLAT,-9.99
2026-03-15,QWRT,-19.99
2026-03-16,ZZYZX,zzz
2026-03-17,ACME,2900.00
"""
NAMES = {
    *re.findall("[a-z]+", " ".join(row.merchant for row in ROWS).lower()),
    *"lunch latte bagel taxi laptop cleaner gym llamas lisbon wie".split(),
    *"berlin europe america new york chicago denver los angeles".split(),
    *"amex chase chipotle hillside amazon".split(),
    *"vanguard costco uber lyft acme zorblat qwrt zzyzx zzz".split(),
}
OWN_WORDS = ["got paid", "Blue Bottle", "“coffee”", "zorblat means Costco"]
# Commands, links, files' names, currencies' codes and formats.
SAME_EVERYWHERE = re.compile(r"/[a-z]+|\S+\.(?:org|csv|xlsx|json|zip|png)\S*|\b[A-Z]{3,4}\b")


def english_in(text, said):
    for message in sorted(said, key=len, reverse=True):  # a memory quotes its sentence
        text = re.sub(re.escape(message), "", text, flags=re.IGNORECASE)
    words = re.findall("[A-Za-z]{2,}", SAME_EVERYWHERE.sub("", text))
    return [word for word in words if word.lower() not in NAMES]


async def replies_to(line, chat):
    match line.split():
        case ["[*]"]:
            reply = chat.last
            return [await chat.press(label, reply) for label in labels(reply)]
        case [button] if button.startswith("["):
            index = int(button.strip("[]")) - 1
            return [await chat.press(label) for label in labels(chat.last)[index : index + 1]]
        case ["@ledger"]:
            return [await chat.send(LEDGER.encode())]
        case ["@statement"]:
            return [await chat.send(STATEMENT.encode(), "qwrt.csv")]
        case ["@sticker"]:
            return [await chat.say(unreadable="sticker")]
        case ["@wait", days]:
            chat.wait(days=int(days))
            return []
    return [await chat.say(line)]


@pytest.fixture
def lettering(monkeypatch):
    """All that is written on charts."""
    written, set_text = [], Text.set_text

    def noting(self, text):
        written.append(str(text or ""))
        set_text(self, text)

    monkeypatch.setattr(Text, "set_text", noting)
    return written


async def leaks_in(lines, chat, lettering):
    said, leaks = [*OWN_WORDS, *(line for line in lines if len(line.split()) > 3)], {}
    for line in lines:
        for reply in await replies_to(line, chat):
            assert reply.kind != "error", line
            for text in [*reply.full_text.splitlines(), *labels(reply), *lettering]:
                if english_in(text, said):
                    leaks.setdefault(text, line)
            lettering.clear()
        if chat.last and chat.last.erased:
            break
    return "\n".join(f"{line} → {text}" for text, line in leaks.items())


@pytest.mark.parametrize("lines", CHATS, ids=lambda lines: lines[1])
async def test_a_chat_is_sent_no_english(chat, lettering, lines):
    leaks = await leaks_in(lines, chat, lettering)
    assert not leaks, leaks


@pytest.mark.parametrize("with_rows", [False, True])
async def test_nor_does_any_command_or_its_buttons(chat, with_rows):
    lines = [line for name in FEATURES.parser.commands for line in (f"/{name}", "[1]")]
    lines = [line for line in lines if line != "/erase"]
    leaks = await leaks_in(["@ledger"] * with_rows + lines, chat, [])
    assert not leaks, leaks


async def test_nor_is_a_group_or_the_menu(chat):
    welcome = await chat.say(intent=Welcome(hears_everything=False), in_group=True)
    assert not english_in(" ".join([welcome.text, *dict(menu(CODE)).values()]), [])


async def test_another_chat_is_still_in_english_and_ledgers_keep_their_ids(chat):
    assert "dining" not in (await chat.say("lunch 12")).text
    assert await chat.ledger("kind", "category") == [("expense", "dining")]
    assert english_in((await chat.another().say("lunch 12")).text, [])


async def test_a_button_answers_in_the_language_of_the_moment(chat, database):
    await chat.say("lunch 12")
    asked = await chat.say("/erase")
    await database.execute(ledgers.save_settings(1, ChatSettings()))
    assert (await chat.press(labels(asked)[1], asked)).text == "Okay, nothing changed."
    assert (await chat.say("show the last one")).text.count("Category: dining") == 1
