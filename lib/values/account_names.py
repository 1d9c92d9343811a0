"""Whether two names are of one account."""

from functools import lru_cache

from lib.values.words import words_of

# Outlay's own labels for an account that a file or a message gives no name.
_LABELS = frozenset({"account", "card", "credit", "debit", "bank"})


@lru_cache(maxsize=1024)
def are_one_account(one: str, other: str) -> bool | None:
    """None if the names can't tell, as with "Visa" and "Card 1234", or when one is missing."""
    if one and one == other:
        return True
    (words, numbers), (other_words, other_numbers) = _parts(one), _parts(other)
    if numbers and other_numbers:
        return numbers == other_numbers
    if words and other_words:
        return words <= other_words or other_words <= words
    return None


def is_a_label(name: str) -> bool:
    """Whether it has nothing but a number, if that."""
    return not _parts(name)[0]


def _parts(name: str) -> tuple[set[str], set[str]]:
    words = set(words_of(name)) - _LABELS
    numbers = set(filter(str.isdigit, words))
    return words - numbers, numbers
