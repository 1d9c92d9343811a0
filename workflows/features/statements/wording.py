"""An import in words: what it did, and what it still wants to know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from lib.replies.changes import before_and_after, cut_short
from lib.statements.comparing import Differences
from lib.statements.merging import Pair
from lib.statements.pipeline import Plan
from lib.statements.statement import Choice, Doubt, Question, Statement
from lib.values.money import Money
from lib.values.periods import Period
from lib.values.transactions import Kind, Transaction
from lib.wording.dates import dates_of
from lib.wording.phrases import counted, listed, row_line, shortened
from workflows.features.statements.intents import UnsortedMerchant

_LINES_SHOWN = 10
_SUMS = {
    Kind.EXPENSE: "spent",
    Kind.REFUND: "refunded",
    Kind.INCOME: "received",
    Kind.TRANSFER: "moved between your accounts",
}
_QUESTIONS = {
    Doubt.DATE_ORDER: "This file's dates can be read in two ways.",
    Doubt.DECIMAL_MARK: "This file's amounts can be read in two ways.",
    Doubt.SIGN: "I can't tell which of this file's rows are spending.",
    Doubt.CURRENCY: "This file doesn't say which currency its amounts are in.",
    Doubt.ONLY_INCOME: "As I read this file, it has only money coming in.",
}


def report(statement: Statement, plan: Plan, period: Period | None, today: date) -> str:
    dates = f", {dates_of(period, today)}" if period else ""
    lines = [f"Imported {counted(len(plan.added), 'transaction')}{dates}."]
    if sums := list(_sums(plan.added)):
        lines.append(f"{'; '.join(sums)}.")
    tallies = {
        "already known": plan.known,
        "not as your ledger has them now": len(plan.differences.in_file),
        "merged with what you typed": len({pair.imported.id for pair in plan.merges}),
        "may be what you typed": len(plan.unsure),
        "skipped (pending, zero, balances or totals)": statement.skipped,
        "unreadable": len(statement.problems),
    }
    if others := [f"{count:,} {what}" for what, count in tallies.items() if count]:
        lines.append(f"{', '.join(others)}.")
    lines += [f"Line {each.line}: {each.reason}" for each in statement.problems[:_LINES_SHOWN]]
    if more := statement.problems[_LINES_SHOWN:]:
        lines.append(f"Also unreadable: {_line_numbers([each.line for each in more])}.")
    if statement.cut or plan.cut:
        lines.append(cut_short())
    if statement.unbalanced:
        where = _line_numbers(statement.unbalanced)
        lines.append(f"The file's balance doesn't follow its amounts at {where}.")
    return "\n".join(lines)


def differences(found: Differences, today: date) -> str:
    lines = before_and_after(found.before, found.after, today)
    return f"I left those as they are in your ledger. Using the file's would make it:\n{lines}"


def _sums(rows: Sequence[Transaction]) -> Iterator[str]:
    sums: dict[Kind, dict[str, int]] = {kind: defaultdict(int) for kind in _SUMS}
    for row in rows:
        sums[row.kind][row.money.currency] += row.money.minor
    for kind, by_currency in sums.items():
        if by_currency:
            amounts = listed(str(Money(minor, code)) for code, minor in by_currency.items())
            yield f"{amounts} {_SUMS[kind]}"


def _line_numbers(numbers: Sequence[int]) -> str:
    shown = [*map(str, numbers[:_LINES_SHOWN])]
    if len(numbers) > _LINES_SHOWN:
        shown.append(f"{len(numbers) - _LINES_SHOWN:,} more")
    return f"line{'s' * (len(numbers) > 1)} {listed(shown)}"


def choice_label(choice: Choice) -> str:
    return choice.answer if choice.answer.isupper() else choice.answer.capitalize()


def file_question(question: Question) -> str:
    readings = (
        "\n".join([f"{choice_label(choice)}:", *map(_sample, choice.samples)])
        for choice in question.choices
    )
    ending = "Which is right?" + " I'll remember it for files like this one." * question.for_later
    return "\n\n".join([_QUESTIONS[question.doubt], *readings, ending])


def _sample(row: Transaction) -> str:
    way = "out" if row.kind is Kind.EXPENSE else "moved" if row.kind is Kind.TRANSFER else "in"
    parts = (f"{row.date.day} {row.date:%b %Y}", f"{row.money} {way}", row.merchant or row.original)
    return " · ".join(shortened(part) for part in parts if part)


def likeness_question(pair: Pair, today: date) -> str:
    return (
        f"Are these the same?\nYou typed: {row_line(pair.typed, today)}\n"
        f"The statement: {row_line(pair.imported, today)}"
    )


def sorting_question(merchant: UnsortedMerchant) -> str:
    size = f"{merchant.spent} in {counted(merchant.purchases, 'purchase')}"
    return f"Which category is {shortened(merchant.name)} ({size})?"
