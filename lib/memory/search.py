"""Finding what a few words describe."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from lib.translation import tr, translatable
from lib.values.words import words_of

T = TypeVar("T")

# Translators: words that a search of memories and files ignores, in lower case.
_EMPTY_WORDS = translatable(
    "a an the my our that this it is are about of for from on at to in i we rule memory"
)


def described(words: str, things: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """Those whose text holds every word, singular or plural."""
    wanted = _stems(words)
    return [thing for thing in things if wanted <= _stems(text_of(thing))]


def _stems(text: str) -> set[str]:
    ignored = set(words_of(tr(_EMPTY_WORDS)))
    return {word.removesuffix("s") for word in words_of(text) if word not in ignored}


def has_substance(words: str) -> bool:
    """False for words such as "that", which would match everything."""
    return bool(_stems(words))
