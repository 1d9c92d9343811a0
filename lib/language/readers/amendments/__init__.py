"""Reading a wish to see, change, split or delete a row."""

from collections.abc import Iterator

from lib.language.candidates import Candidate
from lib.language.clauses import is_idle, is_inverted, pieces_of
from lib.language.parsing import Parsed
from lib.language.readers.amendments.deletions import read_deletion
from lib.language.readers.amendments.edits import read_edit
from lib.language.readers.amendments.looks import read_look
from lib.language.readers.amendments.orders import Order
from lib.language.readers.amendments.splits import read_split
from lib.language.readers.amendments.untagging import read_untagging
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.reading import Situation

_ONLY_IN_QUESTIONS = (S.LOW, S.HIGH, S.GROUP, S.PER, S.EVERY, S.VERSUS, S.COMPARATIVE)
_READERS = (read_split, read_untagging, read_deletion, read_edit, read_look)


def read_amendment(parsed: Parsed) -> Order | None:
    words = [
        span
        for span in parsed.with_references
        if not is_idle(span) or span.has(S.BREAK, S.CORRECTION, S.MEANT)
    ]
    every_weekend = any(not span.has(S.WHEN) for span in having(words, S.DAYS))
    if any_has(words, *_ONLY_IN_QUESTIONS) or every_weekend:
        return None
    readers = (read_look,) if _only_asks(words, parsed) else _READERS
    return next(filter(None, (reader(words, parsed) for reader in readers)), None)


def _only_asks(words: list[Span], parsed: Parsed) -> bool:
    """One clause, put as a question, changes nothing, whatever verbs it holds."""
    first, *others = pieces_of(words) or [[]]
    opens = is_inverted(first) or any(span.opens_with("did", "show", "list") for span in first[:1])
    return opens and not others and parsed.text.rstrip().endswith("?")


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    order = read_amendment(parsed)
    if order and order.sure:
        yield Candidate(order.reading, named=2)
    elif order and not order.reading.doubts:
        yield Candidate(order.reading, named=1, situation=Situation.AFTER_A_ROW)
        yield Candidate(order.reading, unexplained=2)
