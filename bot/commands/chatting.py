"""The conversation in a terminal, and the welcome that leads to it."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from itertools import chain

from bot.demo import open_demo
from bot.json_lines import answer_lines
from bot.local import LocalChats, open_chats
from bot.settings import Settings
from bot.terminal import converse, printable, typed_lines

HOW_TO_GET_A_TOKEN = (
    "To run Outlay in Telegram, send /newbot to @BotFather there and copy the token it gives you.\n"
    "Then put TELEGRAM_BOT_TOKEN=<token> in the environment or a .env file, and start Outlay again."
)


def welcome(settings: Settings, chat_id: int) -> None:
    print(HOW_TO_GET_A_TOKEN, end="\n\n")
    print("Meanwhile you can chat here. Try it on demo data, kept apart from your own? [Y/n]")
    answer = next(typed_lines(), None)
    if answer is None:
        return
    demo = answer.casefold() in {"", "y", "yes", "demo"}
    answered = demo or answer.casefold() in {"n", "no"}
    # Any other line is a first message. It may be an expense, so it goes to the real ledger.
    chat(settings, chat_id, demo=demo, already_typed=[] if answered else [answer])


def chat(
    settings: Settings, chat_id: int, *, demo: bool, already_typed: Iterable[str] = ()
) -> None:
    with _open(settings, chat_id, demo=demo) as chats:
        if demo:
            print("This is a year of demo data. Nothing that you log here is kept.")
            print("Try “How much did I spend on bills this month?”, then “how about dining?”.")
            print("/panel gives you a link to see it all in a browser.")
        converse(chats, chat_id, chain(already_typed, typed_lines("demo> " if demo else "> ")))


def chat_in_json(settings: Settings, chat_id: int, *, demo: bool) -> None:
    with _open(settings, chat_id, demo=demo) as chats:
        answer_lines(chats, chat_id)


def explain(settings: Settings, chat_id: int, text: str) -> None:
    with open_chats(settings) as chats:
        print(printable(chats.explain(chat_id, text)))


def _open(settings: Settings, chat_id: int, *, demo: bool) -> AbstractContextManager[LocalChats]:
    return open_demo(chat_id) if demo else open_chats(settings)
