"""Words that are a currency only in some chats, or only beside a number."""

from collections.abc import Sequence

from lib.language.lexicon import Lexicon
from lib.language.senses import S
from lib.language.spans import Span, neighbours
from lib.values.locales import currencies_in_use

_CODE_LENGTH = 3
_NOT_GRAMMAR = frozenset([S.TERM, S.MAYBE_TERM, S.PART, S.UNKNOWN])


def with_currencies(spans: Sequence[Span], text: str, lexicon: Lexicon, own: str) -> list[Span]:
    """`own` is the chat's currency."""
    local_names, shouted = lexicon.local_currency_names.get(own, ()), text.isupper()

    def read(before: Span, span: Span, after: Span) -> Span:
        numbers = [each for each in (before, after) if each.has(S.DIGITS, S.SPELLED, S.SCALE)]
        typed = text[span.start : span.end]
        if span.word in local_names and (numbers or not span.has(S.OPERATION, S.HINT)):
            return span.meaning({S.CURRENCY: (own,)})
        if span.has(S.CURRENCY) or not numbers or len(typed) != _CODE_LENGTH:
            return span
        is_grammar = not _NOT_GRAMMAR.issuperset(span.senses)
        if typed == own or (typed.upper() == own and not is_grammar):
            return span.meaning({S.CURRENCY: (own,)})
        # "TOP 5" and "PEN 2" are likelier words than codes.
        is_a_word = is_grammar or (shouted and span.has(S.TERM))
        priced = any(not each.word.isalnum() for each in numbers) and not span.has(S.UNIT, S.TERM)
        if typed.isupper() and (priced or not is_a_word) and typed in currencies_in_use():
            return span.meaning({S.CURRENCY: (typed,)})
        return span

    return [read(*three) for three in neighbours(spans)]
