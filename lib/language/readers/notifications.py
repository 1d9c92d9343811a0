"""Reading a bank's notification, pasted into the chat."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Details, Record
from lib.language.candidates import Candidate
from lib.language.details import day_in
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours, values
from lib.query import Field, Term
from lib.reading import Evidence, Reading
from lib.transactions import Kind

_ACCOUNT = re.compile(
    r"(?i)\b(card|acct|account|a/c|visa|mastercard|amex)\b(?: no\.?| number| ending(?: in| with)?)?"
    r"[ :(]{0,3}[x*•.]{0,16}(\d{4,5})\b(?![.,]\d)"
)
_IN_A_BANKS_WORDS = re.compile(
    r"(?i)\b(?:you(?:'ve| have)? (?:just )?(?:spent|paid|made|sent|received|earned)|sent you"
    r"|your (?:\w+ ){0,3}(?:card|account|payment|statement|order|purchase)|alert:"
    r"|(?:transaction|purchase|charge|deposit|debit) of|(?:avail\w*|avl|new)\.? bal\w*|balance:)"
)
_NOT_MADE = re.compile(
    r"(?i)\b(?:declined|failed|unsuccessful|otp|is due|will be|code is|statement|minimum payment)\b"
)
_ONLY_A_BALANCE = re.compile(r"(?i)\b(?:bal(?:ance)?|limit)\b(?:\W+(?:is|of|was|now|at))*\W*$")
_NO_PAYMENT = Say("That tells of no payment made, so I logged nothing.")
# What follows one of these is about the account, and no longer about the payment.
_AFTERWORD = re.compile(r"(?i)\b(?:avail\w*|avl|(?:new )?bal(?:ance)?|you've spent|including)\b")
_KINDS = {
    Kind.REFUND: re.compile(r"(?i)\b(?:refund|revers)"),
    Kind.TRANSFER: re.compile(r"(?i)\bpayment\b.{0,40}\b(?:to|on|towards) your .{0,20}card"),
    Kind.EXPENSE: re.compile(r"(?i)\b(?:debited|purchase)"),
    Kind.INCOME: re.compile(r"(?i)\b(?:credited|deposit|received|sent you)"),
}
_PAYEE = re.compile(
    r"(?i)\b(?:at|with|to|from) (?!your\b|a/c\b|\d+:)(?:\w{2,6} ?\* ?)?"
    r"(.{2,40}?)(?= on | was | has | for | using | with | via |[,;(]|\.\s|\.?$)"
)


def read_notification(parsed: Parsed) -> Reading | None:
    """One names an account by its last digits, or speaks to "you" of a payment."""
    text = parsed.text
    if "?" in text or not any_has(parsed.spans, S.MONEY, S.DIGITS):
        return None
    account = _ACCOUNT.search(text)
    if not (account or _IN_A_BANKS_WORDS.search(text)) or having(parsed.spans[:3], S.ME, S.LOG):
        return None
    if _NOT_MADE.search(text):
        return Reading(_NO_PAYMENT)
    amounts = _amounts(parsed.spans)
    if not amounts:
        return None
    if _ONLY_A_BALANCE.search(text, 0, amounts[0].start):
        return Reading(_NO_PAYMENT)
    afterword = _AFTERWORD.search(text, amounts[0].end)
    text = text[: afterword.start()] if afterword else text
    spans = [span for span in parsed.spans if span.end <= len(text)]
    amount, currency = parsed.money(amounts[0])
    kind = next((kind for kind, words in _KINDS.items() if words.search(text)), None)
    day = next(filter(None, (day_in(span, parsed) for span in having(spans, S.WHEN))), None)
    entry = Details(
        amount, currency, day, kind, account=account and f"{account[1].title()} {account[2]}"
    )
    if kind is not Kind.TRANSFER and (merchant := _merchant(text, spans)):
        category = merchant.category if kind is not Kind.INCOME or merchant.kind else ""
        entry = replace(entry, merchant=merchant.name, category=category or None)
    return Reading(Record((entry,)), Evidence.THIN if _amounts(spans)[1:] else Evidence.FIRM)


def _amounts(spans: list[Span]) -> list[Span]:
    marked = having(spans, S.MONEY) or [s for s in having(spans, S.DIGITS) if "." in s.word]
    limits = [span for _, span, after in neighbours(spans) if after.word in ("limit", "off")]
    return [span for span in marked if span not in limits]


def _merchant(text: str, spans: list[Span]) -> Term | None:
    """A known one, else the name after "at" without a processor's prefix and a store's number."""
    payee = _PAYEE.search(text)
    inside = [s for s in spans if not payee or payee.start(1) <= s.start < payee.end(1)]
    known: list[Term] = values((span for span in inside if not span.has(S.PART)), S.TERM)
    if merchant := next((term for term in known if term.field is Field.MERCHANT), None):
        return merchant
    doubtful: list[Term] = values(inside[:1], S.MAYBE_TERM)
    if doubtful and doubtful[0].field is Field.MERCHANT and payee:
        return doubtful[0]
    if not payee or not (name := re.sub(r"[#\d]{3,}.*", "", payee[1]).strip()):
        return None
    category = next((term.category for term in known), "")
    return Term(Field.MERCHANT, name.title() if name.isupper() else name, (name,), category)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_notification(parsed):
        yield Candidate(reading, named=3)
