"""The commands in Telegram's menu, in its order. Their names are the same in every language."""

from lib.translation import speaking, tr


def menu(language: str) -> list[tuple[str, str]]:
    with speaking(language):
        return [
            ("help", tr("What you can say")),
            ("undo", tr("Take back your latest change")),
            ("clear", tr("Start a new thread")),
            ("budgets", tr("How your budgets stand")),
            ("accounts", tr("Your balances and net worth")),
            ("balances", tr("Who owes whom")),
            ("subscriptions", tr("The payments that repeat, and their cost")),
            ("digest", tr("A weekly or monthly summary")),
            ("context", tr("What this conversation has in force")),
            ("memories", tr("What I remember")),
            ("assets", tr("Your statements, receipts and links")),
            ("highlights", tr("Decisions, saved answers, earlier conversations")),
            ("panel", tr("Your money, and what I remember, on a page")),
            ("categories", tr("Your categories")),
            ("settings", tr("Currency, time zone, week and month")),
            ("language", tr("The language that I read and write")),
            ("export", tr("Your ledger as a file")),
            ("erase", tr("Delete everything of this chat")),
        ]
