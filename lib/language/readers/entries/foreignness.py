"""Whether a message is in another language than the chat's."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from lib.intents.reading import Doubt, Matter
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.marks import Mark
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.tokens import Shape, tokenise
from lib.language.traits import Trait

_FEWEST_STRANGE_WORDS = 3


def doubts_of_the_text(parsed: Parsed) -> Iterator[Doubt]:
    """By the words as typed, since repairs turn foreign words into this language's."""
    if any_has(parsed.spans, Mark.PLACE):
        return  # a shop's name may be in any language
    words = [token.word for token in tokenise(parsed.text) if token.shape is Shape.WORD]
    small = _small_words(parsed.language)
    strange = [word for word in words if word in small or not _is_listed(word, parsed)]
    if len(strange) >= _FEWEST_STRANGE_WORDS and 2 * len(strange) > len(words):
        yield Doubt(about=Matter.WHETHER if small.isdisjoint(strange) else Matter.LANGUAGE)


def doubts_of_words(spans: list[Span], unknown: list[Span], parsed: Parsed) -> Iterator[Doubt]:
    """One word is enough if it is in another script, or is another language's word of spending."""
    foreign = [span for span in unknown if not _is_in_the_script(span.word, parsed)]
    foreign += [s for s in having(spans, Mark.OTHER_LANGUAGE) if not s.has(Trait.CAPITALISED)]
    if foreign:
        yield Doubt(parsed.typed(foreign[:1]), about=Matter.LANGUAGE)


@cache
def _small_words(language: Language) -> frozenset[str]:
    return frozenset(language.folder.file("lexicon/other_languages")["small_words"].split())


def _is_listed(word: str, parsed: Parsed) -> bool:
    dictionary = parsed.dictionary
    in_a_book = any(word in book.words for book in dictionary.books)
    return in_a_book or dictionary.is_common(word) or S.TERM in dictionary.senses_of(word)


def _is_in_the_script(word: str, parsed: Parsed) -> bool:
    return _script(word) in (None, *parsed.language.lexicon.scripts)


def _script(word: str) -> str | None:
    """Unicode's name for a letter starts with that of its script."""
    letter = next(filter(str.isalpha, word), None)
    return letter and unicodedata.name(letter, "").split(" ")[0]
