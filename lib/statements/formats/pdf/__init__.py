"""A PDF statement, read by where its words stand and checked against its own figures."""

from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

from lib.heavy_work.confined import Limits, in_child
from lib.pdf_text import DamagedPdfError, LockedPdfError, is_pdf, without_password
from lib.statements.formats.pdf.pages import MAX_PAGES, Line, TooManyPagesError, lines_in
from lib.statements.formats.pdf.papers import is_a_statement, table_of
from lib.statements.formats.pdf.readings import Reading, best_reading
from lib.statements.statement import LockedError, StatementError
from lib.statements.table import Table
from lib.translation import tr

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_LIMITS = Limits(megabytes=500, seconds=60)
_WORDS_ON_A_SCAN = 6  # such as a scanning app leaves on each page

recognises = is_pdf


def read(content: bytes) -> Table:
    is_a_scan, reading = _confined(_statement_in, content)
    if is_a_scan:
        raise StatementError(
            tr(
                "This PDF is a scan: it holds pictures and no text, so I can't read it as a "
                "statement. Download the statement from your bank, as a PDF or a CSV."
            )
        )
    if not reading:
        raise StatementError(tr("I found no bank statement in this PDF."))
    return table_of(reading)


def may_hold_a_statement(content: bytes) -> bool:
    """A locked PDF may."""
    try:
        return is_pdf(content) and bool(_confined(_statement_in, content)[1])
    except StatementError as error:
        return isinstance(error, LockedError)


def unlocked(content: bytes, password: str) -> bytes:
    """Raises LockedError if the password is wrong."""
    return _confined(without_password, content, password)


def _statement_in(content: bytes) -> tuple[bool, Reading | None]:
    lines = lines_in(content)
    reading = best_reading(lines)
    return _is_a_scan(lines), reading if reading and is_a_statement(reading) else None


def _is_a_scan(lines: Sequence[Line]) -> bool:
    pages = {line.page for line in lines}
    return sum(len(line.words) for line in lines) <= _WORDS_ON_A_SCAN * len(pages)


def _confined(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    too_heavy = StatementError(tr("That PDF takes too much memory or time to read."))
    try:
        return in_child(_LIMITS, too_heavy, work, *arguments)
    except LockedPdfError:
        raise LockedError(tr("That PDF is locked.")) from None
    except DamagedPdfError:
        raise StatementError(tr("That PDF is damaged. Try saving it again.")) from None
    except TooManyPagesError:
        too_long = tr("That PDF has over {count} pages. Send a shorter period.")
        raise StatementError(too_long.format(count=MAX_PAGES)) from None
