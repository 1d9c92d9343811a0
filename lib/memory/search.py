"""Finding what a few words describe."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from lib.values.words import words_of

T = TypeVar("T")

_EMPTY_WORDS = frozenset(
    "a an the my our that this it is are about of for from on at to in i we rule memory".split()
)


def described(words: str, things: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """Those whose text holds every word, singular or plural."""
    wanted = _stems(words)
    return [thing for thing in things if wanted <= _stems(text_of(thing))]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text) if word not in _EMPTY_WORDS}


def has_substance(words: str) -> bool:
    """ "That" describes everything."""
    return bool(_stems(words))
