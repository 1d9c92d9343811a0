"""The way in: a file's bytes to its transactions."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from lib.names import ChatNames
from lib.statements.assembly import all_capped, collector_paused
from lib.statements.bank import read_bank_table
from lib.statements.conventions import Setting
from lib.statements.doubts import Doubts
from lib.statements.formats import read_table
from lib.statements.restoring import read_native_table
from lib.statements.splitwise import read_splitwise_table
from lib.statements.statement import Choice, Doubt, Question, Statement, StatementError
from lib.statements.table import check_row_count
from lib.statements.vocabulary import mentions
from lib.translation import tr
from lib.values.limits import MAX_FILE_BYTES
from lib.values.transactions import Transaction

_SAMPLES = 3


@collector_paused()
def read_statement(
    content: bytes,
    name: str,
    *,
    default_currency: str = "USD",
    today: date | None = None,
    answers: Mapping[str, str] | None = None,
    remembered: Mapping[str, str] | None = None,
    names: ChatNames | None = None,
) -> Statement:
    """Read a bank's statement or an export of Outlay's, or raise `StatementError`.

    The content decides the format; the name can only hint at a card's account. `answers` are about
    this file and `remembered` about earlier ones, by `Question.key`. This takes seconds on a large
    file.
    """
    if len(content) > MAX_FILE_BYTES:
        raise StatementError(
            tr("The file is over {most} MB. Export a shorter period.").format(
                most=MAX_FILE_BYTES // 2**20
            )
        )
    table = read_table(content)
    check_row_count(len(table.lines))
    table.card |= mentions(name, "card")
    layout = hashlib.sha256(table.signature.encode()).hexdigest()[:12]
    setting = Setting(default_currency, today, names)
    interpret = read_native_table if table.native else read_bank_table
    interpret = read_splitwise_table if table.members else interpret

    lasting = {} if table.bare else remembered or {}
    earlier = {key: each for key, each in lasting.items() if not key.endswith(Doubt.ONLY_INCOME)}
    doubts = Doubts(layout, {**earlier, **(answers or {})})
    statement = interpret(table, setting, doubts)
    if not doubts.first_open:
        rows = all_capped(statement.transactions)
        cut = rows is not statement.transactions
        return replace(statement, transactions=rows, cut=cut, layout=layout)

    doubt, options = doubts.first_open
    key = doubts.key(doubt)

    def read_with(answer: str) -> Sequence[Transaction]:
        supposed = Doubts(layout, {**doubts.answers, key: answer})
        return interpret(table, setting, supposed).transactions

    for_later = not table.bare and doubt is not Doubt.ONLY_INCOME
    question = replace(_question(key, doubt, options, read_with), for_later=for_later)
    return Statement(question=question, native=table.native, layout=layout)


def _question(
    key: str,
    doubt: Doubt,
    options: Sequence[str],
    read_with: Callable[[str], Sequence[Transaction]],
) -> Question:
    readings = list(map(read_with, options))
    differing = (at for at, same in enumerate(zip(*readings, strict=False)) if len(set(same)) > 1)
    shown = [at for _, at in zip(range(_SAMPLES), differing, strict=False)]
    choices = (
        Choice(answer, tuple([rows[at] for at in shown] or rows[:_SAMPLES]))
        for answer, rows in zip(options, readings, strict=True)
    )
    return Question(key, doubt, tuple(choices))
