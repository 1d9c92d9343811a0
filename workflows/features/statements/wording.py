"""An import in words: what it did, and what it still wants to know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.replies.changes import cut_short
from lib.statements.pipeline import Plan
from lib.statements.statement import Choice, Doubt, Question, Statement
from lib.translation import tr, tr_count, translatable
from lib.values.money import Money
from lib.values.periods import Period
from lib.values.transactions import Kind, Transaction
from lib.wording.dates import dates_of, written
from lib.wording.phrases import account_label, listed, shortened, tally, transactions
from workflows.features.pairs import Reconciled
from workflows.features.statements.intents import ImportHeld, UnsortedMerchant

_LINES_SHOWN = 10
_SUMS = {
    Kind.EXPENSE: translatable("{amounts} spent"),
    Kind.REFUND: translatable("{amounts} refunded"),
    Kind.INCOME: translatable("{amounts} received"),
    Kind.TRANSFER: translatable("{amounts} moved between your accounts"),
}
_QUESTIONS = {
    Doubt.DATE_ORDER: translatable("This file's dates can be read in two ways."),
    Doubt.DECIMAL_MARK: translatable("This file's amounts can be read in two ways."),
    Doubt.SIGN: translatable("I can't tell which of this file's rows are spending."),
    Doubt.CURRENCY: translatable("This file doesn't say which currency its amounts are in."),
    Doubt.ONLY_INCOME: translatable("As I read this file, it has only money coming in."),
}
_WAYS = {Kind.EXPENSE: translatable("{amount} out"), Kind.TRANSFER: translatable("{amount} moved")}
_COMING_IN = translatable("{amount} in")


def report(
    statement: Statement,
    plan: Plan,
    found: Reconciled,
    accounts: Sequence[str],
    period: Period | None,
    today: date,
    remarks: Sequence[str],
) -> str:
    heading = tr("Imported {rows}, {dates}.") if period else tr("Imported {rows}.")
    lines = [heading.format(rows=transactions(len(plan.added)), dates=dates_of(period, today))]
    if accounts:
        named = tr_count("Account: {names}.", "Accounts: {names}.", len(accounts))
        lines.append(named.format(names=listed(map(account_label, accounts[:_LINES_SHOWN]))))
    if sums := list(_sums(plan.added)):
        lines.append(f"{'; '.join(sums)}.")
    lines += remarks
    if tallies := _tallies(statement, plan, found):
        lines.append(f"{', '.join(tallies)}.")
    problem = tr("Line {line}: {reason}")
    lines += (
        problem.format(line=e.line, reason=e.reason) for e in statement.problems[:_LINES_SHOWN]
    )
    if more := [each.line for each in statement.problems[_LINES_SHOWN:]]:
        lines.append(tr("Also unreadable: {lines}.").format(lines=_line_numbers(more)))
    if statement.cut or plan.cut:
        lines.append(cut_short())
    if statement.unbalanced:
        text = tr("The file's balance doesn't follow its amounts at {lines}.")
        lines.append(text.format(lines=_line_numbers(statement.unbalanced)))
    return "\n".join(lines)


def _tallies(statement: Statement, plan: Plan, found: Reconciled) -> list[str]:
    tallies = {
        tr("{count:,} already known"): plan.known,
        tr("{count:,} corrected by the bank"): len(plan.corrected),
        tr("{count:,} not as your ledger has them now"): len(plan.differences.in_file),
        tr("{count:,} merged with what you typed"): found.merged,
        tr("{count:,} matched with a transfer's other side"): found.mirrored,
        tr("{count:,} may be in your ledger already"): found.weaker,
        tr("{count:,} skipped (pending, zero, balances or totals)"): statement.skipped,
        tr("{count:,} unreadable"): len(statement.problems),
    }
    return [text.format(count=count) for text, count in tallies.items() if count]


def _sums(rows: Sequence[Transaction]) -> Iterator[str]:
    sums: dict[Kind, dict[str, int]] = {kind: defaultdict(int) for kind in _SUMS}
    for row in rows:
        if not (row.mirrors or (row.shares and row.kind is Kind.TRANSFER)):
            sums[row.kind][row.money.currency] += row.money.minor
    for kind, by_currency in sums.items():
        if by_currency:
            amounts = listed(str(Money(minor, code)) for code, minor in by_currency.items())
            yield tr(_SUMS[kind]).format(amounts=amounts)


def _line_numbers(numbers: Sequence[int]) -> str:
    shown = [*map(str, numbers[:_LINES_SHOWN])]
    if len(numbers) > _LINES_SHOWN:
        shown.append(tr("{count:,} more").format(count=len(numbers) - _LINES_SHOWN))
    return tr_count("line {numbers}", "lines {numbers}", len(numbers)).format(numbers=listed(shown))


def _label(choice: Choice) -> str:
    return choice.answer if choice.answer.isupper() else tr(choice.answer).capitalize()


def file_question(question: Question, request: ImportHeld) -> Clarify:
    readings = (
        "\n".join([f"{_label(choice)}:", *map(sample, choice.samples)])
        for choice in question.choices
    )
    ending = tr("Which is right?")
    if question.for_later:
        ending = tr("Which is right? I'll remember it for files like this one.")
    options = (
        Option(
            _label(choice),
            replace(request, answers=(*request.answers, (question.key, choice.answer))),
        )
        for choice in question.choices
    )
    return Clarify("\n\n".join([tr(_QUESTIONS[question.doubt]), *readings, ending]), (*options,))


def sample(row: Transaction) -> str:
    amount = tr(_WAYS.get(row.kind, _COMING_IN)).format(amount=row.money)
    parts = (written(row.date, "yMMMd"), amount, row.merchant or row.original)
    return " · ".join(shortened(part) for part in parts if part)


def sorting_question(merchant: UnsortedMerchant) -> str:
    if merchant.unclear:
        return _whose_account(merchant)
    size = tr("{amount} in {rows}").format(amount=merchant.spent, rows=tally(merchant.purchases))
    return tr("Which category is {name} ({size})?").format(name=shortened(merchant.name), size=size)


def _whose_account(other: UnsortedMerchant) -> str:
    size = tr("{amount} in {rows}").format(amount=other.spent, rows=transactions(other.purchases))
    text = (
        tr("{name} ({size}): is that a transfer from an account of yours, or income?")
        if other.comes_in
        else tr("{name} ({size}): is that a transfer to an account of yours, or which category?")
    )
    return text.format(name=shortened(other.name), size=size)
