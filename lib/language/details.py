"""What some spans say of one transaction, apart from its amount."""

from datetime import date
from itertools import pairwise

from lib.intents.changing import Details
from lib.language.english import lexicon
from lib.language.merchants import merchant_in
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours, says, values
from lib.periods import Period
from lib.query import Field, Term
from lib.transactions import Kind
from lib.when import NoPeriodInForceError, When

_FOOD = ("groceries", "dining", "coffee")
_SELL_ANYTHING = (*_FOOD, "shopping", "fuel", "travel", "health", "entertainment")
_NOT_SOLD_IN_SHOPS = ("bills", "other", "subscriptions")
_ON_THE_WAY = ("after", "before", "near", "outside", "during", "past")
_PAY = ("salar", "wage", "pay", "got paid", "was paid", "been paid", "my pay")


def details_of(spans: list[Span], parsed: Parsed, *, terse: bool) -> Details:
    """A terse entry keeps every unknown word, as its note; a chatty one only known things."""
    merchant, name = merchant_in(spans, parsed, terse=terse)
    rest = [span for span in spans if span not in name]
    things = [
        span
        for before, span, after in neighbours(rest)
        if span.has(S.TERM) and span[S.TERM].field is not Field.TAG
        if not (span.has(S.SOMEONE) and after.word.endswith("ed") and merchant)  # "kids wanted"
        if before.word not in _ON_THE_WAY  # "after school"
    ]
    terms = [
        span[S.TERM] for span in things if span.word not in lexicon().owners or len(things) < 2
    ]
    kind = _kind(spans, [*terms, *filter(None, [merchant])])
    if kind in (Kind.INCOME, Kind.TRANSFER):
        category = _category_of_income(spans, [*terms, *filter(None, [merchant])], kind, parsed)
    else:
        category = _category(terms, merchant, values(rest, S.MAYBE_TERM))
    accounts = having(rest, S.ACCOUNT) if kind is not Kind.TRANSFER else []
    noted = _noted(rest, things, terse=terse) or (
        [] if merchant else things or having(rest, S.KIND, S.THINGS)
    )
    return Details(
        kind=kind,
        merchant=merchant.name if merchant else None,
        category=category or None,
        note=_note(noted, rest, parsed) or None,
        account=parsed.dictionary.account(accounts[0].word).name if accounts else None,
        tags=tags_in(spans),
    )


def tags_in(spans: list[Span]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values(spans, S.HASHTAG)))


def day_in(span: Span, parsed: Parsed) -> date | None:
    """None if the span is longer than a day."""
    period = period_in(span, parsed)
    return period.start if period and period.days == 1 else None


def period_in(span: Span, parsed: Parsed) -> Period | None:
    """None if it leans on the conversation, which an entry can't."""
    when: When = span[S.WHEN]
    try:
        return when.resolve(parsed.calendar)
    except NoPeriodInForceError:
        return None


def _kind(spans: list[Span], terms: list[Term]) -> Kind | None:
    # A "return" is a ticket as well.
    kinds = [span[S.KIND] for span in having(spans, S.KIND) if span.word != "return"]
    got = [
        (span, after)
        for before, span, after in neighbours(spans)
        if is_amount(span) and before.word in ("got", "get", "made", "gave me", "give me")
        if not after.has(S.TERM, S.THINGS, S.UNKNOWN, S.PLAIN) or after.word in ("back", "cash")
    ]
    if Kind.REFUND in kinds or any(after.word == "back" for _, after in got):
        return Kind.REFUND
    pays_off = any(
        span.word in ("off", "towards", "toward", "to")
        and any_has(spans[at + 1 : at + 3], S.ACCOUNT)
        for at, span in enumerate(spans)
    )
    if Kind.TRANSFER in kinds or (pays_off and not terms):
        return Kind.TRANSFER
    if Kind.INCOME in kinds or any(after.word != "off" for _, after in got):
        return Kind.INCOME
    implied = {term.kind for term in terms if term.field is not Field.WORD or term.kind}
    if any_has(spans[:1], S.TERM) and spans[0][S.TERM].kind is Kind.INCOME:
        return Kind.INCOME  # "Acme paid the invoice"
    return (
        implied.pop() if len(implied) == 1 and not says(spans, "spent", "bought", "paid") else None
    )


