"""Placing a file's rows in the chat's accounts, and asking where that is not clear."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.language.accounts import Accounts
from lib.ledger import imports, rows, statement_lines
from lib.statements.accounts import as_called
from lib.statements.bank_ids import DAYS_CORRECTED
from lib.statements.duplicates import POSTING_DAYS, Run, runs_in
from lib.statements.placing import Placement, Placer
from lib.statements.statement import Statement
from lib.translation import tr
from lib.values.accounts import AccountType
from lib.values.lines import Lines
from lib.wording.phrases import account_label, quoted
from workflows.features.statements.intents import ImportHeld
from workflows.state.scene import Scene

_MOST_CHOICES = 8
_LINES_TRACED = 20


@dataclass(frozen=True, slots=True)
class Placed:
    by_own_name: Mapping[str, Placement] = field(default_factory=dict)  # as the file has them
    to_remember: Mapping[str, str] = field(default_factory=dict)
    spare_name: str = ""  # for an account that is none of the choices

    @property
    def choices(self) -> tuple[str, ...]:
        return next((each.choices for each in self.by_own_name.values()), ())


async def place(statement: Statement, request: ImportHeld, scene: Scene) -> Placed:
    if statement.native or not statement.transactions:
        return Placed()
    known = scene.vocabulary.accounts
    placer = Placer(
        await _earlier(statement, scene),
        [each.name for each in known.all if each.type is not AccountType.CASH and not each.closed],
        await imports.answers_given(scene.database, scene.ledger.id),
    )
    return await asyncio.to_thread(_placed, statement, request, placer, known)


def _placed(statement: Statement, request: ImportHeld, placer: Placer, known: Accounts) -> Placed:
    lines = Lines.of(statement.transactions if placer.earlier else ())
    own = runs_in(statement.layout, lines._replace(ids=list(range(len(lines.ids)))))
    names = dict.fromkeys(row.account for row in statement.transactions)
    found, to_remember, spare = {}, dict[str, str](), ""
    for run in own or [Run(statement.layout, name, ()) for name in names]:
        new = replace(run, account=known.of(as_called(run.account, request.account or "")).name)
        found[run.account] = each = placer.placed(new, request.placed_in, may_ask=len(names) == 1)
        to_remember |= placer.to_remember(
            new, each.account, was_asked=request.placed_in is not None
        )
        spares = (tr("Account {digits}").format(digits=number) for number in count(2))
        spare = new.account or next(name for name in spares if name not in placer.accounts)
    return Placed(found, to_remember, spare)


async def _earlier(statement: Statement, scene: Scene) -> list[Run]:
    days = {row.date.toordinal() for row in statement.transactions}
    reach = DAYS_CORRECTED if statement.bank_ids else POSTING_DAYS
    near = range(min(days) - reach, max(days) + reach + 1)
    files = await statement_lines.of_days(scene.database, scene.ledger, near)
    runs = await asyncio.to_thread(lambda: [run for each in files for run in runs_in(*each)])
    return [await _as_it_is_now(run, scene) for run in runs]


async def _as_it_is_now(run: Run, scene: Scene) -> Run:
    """Its account may have been renamed, or its rows moved to another."""
    known = scene.vocabulary.accounts
    if not run.account or known.of(run.account) in known.all:
        return replace(run, account=known.of(run.account).name)
    ids = [line.id for line in run.lines[:_LINES_TRACED]]
    found = await rows.by_id(scene.database, scene.ledger.id, ids)
    return replace(run, account=known.of(found[0].account).name) if found else run


def question(placed: Placed, request: ImportHeld) -> Clarify:
    options = [
        Option(account_label(name) or tr("Same as before"), replace(request, placed_in=name))
        for name in placed.choices[:_MOST_CHOICES]
    ]
    options.append(Option(tr("Another account"), replace(request, placed_in=placed.spare_name)))
    text = tr(
        "Which account is {file} from? I'll remember it for files like this one."
        " To name a new account, send the file with a caption such as “my Visa”."
    )
    return Clarify(text.format(file=quoted(request.name)), tuple(options))
