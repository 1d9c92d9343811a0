"""Tokens covered with known phrases: the fewest unexplained words, then the fewest spans."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from lib.language.senses import S
from lib.language.spans import Senses, Span
from lib.language.tokens import Shape, Token, number_in
from lib.values.query import Field

_JOINING_MARKS = frozenset("-.&/")


class Dictionary(Protocol):
    def senses_of(self, phrase: str) -> Senses:
        """Empty if the phrase is not known."""

    def may_go_on(self, phrase: str) -> bool:
        """Whether a longer phrase starts so."""

    def inseparable(self, word: str, following: str) -> bool:
        """Whether no phrase may end between these two words."""


def tag(tokens: Sequence[Token], dictionary: Dictionary) -> list[Span]:
    # best[i] covers the tokens from i on: its cost, its first span, and where that span ends.
    best: dict[int, tuple[tuple[int, int], Span | None, int]] = {len(tokens): ((0, 0), None, 0)}
    singles = [_single(token, dictionary) for token in tokens]
    for start in reversed(range(len(tokens))):
        for end, span in _spans_from(start, singles, dictionary):
            unexplained, count = best[end][0]
            cost = (unexplained + (not span.senses), count + 1)
            if start not in best or cost <= best[start][0]:
                best[start] = (cost, span, end)
    spans, position = [], 0
    while chosen := best[position][1]:
        spans.append(chosen)
        position = best[position][2]
    return spans


def _spans_from(
    start: int, tokens: Sequence[Span], dictionary: Dictionary
) -> Iterator[tuple[int, Span]]:
    first = tokens[start]
    phrase, end = first.word, start + 1
    yield end, first
    while end < len(tokens) and dictionary.may_go_on(phrase):
        end += _joins(tokens, end)
        phrase, end = f"{phrase} {tokens[end].word}", end + 1
        cuts = end < len(tokens) and dictionary.inseparable(tokens[end - 1].word, tokens[end].word)
        if not cuts and (senses := dictionary.senses_of(phrase)):
            yield (
                end,
                Span(first.start, tokens[end - 1].end, phrase, senses, "", (*tokens[start:end],)),
            )


def _single(token: Token, dictionary: Dictionary) -> Span:
    senses = _own_senses(token, dictionary)
    return Span(token.start, token.end, token.word, senses, spellings=token.spellings)


def _own_senses(token: Token, dictionary: Dictionary) -> Senses:
    if token.shape in (Shape.WORD, Shape.MARK):
        return dictionary.senses_of(token.word)
    if token.shape is Shape.DIGITS:
        number = number_in(token.word)
        return {S.CODE: token.word} if number is None else {Shape.DIGITS: number}
    if token.shape is Shape.ADDRESS:
        # Banks name some merchants by their address: APPLE.COM/BILL.
        site = dictionary.senses_of(token.word.partition(".")[0]).get(S.TERM)
        is_a_merchant = site and site.field is Field.MERCHANT and "@" not in token.word
        return {S.ADDRESS: token.word, **({S.TERM: site} if is_a_merchant else {})}
    return {token.shape: token.word}


def _joins(tokens: Sequence[Span], index: int) -> bool:
    """Whether this is the hyphen of "7-Eleven" or the dot of "amazon.com"."""
    mark = tokens[index]
    if mark.word not in _JOINING_MARKS or index + 1 == len(tokens):
        return False
    return mark.word == "&" or (
        tokens[index - 1].end == mark.start and mark.end == tokens[index + 1].start
    )
