"""Reading banks' messages that were pasted into the chat, by their structure and not by bank."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lib.intents.asking import Say
from lib.intents.changing import Details, Record
from lib.intents.reading import Doubt, Evidence, Matter, Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.entries import MOST_ENTRIES
from lib.language.readers.notifications.amounts import amounts_in
from lib.language.readers.notifications.batches import notices_in
from lib.language.readers.notifications.completion import has_happened
from lib.language.readers.notifications.days import day_of
from lib.language.readers.notifications.kinds import is_sure_of, is_withdrawn, kind_of
from lib.language.readers.notifications.marks import VERBS, Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.readers.notifications.parties import account_in, other_party
from lib.language.readers.notifications.reservations import may_tell_of_nothing, tells_of_nothing
from lib.language.readers.notifications.signs import CERTAIN, is_not_the_users, weight_of_signs
from lib.language.senses import S
from lib.language.spans import having
from lib.translation import tr
from lib.values.transactions import Kind


class _Entry(NamedTuple):
    details: Details
    doubts: list[Doubt]


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if notices := notices_in(parsed):
        reading = _reading([entry for notice in notices if (entry := _entry(notice))])
        yield Candidate(reading, sum(map(_unexplained, notices)), sum(map(_named, notices)))


def _reading(entries: list[_Entry]) -> Reading:
    if not entries:
        return Reading(Say(tr("I see no payment made in that, so I logged nothing.")))
    if len(entries) > MOST_ENTRIES:
        said = tr("I log up to {most} entries from one message.").format(most=MOST_ENTRIES)
        return Reading(Say(said, understood=False))
    record = Record(tuple(entry.details for entry in entries))
    doubts = tuple(dict.fromkeys(doubt for entry in entries for doubt in entry.doubts))
    return Reading(record, Evidence.THIN if doubts else Evidence.FIRM, doubts)


def _named(notice: Notice) -> int:
    """What a person might have typed, such as a balance, is left to a reader that fits as well."""
    return len(notice.spans) if is_not_the_users(notice) else 0


def _unexplained(notice: Notice) -> int:
    """No other reader may act on a bank's words, even if this one is unsure of them."""
    if weight_of_signs(notice) >= CERTAIN or is_not_the_users(notice):
        return 0
    names = notice.filling("name", "merchant", "payee", "payer")
    return sum(span not in names for span in notice.having(Mark.NAME, Mark.CHATTY))


def _entry(notice: Notice) -> _Entry | None:
    amounts = amounts_in(notice)
    if not amounts or tells_of_nothing(notice, amounts.main.span):
        return None
    amount, day = amounts.main, day_of(notice)
    kind = kind_of(notice, amount.span)
    party = None if kind is Kind.TRANSFER else other_party(notice, kind, amount.span)
    is_filed = party and (kind is not Kind.INCOME or party.kind)
    details = Details(
        amount.value,
        amount.currency,
        day.on,
        None if kind is Kind.EXPENSE else kind,
        merchant=party.name if party else None,
        category=party.category or None if party and is_filed else None,
        account=account_in(notice),
        tags=_tags(notice.parsed),
        home=amounts.home,
        other_currencies=amount.other_currencies,
        date_is_relative=day.is_relative,
    )
    if kind is Kind.TRANSFER and is_withdrawn(notice, amount.span):
        cash = notice.parsed.dictionary.vocabulary.accounts.cash
        details = replace(details, other_account=cash.name, inward=False)
    is_proven = weight_of_signs(notice) >= CERTAIN and has_happened(notice, amount.span)
    is_warned = may_tell_of_nothing(notice, amount.span) or _is_foreign(notice)
    doubts = {
        Doubt(about=Matter.WHETHER): is_warned or not is_proven,
        Doubt(about=Matter.AMOUNT, amounts=amounts.others): amounts.others or not amount.is_sure,
        Doubt(about=Matter.DIRECTION): not is_sure_of(kind, party, notice, amount.span),
        Doubt(about=Matter.DAY): not day.is_sure,
    }
    return _Entry(details, [doubt for doubt, holds in doubts.items() if holds])


def _tags(parsed: Parsed) -> tuple[str, ...]:
    """Those that the user added. A bank's codes are in capitals."""
    tags = having(parsed.spans, S.HASHTAG)
    return tuple(span[S.HASHTAG] for span in tags if parsed.typed([span]).islower())


def _is_foreign(notice: Notice) -> bool:
    """Its verb decides. A stray word of another language may be part of a name."""
    ways = notice.having(*VERBS, Mark.DEBIT, Mark.CREDIT, Mark.OUTGOING, Mark.DEALING)
    return bool(notice.having(Mark.FOREIGN)) and all(span.has(Mark.FOREIGN) for span in ways)
