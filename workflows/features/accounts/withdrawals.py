"""Cash that was withdrawn: a transfer, unless the chat counts it as spent."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import Details
from lib.ledger import journal, rows
from lib.ledger.journal import Change
from lib.statements.topics import Topic, topics_in
from lib.store.sql import Sql, placeholders
from lib.translation import tr, tr_count
from lib.values.money import Money
from lib.values.operations import Operation
from lib.values.periods import Period
from lib.values.query import Selection
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import and_more, row_lines
from workflows.features.accounts.intents import CountWithdrawals
from workflows.features.accounts.naming import keeping
from workflows.features.statements import FileImported
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Answered, Changed, Refused
from workflows.state.scene import Scene

_CATEGORY = "withdrawn cash"  # as plain "cash", it would hide the account of that name
_ROWS_SHOWN = 5


def as_the_chat_counts_it(entry: Details, scene: Scene) -> Details:
    """A withdrawal that is spent keeps its far end, so that it can be turned back."""
    cash = scene.vocabulary.accounts.cash
    is_withdrawn = entry.other_account in cash.names and entry.inward is False
    if cash.is_spent and is_withdrawn and entry.kind is Kind.TRANSFER:
        return replace(entry, kind=Kind.EXPENSE, category=_CATEGORY, inward=None)
    return entry


async def count_withdrawals(intent: CountWithdrawals, scene: Scene) -> Outcome:
    if intent.as_spending:
        old = await _rows(_withdrawn(scene), scene)
        new = [replace(row, kind=Kind.EXPENSE, category=_CATEGORY, inward=None) for row in old]
        question = tr("Count cash withdrawals as spending? That changes these:")
        done = tr("Cash withdrawals count as spending. Don't log what you buy with that cash too.")
    else:
        old, cash = await _counted_as_spending(scene), scene.vocabulary.accounts.cash.name
        new = [
            replace(row, kind=Kind.TRANSFER, category="", other_account=cash, inward=False)
            for row in old
        ]
        question = tr("Count cash withdrawals as transfers? That takes these out of your spending:")
        done = tr("Cash withdrawals count as transfers. Log what you buy with cash.")
    if len(old) > journal.MAX_ROWS:
        too_many = tr("I change up to {count:,} entries at a time.")
        return Outcome(Refused(too_many.format(count=journal.MAX_ROWS)))
    if old[1:] and not intent.confirmed:
        shown = [question, row_lines(old[:_ROWS_SHOWN], scene.calendar.today)]
        shown += [and_more(len(old) - _ROWS_SHOWN)] if old[_ROWS_SHOWN:] else []
        agreed = yes_or_no(replace(intent, confirmed=True))
        return asking_back(Clarify("\n".join(shown), agreed), scene)
    account, change = scene.vocabulary.accounts.cash, Change(tuple(old), tuple(new))
    if account.is_spent != intent.as_spending:
        change += keeping([account], replace(account, is_spent=intent.as_spending), scene)
    result = Changed(done, matched=len(new))
    outcome = Outcome(
        result, scene.context.refreshing(new), change, understood=tr("refiled withdrawals")
    )
    return outcome.with_undo_button(scene)


async def offer_to_refile(outcome: Outcome, scene: Scene) -> Outcome:
    """Older imports filed withdrawals as spending. They stay so unless the user agrees."""
    if scene.vocabulary.accounts.cash.is_spent or not (old := await _counted_as_spending(scene)):
        return outcome
    line = tr_count(
        "{count} cash withdrawal is filed as spending.",
        "{count} cash withdrawals are filed as spending.",
        len(old),
    ).format(count=len(old))
    return outcome.adding(line).offering(Option(tr("Refile as transfers"), CountWithdrawals(False)))


async def watch_cash(outcome: Outcome, scene: Scene) -> Outcome:
    known = scene.vocabulary.accounts
    if not known.all or (cash := known.cash) not in known.all:
        return outcome
    match outcome.result:
        case FileImported(added=[first, *_]) if cash.is_spent and first.import_id:
            return _spending_its_withdrawals(first.import_id, outcome, scene)
        case Answered(asked, answer) if answer.figures and not cash.is_spent:
            query = asked.effective
            is_of_all_spending = replace(query.selection, included=()) == Selection()
            if query.operation is Operation.SUM and is_of_all_spending and not query.comparison:
                return outcome.adding(*await _unaccounted_for(query.period, scene))
    return outcome


def _spending_its_withdrawals(import_id: int, outcome: Outcome, scene: Scene) -> Outcome:
    """An import's rows are in no journal, so they are changed where they were staged."""
    withdrawn = _withdrawn(scene)
    refile = Sql(
        "UPDATE transactions SET kind = 'expense', category = ?, inward = NULL"
        f" WHERE ledger_id = ? AND import_id = ? AND {withdrawn.text}",
        [_CATEGORY, scene.ledger.id, import_id, *withdrawn.args],
    )
    return outcome.writing([refile]).adding(tr("Any cash withdrawals in it count as spending."))


async def _unaccounted_for(period: Period | None, scene: Scene) -> list[str]:
    """What went into cash in those days, less all that was logged as leaving it."""
    names, visible = _cash_names(scene), rows.visible_in(scene.ledger.id)
    named = f"IN ({placeholders(len(names))})"
    days = [
        str(period.start) if period else "",
        str(period.end if period else scene.calendar.today),
    ]
    ((minor,),) = await scene.database.execute(
        Sql(
            f"SELECT sum(value * ((account {named})"
            f" - (other_account {named} AND kind = 'transfer'))"
            " * CASE kind WHEN 'expense' THEN -1 WHEN 'transfer' THEN 2 * inward - 1 ELSE 0 END)"
            f" FROM transactions WHERE {visible.text} AND date BETWEEN ? AND ?"
            " AND value_currency = ? AND mirrors IS NULL",
            [*names, *names, *visible.args, *days, scene.currency],
        )
    )
    if not minor or minor < 0:
        return []
    line = tr("Not counted: {amount} of withdrawn cash that no entry accounts for.")
    return [line.format(amount=Money(minor, scene.currency))]


def _cash_names(scene: Scene) -> list[str]:
    return scene.vocabulary.accounts.spellings(scene.vocabulary.accounts.cash)


def _withdrawn(scene: Scene) -> Sql:
    names = _cash_names(scene)
    into_cash = f"inward = 0 AND other_account IN ({placeholders(len(names))})"
    return Sql(f"kind = 'transfer' AND {into_cash}", names)


async def _counted_as_spending(scene: Scene) -> list[Transaction]:
    """By the chat's wish, or by an older import. A fee for a withdrawal is no withdrawal."""
    merchants = {usage.merchant for usage in scene.vocabulary.mentions.usages.values()}
    machines = [each for each in merchants if _is_a_withdrawal(each)]
    names = _cash_names(scene) if scene.vocabulary.accounts.cash.is_spent else []
    if not (machines or names):
        return []
    condition = Sql(
        f"kind = 'expense' AND (other_account IN ({placeholders(len(names))})"
        f" OR merchant IN ({placeholders(len(machines))}) AND original <> '')",
        [*names, *machines],
    )
    found = await _rows(condition, scene)
    return [
        row
        for row in found
        if row.other_account or _is_a_withdrawal(f"{row.merchant} {row.original}")
    ]


def _is_a_withdrawal(text: str) -> bool:
    topics = topics_in(text)
    return Topic.CASH_MACHINE in topics and Topic.NOT_A_TRANSFER not in topics


async def _rows(condition: Sql, scene: Scene) -> list[Transaction]:
    return [row async for row in rows.everything(scene.database, scene.ledger.id, condition)]
