"""Signs that a message was misread, whatever its words. Each turns an entry into an offer."""

from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import combinations

from lib.intents.reading import Doubt, Matter
from lib.language import pieces
from lib.language.accounts import account_words
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.closings import (
    concludes,
    is_a_measure,
    is_of_another_thing,
    refers_back,
)
from lib.language.readers.entries.drafts import Draft
from lib.language.readers.entries.marks import Mark
from lib.language.readers.entries.numbers import is_bare
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours
from lib.language.traits import Trait
from lib.values.transactions import Kind

_PARTS_OF_AN_AMOUNT = (S.SCALE, S.CENTS, S.CURRENCY)
_LIKENESS_TO_A_NUMBER = 0.6  # that of "fiddy" to "fifty"


def may_be_one_entry(drafts: list[Draft], parsed: Parsed) -> bool:
    """Of several entries, one may only correct, repeat or describe another."""
    if not drafts[1:]:
        return False
    return (
        _has_an_unread_correction(drafts, parsed)
        or any(_repeats(*pair) for pair in combinations(drafts, 2))
        or _mixes_money_with_a_measure(drafts, parsed)
        or any(_may_be_a_comment(each, drafts[0]) for each in drafts[1:])
    )


def is_partly_read(price: Span, parsed: Parsed) -> bool:
    """A word beside it may belong to the amount: "4 fiddy", "5 hundo"."""
    beside = (each for each in neighbours(parsed.spans) if each[1].start == price.start)
    before, _, after = next(beside, (price, price, price))
    if any(
        each.has(*_PARTS_OF_AN_AMOUNT) and not _has_another_use(each) for each in (before, after)
    ):
        return True
    if not (is_bare(price) and after.has(S.UNKNOWN)) or parsed.dictionary.is_common(after.word):
        return False
    alike = [word for word in _number_words(parsed.language) if word[:1] == after.word[:1]]
    return bool(get_close_matches(after.word, alike, 1, _LIKENESS_TO_A_NUMBER))


def with_its_card_in_doubt(draft: Draft, parsed: Parsed) -> Draft:
    """It is offered as a card's payment where the words lean that way, and else as spending."""
    if not _may_pay_an_account(draft, parsed):
        return draft
    entry = draft.entry
    if any_has(draft.statement.spans, Mark.MAY_BE_PAID_OFF):
        entry = replace(
            entry, kind=Kind.TRANSFER, account=None, other_account=entry.account, inward=False
        )
    return replace(draft, entry=entry, doubts=(*draft.doubts, Doubt(about=Matter.WHETHER)))


def _may_pay_an_account(draft: Draft, parsed: Parsed) -> bool:
    """A card is all that it names, so the card may be what was paid: "paid 800 on the Visa"."""
    entry = draft.entry
    if not entry.account or entry.kind or entry.merchant or entry.category or entry.note:
        return False
    cash = parsed.dictionary.account(account_words(parsed.language)["cash"]).name
    return entry.account != cash and not any_has(draft.statement.spans, Mark.BY_MEANS_OF)


def _may_be_a_comment(draft: Draft, first: Draft) -> bool:
    """It is of nothing new, or another paid it: "paid 300 for it", "insurance covered 140"."""
    statement, main = draft.statement, draft.statement.main
    if draft.entry.kind or main.starts_a_line:
        return False
    if refers_back(statement) or concludes(statement):
        return True
    if _has_another_payer(main):
        return True
    is_new = is_of_another_thing(statement)
    if main.frame == "cost":  # "refund 214, the flight was 380"
        return not is_new or first.entry.kind is Kind.REFUND
    return not (is_new or statement.heading)


def _has_another_payer(clause: Clause) -> bool:
    """A thing comes before the verb, whose object is the price."""
    verbs = clause.match.spans("does", "tells")
    if clause.frame not in ("did", "paid") or not (verbs and clause.prices):
        return False
    verb, price = verbs[0], clause.prices[0]
    subject = [span for span in clause.spans if span.start < verb.start]
    between = [span for span in clause.spans if verb.start < span.start < price.start]
    governs = verb.start < price.start and not any_has(between, S.PREPOSITION)
    return governs and any_has(subject, S.TERM) and not any_has(subject, S.ME)


def _has_an_unread_correction(drafts: list[Draft], parsed: Parsed) -> bool:
    """One that a new price follows has been read: "tea 3, no, 4, and a bun 2"."""
    clauses = [clause for draft in drafts for clause in draft.statement.others]
    read = [
        range(clause.before[0].start, clause.spans[-1].end)
        for clause in clauses
        if clause.retracts and clause.prices
    ]
    first = min(draft.statement.main.spans[-1].end for draft in drafts)
    corrections = having(parsed.spans, pieces.Mark.CORRECTS, Mark.RETRACTS)
    return any(
        span.start >= first and not any(span.start in each for each in read) for span in corrections
    )


def _repeats(one: Draft, other: Draft) -> bool:
    """Lines of a list, and entries of different days, may well be alike."""
    main, price = other.statement.main, other.statement.price
    if not price or main.starts_a_line or any_has(main.spans, S.WHEN):
        return False
    names, again = (_names_in(each) for each in (one, other))
    is_listed = any_has(main.before, S.AND)
    if one.entry.amount == other.entry.amount and not is_bare(price) and not is_listed:
        return True
    return bool(again) and again == names and not is_listed


def _names_in(draft: Draft) -> set[str]:
    own = (span for clause in draft.statement.clauses for span in clause.spans)
    kept = (span for span in own if span not in draft.statement.retracted)
    return {span.word for span in having(kept, Trait.OPEN)}


def _mixes_money_with_a_measure(drafts: list[Draft], parsed: Parsed) -> bool:
    prices = [draft.statement.price for draft in drafts if draft.statement.price]
    currencies = {draft.entry.currency or parsed.currency for draft in drafts}
    return len(currencies) > 1 and any(is_a_measure(price, parsed) for price in prices)


def _has_another_use(span: Span) -> bool:
    return span.has(S.TERM, S.PLAIN, S.PREPOSITION, S.FILLER) or len(span.word) == 1


@cache
def _number_words(language: Language) -> list[str]:
    words = language.lexicon.grammar.senses.items()
    return [word for word, senses in words if S.SPELLED in senses or S.SCALE in senses]
