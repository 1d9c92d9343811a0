"""Where an entry may part from a comment that no punctuation sets off."""

from collections.abc import Iterator

from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import is_bare, is_small
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import DIRECTIONS, Trait, Word, is_a_merchant

_LONGEST_AFTER_A_PRICE = 12  # spans of the entry itself
_OPENERS = (S.ME, S.OPINION, S.EXCLAIMS, Mark.OPENS_A_COMMENT)
_DETAILS = (S.WHEN, S.ACCOUNT, S.HASHTAG, S.EACH)
# Words with one of these may change the entry, so they are no mere comment.
_BEARS_ON_AN_ENTRY = (
    *(*DIRECTIONS, Word.EITHER_WAY, Mark.UNCLEAR, Mark.UNPAID, Mark.SHARES, Mark.CHANGES_A_ROW),
    *(S.MONEY, S.ACCOUNT, S.PER, S.EVERY, S.RATE, S.EACH, S.LOW, S.HIGH, S.SCALE, S.CODE),
    *(Number.PRICE, Number.MULTIPLIER, Number.CHANGE, Number.DISCOUNT, Number.REJECTED),
)
_GOES_ON_WITH_A_PRICE = (S.OR, S.COMPARATIVE, S.VERSUS, S.UNIT, S.OR_ABOVE, S.OR_BELOW, S.SUFFIX)
_UNSETTLES = (S.UNREAL, S.ASKS, S.VERB, S.SWITCH, Mark.HEDGE, Mark.ADDRESSES)


def ends_of_an_entry(spans: list[Span], price: Span) -> Iterator[int]:
    """Where a comment after the price may start, the likeliest first."""
    first = spans.index(price) + 1
    places = range(first, min(len(spans), first + _LONGEST_AFTER_A_PRICE))
    openings = [at for at in places if spans[at].has(*_OPENERS)][:1]
    yield from openings
    # With the thing named already, the car of "taxi 11.60 car wouldn't start" is the comment's.
    if any(not is_a_merchant(span) for span in having(spans[:first], Trait.KNOWN)):
        after_details = [at for at in places if not spans[at].has(*_DETAILS)][:1]
        yield from (at for at in after_details if not spans[at].has(S.PREPOSITION))
    yield from (at for at in reversed(places) if at < min(openings, default=len(spans)))


def start_of_a_plain_comment(spans: list[Span], price: Span) -> int | None:
    """After an exact price it may lack its subject: "burrito 12.85 gonna regret that"."""
    after = range(spans.index(price) + 1, len(spans) - 1)
    if after and not is_bare(price) and spans[after[0]].has(Mark.LACKS_A_SUBJECT):
        return after[0]
    return next((at for at in after if spans[at].has(*_OPENERS)), None)


def denies_paying(comment: list[Span]) -> bool:
    return any(span.has(S.NOT) and span.has(Mark.UNPAID) for span in comment)


def starts_of_an_entry(spans: list[Span], price: Span) -> Iterator[int]:
    """After a comment, at the speaker or at a shop: "too tired to cook dominos 24.99"."""
    for at in range(2, spans.index(price)):
        is_governed = spans[at - 1].has(S.PREPOSITION, S.DETERMINER, S.COPULA, S.REFERS)
        opens = spans[at].has(S.ME) or (is_a_merchant(spans[at]) and not is_bare(price))
        if opens and not is_governed and _is_harmless(spans[:at]):
            yield at


def may_be_a_comment(
    comment: list[Span], entry: list[Span], price: Span, *, tells_of_paying: bool
) -> bool:
    """The weaker the entry's evidence, the more plainly the rest must be a comment."""
    first = comment[0]
    if _bears_on_an_entry(comment) or first.has(*_GOES_ON_WITH_A_PRICE):
        return False
    if any_has(comment, Trait.KNOWN) and not any_has(entry, Trait.KNOWN):
        return opens_plainly(comment) and tells_of_paying  # else it says what the money was for
    if tells_of_paying:
        return opens_plainly(comment) or not (first.has(S.UNREAL) or is_small(price))
    is_denied = any_has(comment, S.NOT) and opens_plainly(comment)
    after_its_opener = comment[1:] if first.has(Mark.OPENS_A_COMMENT) else comment
    is_unsettled = any_has(after_its_opener, *_UNSETTLES)
    if (is_unsettled and not is_denied) or first.senses.get(S.COPULA) == "present":
        return False
    is_named = any_has(entry, Trait.KNOWN) or (opens_plainly(comment) and not is_bare(price))
    if not is_named or not (comment[1:] or opens_plainly(comment)):
        return False
    if not is_bare(price):
        return not price.has(Number.MAY_BE_A_LABEL)
    is_its_subject = first.has(S.COPULA, S.AUXILIARY) and not any(map(is_a_merchant, entry))
    may_be_a_count = is_small(price) and not opens_plainly(comment)
    return not (is_its_subject or may_be_a_count or price.has(Number.MAY_BE_A_LABEL))


def opens_plainly(comment: list[Span]) -> bool:
    """With a word that opens comments, or with a subject of its own: "traffic was brutal"."""
    has_a_subject = comment[0].has(Trait.OPEN) and any_has(comment[1:3], S.COPULA)
    return has_a_subject or comment[0].has(*_OPENERS)


def _is_harmless(comment: list[Span]) -> bool:
    hedged = any_has(comment, *_UNSETTLES, S.OPINION, S.SOMEONE, S.HABIT, S.USUALLY, S.FOREIGN)
    return not (hedged or _bears_on_an_entry(comment) or comment[-1].has(S.NOT, S.AUXILIARY))


def _bears_on_an_entry(comment: list[Span]) -> bool:
    at_a_shop = any(is_a_merchant(span) and span.has(S.TERM) for span in comment)
    return at_a_shop or any_has(comment, *_BEARS_ON_AN_ENTRY)
