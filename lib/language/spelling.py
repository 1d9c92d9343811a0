"""Repairing typos, only ever in words that the language lacks."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

_SHORTEST = 3
_SHORT = 5
IN_A_PHRASE = 2  # the fit of a word that makes a phrase with its neighbour
_ANOTHER_LETTER = 2
_ANOTHER_INITIAL = 3  # the oddest slip, and in a short word more likely another word
_LONGEST_WITH_ONE_EDIT = 7


@dataclass(frozen=True, slots=True)
class WordList:
    words: Collection[str]
    shortest: int = _SHORTEST  # a short unknown name is too easily one edit from some word
    most_edits: int = 2


def near(word: str, lists: Sequence[WordList], fit: Callable[[str], int]) -> list[str]:
    """The likeliest intended words: several if they tie.

    Fewer edits come first, then the best `fit` with its neighbours, then a slip of the fingers
    rather than another letter, then the earlier list.
    """
    from rapidfuzz import process  # slow to import, and most messages have no typo
    from rapidfuzz.distance import OSA

    ranked: dict[str, tuple[int, int, int, int]] = {}
    allowed = 1 if len(word) <= _LONGEST_WITH_ONE_EDIT else 2
    for order, own in enumerate(lists):
        if len(word) < own.shortest:
            continue
        cutoff = min(allowed + 1, own.most_edits)
        found = process.extract(
            word, own.words, scorer=OSA.distance, score_cutoff=cutoff, limit=None
        )
        for candidate, edits, _ in found:
            if len(word) <= _SHORT and _oddity(word, candidate) == _ANOTHER_INITIAL:
                continue
            is_another_letter = _oddity(word, candidate) == _ANOTHER_LETTER
            if len(word) == _SHORTEST and is_another_letter and fit(candidate) < IN_A_PHRASE:
                continue
            if edits > allowed and _undoubled(candidate) != _undoubled(word):
                continue
            ranked.setdefault(candidate, (edits, -fit(candidate), _oddity(word, candidate), order))
    best = min(ranked.values(), default=None)
    return [candidate for candidate, rank in ranked.items() if rank == best]


def is_one_slip(typed: str, intended: str) -> bool:
    from rapidfuzz.distance import OSA  # slow to import

    return OSA.distance(_undoubled(typed), _undoubled(intended)) <= 1


def is_plainly_mistyped(typed: str, intended: str) -> bool:
    """A letter is doubled or not, two have changed places, or a long word has lost one."""
    if len(typed) < _SHORT:
        return False
    cuts = (intended[:at] + intended[at + 1 :] for at in range(1, len(intended)))
    is_cut = len(typed) > _SHORT and typed in cuts
    return is_cut or has_the_same_letters(typed, intended)


def has_the_same_letters(typed: str, intended: str) -> bool:
    """Only their order differs, or which of them are doubled."""
    return sorted(typed) == sorted(intended) or _undoubled(typed) == _undoubled(intended)


def _undoubled(word: str) -> str:
    """Doubling the wrong letters counts as one slip."""
    return "".join(letter for letter, _ in groupby(word))


def _oddity(typed: str, intended: str) -> int:
    if sorted(typed) == sorted(intended):
        return 0
    if typed[0] != intended[0]:
        return _ANOTHER_INITIAL
    return 1 if len(typed) < len(intended) or set(typed) == set(intended) else _ANOTHER_LETTER
