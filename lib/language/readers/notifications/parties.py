"""The user's account in a bank's message, and the merchant or person at the other end."""

import re
from collections.abc import Iterator
from itertools import groupby

from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.senses import S
from lib.language.spans import Span, having
from lib.translation import tr
from lib.values.query import Field, Term
from lib.values.transactions import Kind
from lib.values.words import words_of

_LAST_DIGITS = re.compile(r"(\d{3,4})\D*$")
_SEPARATORS = frozenset("/*-#_+")
_NO_NAME = (
    *(Mark.JARGON, Mark.DEBIT, Mark.CREDIT, Mark.DEALING, Mark.TRANSFER, Mark.REFUND),
    *(Mark.MASK, Mark.NUMBERED, Mark.DECIMAL, Mark.CASH),
)
_LONGEST_PROCESSOR = 6
_SHORTEST_NAME = 2


def account_in(notice: Notice) -> str | None:
    """Under one name, however the bank shortens its label from one message to the next."""
    parsed, others = notice.parsed, notice.filling("account", "payees_account")
    for span in notice.having(Mark.MASKED):
        labels = having(span.parts, Mark.ACCOUNT, Mark.CARD)
        if labels and span not in others and (digits := _LAST_DIGITS.search(span.word)):
            if labels[0].has(Mark.NICKNAME):
                return f"{parsed.typed(labels[:1]).title()} {digits[1]}"
            name = tr("Card {digits}") if labels[0].has(Mark.CARD) else tr("Account {digits}")
            return name.format(digits=digits[1])
    return None


def other_party(notice: Notice, kind: Kind, amount: Span) -> Term | None:
    frames = ("merchant", "payee" if kind is Kind.EXPENSE else "payer", "description")
    footer = notice.start_of_footer(amount)
    names = (
        name
        for match in notice.matches(*frames)
        if match.spans("name")[0].start < footer and not _is_the_users_bank(match, notice)
        for name in _names(match.spans("name"), notice.parsed)
    )
    return next((_term(name, notice.parsed) for name in names), None)


def _is_the_users_bank(match: Match, notice: Notice) -> bool:
    """As in "Axis Bank Card XX3390"."""
    return match.spans("name")[-1].has(Mark.BANK) and notice.spans[match.end].has(Mark.MASKED)


def _names(spans: list[Span], parsed: Parsed) -> Iterator[str]:
    """The stretches between codes and separators, without a processor's prefix or a UPI handle."""
    marks = [span.word for span in spans]
    if "*" in marks[1:2] and len(marks[0]) <= _LONGEST_PROCESSOR and not _known(marks[0], parsed):
        spans = spans[2:]
    spans = spans[: next((at for at, span in enumerate(spans) if span.word == "@"), len(spans))]
    for parts, run in groupby(spans, lambda span: span.word in _SEPARATORS or span.has(*_NO_NAME)):
        name = "" if parts else parsed.typed(list(run)).partition("@")[0].strip()
        if sum(map(str.isalpha, name)) >= _SHORTEST_NAME and "//" not in name:
            yield name


def _known(name: str, parsed: Parsed, *, whole: bool = True) -> Term | None:
    """An ordinary word is a merchant only if it is the whole name."""
    senses = parsed.dictionary.senses_of(name)
    term: Term | None = senses.get(S.TERM) or (senses.get(S.MAYBE_TERM) if whole else None)
    return term if term and term.field is Field.MERCHANT and S.PART not in senses else None


def _term(name: str, parsed: Parsed) -> Term:
    words = words_of(name)
    for length in range(len(words), 0, -1):
        if known := _known(" ".join(words[:length]), parsed, whole=length == len(words)):
            return known
    senses = (parsed.dictionary.senses_of(word) for word in words)
    trades = (each[S.TERM].category for each in senses if S.TERM in each and S.PART not in each)
    name = " ".join(name.split())
    if name.isupper() or name.islower():
        name = " ".join(map(str.capitalize, name.split()))
    return Term(Field.MERCHANT, name, (name,), next(filter(None, trades), ""), unseen=True)
