"""A file that was read, and has no transaction."""

from lib.statements.statement import Statement
from lib.translation import tr, tr_count
from lib.values.numbers import number

_LINES_SHOWN = 5


def nothing_read(statement: Statement) -> str:
    lines = [tr("I found no transaction to import in this file.")]
    if count := statement.skipped:
        skipped = tr_count(
            "{count} row is pending, cancelled, zero, a balance or a total.",
            "{count} rows are pending, cancelled, zero, balances or totals.",
            count,
        )
        lines.append(skipped.format(count=number(count)))
    lines += [
        tr("Line {line}: {reason}").format(line=each.line, reason=each.reason)
        for each in statement.problems[:_LINES_SHOWN]
    ]
    question = tr("Is it the right file? If so, try another of your bank's export formats.")
    return "\n".join([*lines, question])
