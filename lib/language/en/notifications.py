"""Reading a bank's notification, pasted into the chat."""

import re
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Details, Record
from lib.language.en.details import day_in
from lib.language.en.merchants import merchant_in
from lib.language.en.parsing import Parsed
from lib.language.en.senses import S
from lib.language.spans import Span, having
from lib.reading import Reading
from lib.transactions import Kind

_ACCOUNT = re.compile(
    r"(?i)\b(card|acct|account|a/c|visa|mastercard|amex)\b(?: no\.?| number| ending(?: in| with)?)?"
    r"[ :(]*[x*•.]*(\d{4})\b"
)
_NOT_MADE = re.compile(
    r"(?i)\b(declined|failed|unsuccessful|otp|is due|will be|verification code)\b"
)
_CREDITS = {
    Kind.REFUND: r"(?i)\b(refund|revers)",
    Kind.INCOME: r"(?i)\b(credited|deposit|received)",
}
_BALANCE = re.compile(r"(?i)\b(bal|balance|limit|available|avl)\b")


def read_notification(parsed: Parsed) -> Reading | None:
    """One names an account by its last digits, and an amount with its currency."""
    text = parsed.text
    account, balance = _ACCOUNT.search(text), _BALANCE.search(text)
    end = balance.start() if balance else len(text)
    spans = [span for span in parsed.spans if span.start < end]
    amounts = having(spans, S.MONEY) or [s for s in having(spans, S.DIGITS) if "." in s.word]
    if not account or not amounts or text.rstrip().endswith("?"):
        return None
    if _NOT_MADE.search(text[:end]):
        return Reading(Say("That payment doesn't seem to have been made, so I logged nothing."))
    outside = [span for span in spans if span.end <= account.start() or span.start >= account.end()]
    amount, currency = parsed.money(amounts[0])
    merchant, _ = merchant_in(_from_the_name_on(outside), parsed, terse=False)
    debited = "debited" in text.casefold()
    kind = next(
        (k for k, words in _CREDITS.items() if re.search(words, text) and not debited), None
    )
    days = (day_in(span, parsed) for span in having(outside, S.WHEN))
    entry = Details(
        amount,
        currency,
        next(filter(None, days), None),
        kind,
        account=f"{account[1].title()} {account[2]}",
    )
    if merchant:
        name = (
            merchant.name.title()
            if merchant.unseen and merchant.name.isupper() and not merchant.category
            else merchant.name
        )
        category = merchant.category if kind is not Kind.INCOME or merchant.kind else ""
        entry = replace(entry, merchant=name, category=category or None)
    return Reading(Record((entry,), doubtful=len(amounts) > 1))


def _from_the_name_on(spans: list[Span]) -> list[Span]:
    """A bank's own name comes first, and the merchant's after "at", "to" or "with"."""
    for word in ("at", "to", "with", "from"):
        for index, span in enumerate(spans):
            if span.word == word and not any(
                s.has(S.MY) or s.word == "your" for s in spans[index + 1 :][:1]
            ):
                return [replace(span, word="at"), *spans[index + 1 :]]
    return spans
