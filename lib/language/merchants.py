"""Finding the merchant in an entry, known or not."""

from lib.language.english import lexicon
from lib.language.parsing import Parsed
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, having, neighbours
from lib.query import Field, Term

_LONGEST_NAME = 4
_JOINERS = ("&", "+")  # as in "Tom & Jerry"
_ENDS_A_NAME = (
    *(*AMOUNTS, S.BREAK, S.PREPOSITION, S.WHEN, S.HASHTAG, S.AND, S.ME, S.COPULA, S.PAID),
    *(S.FILLER, S.REFERS, S.NOT, S.ACCOUNT, S.KIND, S.CLOCK, S.AUXILIARY, S.EACH),
)

Found = tuple[Term | None, list[Span]]


def merchant_in(spans: list[Span], parsed: Parsed, *, terse: bool) -> Found:
    """The merchant, and the spans that name it. In a terse entry, any odd word may be one."""
    name = (
        _after_a_preposition(spans, parsed)
        or _known(spans, terse=terse)
        or _odd_word(spans, parsed, terse=terse)
    )
    return (_term(name, parsed), name) if name else (None, [])


def _merchant_named_by(span: Span) -> Term | None:
    term: Term | None = span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM)
    return term if term and term.field is Field.MERCHANT else None


def _after_a_preposition(spans: list[Span], parsed: Parsed) -> list[Span]:
    for index, span in enumerate(spans):
        sure = span.word in ("at", "from", "@") or span.word.endswith(" at")
        likely = span.word.split(" ")[-1] in ("to", "in", "into")
        if (sure or likely) and (name := _name_opening(spans[index + 1 :], parsed, sure=sure)):
            return name
    return []


def _known(spans: list[Span], *, terse: bool) -> list[Span]:
    for before, span, after in neighbours(spans):
        ordinary = span.has(S.PART) or not span.has(S.TERM)
        # The "blue" of "blue paint" is not Blue Bottle.
        in_a_phrase = before.has(S.UNKNOWN, S.TERM) or after.has(S.UNKNOWN, S.TERM)
        believed = not ordinary or (terse and not (in_a_phrase and span.has(S.PART)))
        alone = span.has(S.TERM, S.UNKNOWN) or not any(
            each.has(S.TERM, S.UNKNOWN) for each in spans
        )
        # "Took a Grab": the chat's own merchant, where only a noun could stand.
        a_noun = (
            span.has(S.MAYBE_TERM) and before.has(S.DETERMINER, S.PAID) and not after.has(S.TERM)
        )
        # "Noon refunded me", "Grab to the office".
        leads = not before.has(S.ME, S.PREPOSITION, S.AUXILIARY)
        a_noun |= leads and (after.has(S.KIND) or after.word == "to")
        merchant = _merchant_named_by(span)
        if merchant and ((believed and alone) or (a_noun and not merchant.unseen)):
            return [span]
    return []


def _odd_word(spans: list[Span], parsed: Parsed, *, terse: bool) -> list[Span]:
    for index, (before, span, _) in enumerate(neighbours(spans)):
        placed = before.word == "paid" or (
            terse and not before.has(S.PREPOSITION, S.DETERMINER, S.MY, S.PLAIN, S.ME)
        )
        if span.has(S.UNKNOWN) and placed and _looks_like_a_name(span, parsed):
            return _name_opening(spans[index:], parsed, sure=True)
    return []


def _is_capitalised(span: Span, parsed: Parsed) -> bool:
    return parsed.typed([span])[:1].isupper() and span.start > 0 and not parsed.text.isupper()


def _looks_like_a_name(span: Span, parsed: Parsed) -> bool:
    if _is_capitalised(span, parsed):
        return True
    return (
        span.has(S.UNKNOWN)
        and span.word[:1].isalnum()
        and not parsed.dictionary.is_common(span.word)
    )


def _name_opening(spans: list[Span], parsed: Parsed, *, sure: bool) -> list[Span]:
    """The name that starts here, if one does: "Zorbo", "Joe's Pizza", but not "the pub"."""
    has_article = bool(spans) and spans[0].has(S.DETERMINER, S.MY)
    words = spans[has_article:][:_LONGEST_NAME]
    if not words or (words[0].has(*_ENDS_A_NAME) and not words[0].has(S.TERM)):
        return []
    first, *rest = words
    run = [first]
    if _merchant_named_by(first) and not first.has(S.PART):
        return run
    for _, span, after in neighbours(rest):
        joins = span.word in _JOINERS and _looks_like_a_name(after, parsed)
        if not _goes_on(after if joins else span, parsed):
            break
        run.append(span)
    if first.has(S.PART):
        return run if sure else []
    if first.has(S.TERM):  # "at Pizza Palace", but not "from freelance work"
        others = [span for span in run[1:] if span.word not in _JOINERS]
        return run if others and all(_looks_like_a_name(s, parsed) for s in others) else []
    bare = sure and not has_article and first.has(S.UNKNOWN)
    return run if bare or _looks_like_a_name(first, parsed) else []


def _goes_on(span: Span, parsed: Parsed) -> bool:
    fits = _is_capitalised(span, parsed) or span.has(S.UNKNOWN) or _is_a_trade(span)
    return fits and not span.has(*_ENDS_A_NAME)


def _is_a_trade(span: Span) -> bool:
    """The "pizza" of "Joe's pizza"."""
    term = span.senses.get(S.TERM)
    return term is not None and term.field is Field.WORD and term.name not in lexicon().meals


def _term(name: list[Span], parsed: Parsed) -> Term:
    if len(name) == 1 and (known := _merchant_named_by(name[0])):
        return known
    typed = parsed.typed(name)
    if typed.islower():
        typed = " ".join(word[:1].upper() + word[1:] for word in typed.split())
    trades = [span[S.TERM].category for span in having(name, S.TERM) if not span.has(S.PART)]
    return Term(Field.MERCHANT, typed, (typed,), next(iter(trades), ""), unseen=True)
