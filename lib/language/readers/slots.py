"""What the spans in a frame's slot amount to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents.changing import Record
from lib.language.candidates import Candidate
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed, is_amount
from lib.language.patterns.matching import Match
from lib.language.readers import entries
from lib.language.senses import S
from lib.language.spans import Span, any_has
from lib.names import ALIAS
from lib.values.query import Field, Term, Terms
from lib.values.words import key_of

WISHES = "WISHES"  # a mark of a language's `marks/memories`
QUOTES = "\"'“”‘’"
_LONGEST_NAME = 4
_NO_NAME = (
    *(S.REFERS, S.ASKS, S.ME, S.COPULA, S.AUXILIARY, S.NOT, S.WHEN, S.MONEY, S.NUMBER, S.ONE),
    *(S.POSITION, S.OPERATION, S.HINT, S.ROWS, S.SPEND, S.PAID, S.CUE, S.ALL_ROWS, S.CORRECTION),
)


def typed_in(match: Match, slot: str, parsed: Parsed) -> str:
    """Empty if the message left the slot out."""
    return " ".join(parsed.typed(filling.spans) for filling in match.each(slot))


def rest_from(span: Span, parsed: Parsed) -> str:
    """The message from there on, with any opening quotation mark."""
    return parsed.text[len(parsed.text[: span.start].rstrip(QUOTES)) :].strip()


def terms_in(match: Match, slot: str) -> Terms:
    return tuple(dict.fromkeys(filling.value for filling in match.each(slot)))


def outside(spans: Sequence[Span], taken: Sequence[Span]) -> Iterator[Span]:
    """The spans without that stretch. One that lies across its edge falls into its parts."""
    for span in spans:
        if span.end <= taken[0].start or span.start >= taken[-1].end:
            yield span
        else:
            yield from outside(span.parts, taken)


def alone(spans: Sequence[Span], parsed: Parsed) -> Parsed:
    """As another reader needs them, if they are a part of this reading."""
    edged = [parsed.spans[0], *spans, parsed.spans[-1]]
    return replace(parsed, spans=parsed.language.marks.apply(edged))


def entries_in(spans: Sequence[Span], parsed: Parsed) -> Iterator[tuple[Record, Candidate]]:
    for each in entries.candidates(alone(spans, parsed)):
        if isinstance(record := each.reading.meaning, Record) and not each.situation:
            yield record, each


def sure_entry_in(spans: Sequence[Span], parsed: Parsed) -> Candidate | None:
    """One that would be logged without asking whether to."""
    return next((each for _, each in entries_in(spans, parsed) if each.reading.is_plain), None)


def has_a_price(spans: Sequence[Span]) -> bool:
    return any(is_amount(span) and not span.has(S.YEAR) for span in spans)


def thing_named(spans: Sequence[Span], parsed: Parsed) -> Term | None:
    """The one thing that they name. A name that is not known yet is a merchant's."""
    text, around = parsed.typed(spans), (S.DETERMINER, S.MY, S.ROWS, S.SPEND, S.THINGS, S.AND)
    named = [span for span in spans if span.has(S.TERM) or not span.has(*around)]
    known: list[Term | None] = [
        span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM) for span in named
    ]
    if len(known) == 1 and known[0]:
        return known[0]
    if (all(known) and not is_capitalised(text)) or not is_a_name(spans, parsed):
        return None
    name = " ".join(word.capitalize() for word in text.split()) if text.islower() else text
    return Term(Field.MERCHANT, name, (name,), unseen=True)


def is_capitalised(text: str) -> bool:
    return all(word[0].isupper() for word in text.split())


def is_a_name(spans: Sequence[Span], parsed: Parsed) -> bool:
    """Rather than a part of a sentence: "that", "the second one", "what I paid"."""
    text, words = parsed.typed(spans), [span for span in spans if not is_idle(span)]
    # A name that is new may have been taken for a typo.
    mended = [span for span in words if span.spellings and parsed.text[span.start].isupper()]
    plain = [span for span in words if not span.has(S.TERM) and span not in mended]
    names = bool(mended) or any_has(words, S.TERM, S.UNKNOWN, S.MAYBE_TERM)
    is_short = len(key_of(text).split()) <= _LONGEST_NAME and "," not in text
    return is_short and names and not any_has(plain, *_NO_NAME)


def remembered_name(spans: Sequence[Span], parsed: Parsed) -> Term | None:
    """What the words mean, if it was a memory that taught them."""
    vocabulary, whole = parsed.dictionary.vocabulary, key_of(parsed.typed(spans))
    first, _, rest = whole.partition(" ")
    is_determined = not {S.DETERMINER, S.MY}.isdisjoint(parsed.dictionary.senses_of(first))
    phrases = [whole, rest] if is_determined else [whole]
    taught = (phrase for phrase in phrases if phrase not in vocabulary.aliases)
    return next(filter(None, (vocabulary.phrases.get(each, ALIAS) for each in taught)), None)


def currency_among(codes: Sequence[str], parsed: Parsed) -> str:
    return parsed.currency if not codes or parsed.currency in codes else codes[0]


def project_tag(name: str) -> str:
    return key_of(name).replace(" ", "-")


def link_apart(parsed: Parsed) -> tuple[str, list[Span]]:
    """The message's first link, if it has one, and its other spans."""
    for _, match in parsed.language.frames("link_mentions").within(parsed.inner):
        link = match.spans("link")
        return parsed.typed(link), list(outside(parsed.inner, link))
    return "", parsed.inner


def named_with_text(named: int, parsed: Parsed) -> int:
    """For a request that keeps words as typed. A link in them is text, and no asset."""
    return named + len(parsed.inner) if link_apart(parsed)[0] else named
