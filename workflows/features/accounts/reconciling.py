"""A statement's balances: the closing one is kept, and the entries are checked against all."""

import asyncio
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from lib.ledger import rows
from lib.ledger.balances import Balances
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Edit
from lib.ledger.postings import Book, postings_of
from lib.statements import statement
from lib.store.sql import Sql
from lib.values.accounts import Account, Moment, StatedBalance
from lib.values.money import Money
from lib.values.periods import ONE_DAY, Period
from lib.values.transactions import Transaction
from workflows.features.accounts import wording
from workflows.features.accounts.naming import keeping
from workflows.features.accounts.stating import balances_of
from workflows.features.statements import FileImported
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene


async def taking_balances(outcome: Outcome, scene: Scene) -> Outcome:
    file, change = outcome.result, outcome.change or Change()
    if not (isinstance(file, FileImported) and (imported := change.of(Imported).after)):
        return outcome
    by_name: dict[str, list[StatedBalance]] = defaultdict(list)
    for each in file.balances:
        if each.account:
            by_name[each.account].append(_stated(each, file, imported[0].id, scene))
    balances, lines = await balances_of(scene), []
    for name, (old, account) in _accounts_of(file, scene).items():
        stated = by_name.get(name, [])
        if file.native and balances.stated(old):
            continue
        if stated or account != old:
            outcome = outcome.changing(keeping([old], account, scene))
        if stated:
            # A balance in another currency is of another pocket of a wallet.
            stated = [each for each in stated if each.money.currency == stated[-1].money.currency]
            opens = any(each.opening and each.account == name for each in file.balances)
            edit = change.of(Transaction)
            early = await _posted_later(stated[0], file, edit, scene) if opens else []
            kept = (*_opening(stated[0], old, early, balances), stated[-1])
            outcome = outcome.changing(Change(after=tuple(dict.fromkeys(kept))))
            lines.append(wording.noted(account, stated[-1], scene.calendar.today))
            posted = (replace(row, date=stated[0].moment.day + ONE_DAY) for row in early)
            new = [*file.added, *edit.after, *posted]
            lines += await _gap(old, stated, new, edit.before, balances, scene)
    return outcome.adding(*lines)


def _stated(
    given: statement.StatedBalance, file: FileImported, import_id: int, scene: Scene
) -> StatedBalance:
    day = given.date - ONE_DAY if given.opening else given.date
    could_be = next((row.could_be for row in file.added), None) or ()
    moment = Moment(min(day, scene.calendar.today), rows.last_id(scene.ledger))
    return StatedBalance(given.account, moment, given.money, import_id, could_be)


async def _posted_later(
    opening: StatedBalance, file: FileImported, merged: Edit[Transaction], scene: Scene
) -> list[Transaction]:
    """The file's rows that keep the date of an entry typed before its first day."""
    day = opening.moment.day
    near = Sql("date BETWEEN date(?, '-1 month') AND ?", [str(day)] * 2)
    found = {row.id: row async for row in rows.everything(scene.database, scene.ledger.id, near)}
    found |= {row.id: row for row in merged.after if row.date <= day}
    lines, account_of = set(file.line_ids), scene.vocabulary.accounts.of
    own = account_of(opening.account)
    return [
        row for row in found.values() if row.line_id in lines and account_of(row.account) == own
    ]


def _opening(
    first: StatedBalance, account: Account, early: Sequence[Transaction], balances: Balances
) -> list[StatedBalance]:
    """It goes before the rows that it doesn't hold yet, unless an earlier balance is there."""
    if not early:
        return [first]
    if balances.latest(account, first.moment):
        return []
    day = min(row.date for row in early) - ONE_DAY
    return [replace(first, moment=first.moment._replace(day=day))]


def _accounts_of(file: FileImported, scene: Scene) -> dict[str, tuple[Account, Account]]:
    """By the file's name for each: as it is, and with that name, if it is a new one for it."""
    known, found = scene.vocabulary.accounts, {}
    names = {row.account: None for row in file.added} | {e.account: None for e in file.balances}
    fits = {name: known.fitting(name) for name in names if name}
    for name, fitting in fits.items():
        is_alone = len(fitting) == 1 and [*fits.values()].count(fitting) == 1 and not file.native
        if is_alone and known.of(name) != (old := fitting[0]):
            found[name] = old, replace(old, other_names=(*old.other_names, name))
        else:
            found[name] = known.of(name), known.of(name)
    return found


async def _gap(
    account: Account,
    stated: Sequence[StatedBalance],
    new: Sequence[Transaction],
    replaced: Sequence[Transaction],
    balances: Balances,
    scene: Scene,
) -> list[str]:
    """From the last balance before the file's rows, or else from its own first one."""
    first, closing = stated[0], stated[-1]
    start = balances.latest(account, Moment(first.moment.day)) or first
    if start.money.currency != closing.money.currency or start is closing:
        return []
    since = Sql("date >= ?", [str(start.moment.day)])
    stored = {row.id: row async for row in rows.everything(scene.database, scene.ledger.id, since)}
    for row in replaced:
        stored.pop(row.id, None)
    every = [*(stored | {row.id: row for row in new}).values()]
    rates = balances.rates_into(closing.money.currency)

    def account_of(name: str) -> Account:
        return account if name == closing.account else balances.accounts.of(name)

    def gaps() -> list[int]:
        own = sorted(
            (each.moment, worth.minor)
            for each in postings_of(every, account_of)
            if (each.book, each.name) == (Book.ACCOUNT, account.name) and each.moment > start.moment
            if (worth := each.worth(rates))
        )
        moments = [moment for moment, _ in own]
        expected = [*accumulate((minor for _, minor in own), initial=start.money.minor)]
        return [e.money.minor - expected[bisect_right(moments, e.moment)] for e in stated]

    found = await asyncio.to_thread(gaps)
    if not found[-1]:
        return []
    days = [start.moment.day, *(each.moment.day for each in stated)]
    found = [0, *found]
    agreed = max(at for at, gap in enumerate(found) if not gap)
    settled = max(at for at, gap in enumerate(found) if gap != found[-1]) + 1
    gap, between = Money(found[-1], closing.money.currency), Period(days[agreed], days[settled])
    return [wording.gap_between(gap, between, scene.calendar.today)]