def _category_of_income(spans: list[Span], terms: list[Term], kind: Kind, parsed: Parsed) -> str:
    own = next((term.category for term in terms if term.kind is kind), "")
    is_pay = any(span.word.startswith(_PAY) for span in having(spans, S.KIND))
    return own or (
        parsed.dictionary.category("salary").name if is_pay and kind is Kind.INCOME else ""
    )


def _category(terms: list[Term], merchant: Term | None, doubtful: list[Term]) -> str:
    """The message's word first, then the chat's habit with the merchant, then general knowledge."""
    usual = merchant.category if merchant else ""
    categories = [term for term in terms if term.field is Field.CATEGORY]
    items = [term for term in terms if term.field is Field.WORD and term.category]
    for term in categories:
        # "Uber home" and "shopping at Aldi" name no category.
        in_passing = term.name in ("home", "shopping") and (usual or items)
        if len(term.values) == 1 and not in_passing:
            return term.name
    for item in items:
        if not usual or _outweighs(item, usual):
            return item.category
    guesses = [term.category or "dining" for term in categories]  # "food"
    guesses += [term.category for term in doubtful if term.field is not Field.MERCHANT]
    return usual or next(iter(guesses), "")


def _outweighs(item: Term, usual: str) -> bool:
    """Socks at a supermarket are shopping; pizza there is groceries, and water is no bill."""
    if item.name in lexicon().meals:
        return True
    if usual == "dining" and item.category == "entertainment":
        return False  # an occasion, such as a date night
    food_at_a_food_shop = item.category in _FOOD and usual in _FOOD
    return (
        usual in _SELL_ANYTHING
        and not food_at_a_food_shop
        and item.category not in _NOT_SOLD_IN_SHOPS
    )


def _noted(spans: list[Span], things: list[Span], *, terse: bool) -> list[Span]:
    narrow = [span for span in things if span[S.TERM].field is Field.WORD or span.has(S.PART)]
    if not terse:
        return narrow + _objects(spans)
    others = having(spans, S.UNKNOWN, S.SOMEONE, S.MAYBE_TERM)
    return things + others if narrow or others else []


def _objects(spans: list[Span]) -> list[Span]:
    """The unknown words of "spent 20 on …" and "bought a …"."""
    found: list[Span] = []
    expecting = False
    for span in spans:
        if span.has(S.UNKNOWN) and expecting:
            found.append(span)
        elif not span.has(S.DETERMINER, S.MY, S.PLAIN, S.TERM) or span.has(S.PAID):
            expecting = span.word in ("on", "for") or span.has(S.PAID, S.KIND)
    return found


def _note(noted: list[Span], spans: list[Span], parsed: Parsed) -> str:
    """These spans in order, with the small words that stood between them."""
    places = sorted({spans.index(span) for span in noted})
    words = [_as_typed(spans[at], parsed) for at in places[:1]]
    for before, at in pairwise(places):
        between = spans[before + 1 : at]
        between = between[-1:] if says(between[-1:], "with") else between
        if all(span.has(S.AND, S.PREPOSITION, S.DETERMINER, S.MY, S.PLAIN) for span in between):
            words += [span.word for span in between]
        words.append(_as_typed(spans[at], parsed))
    return " ".join(words)


def _as_typed(span: Span, parsed: Parsed) -> str:
    """A typo for one of the chat's own words is kept repaired, so that a search finds it."""
    typed = parsed.typed([span])
    letters = "".join(filter(str.isalnum, typed.casefold()))
    repaired = (
        span.has(S.TERM) and not span[S.TERM].unseen and letters != span.word.replace(" ", "")
    )
    return span.word if repaired else typed
