"""Finding what a few words describe."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from lib.language.language import language
from lib.translation import current_language, tr, translatable
from lib.values.words import words_of

T = TypeVar("T")

# Translators: words that a search of memories and files ignores, in lower case.
_EMPTY_WORDS = translatable(
    "a an the my our that this it is are about of for from on at to in i we rule memory"
)


def described(words: str, things: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """Those whose text holds every word, in any of its forms."""
    wanted = _stems(words)

    def holds_them(text: str) -> bool:
        present = set[str]().union(*_stems(text))
        return all(stems & present for stems in wanted)

    return [thing for thing in things if holds_them(text_of(thing))]


def _stems(text: str) -> list[set[str]]:
    """Of each word that matters: itself, and what it may be a form of."""
    bases = language(current_language()).lexicon.morphology.bases
    ignored = set(words_of(tr(_EMPTY_WORDS)))
    return [{word, *bases(word)} for word in words_of(text) if word not in ignored]


def has_substance(words: str) -> bool:
    """False for words such as "that", which would match everything."""
    return bool(_stems(words))
