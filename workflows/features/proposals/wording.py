"""Asking whether to log an entry, in words."""

from collections.abc import Sequence
from datetime import date

from lib.replies.confirming import MOST_SHOWN
from lib.translation import tr, tr_count
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line, row_lines, with_rows


def should_i_log(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count("Should I log {count} entry:", "Should I log {count} entries:", len(rows))
    return with_rows(tr("Should I log {row}?"), several, rows, today, MOST_SHOWN)


def is_it_one_of(draft: Transaction, alike: Sequence[Transaction], today: date) -> str:
    read = tr("The receipt says {row}.").format(row=row_line(draft, today))
    if len(alike) == 1:
        question = tr("You already have {row}. Should I attach it to that?")
        return f"{read}\n{question.format(row=row_line(alike[0], today))}"
    return "\n".join([read, tr("Is it for one of these?"), row_lines(alike, today)])
