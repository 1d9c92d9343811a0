"""A ledger's usages, found by each name that they mention."""

from collections import Counter
from collections.abc import Iterable, KeysView, Mapping
from functools import lru_cache

from lib.values.query import Field
from lib.values.transactions import FORGIVEN, LOAN, Kind, Usage, Words
from lib.values.words import key_of, words_of

INITIALS, PRICE = "INITIALS", "PRICE"
_LONGEST_PART = 3
_SEARCHED = 4096  # characters of a text: only one stored before there were limits has more

Name = tuple[str, str]  # a Field, INITIALS or PRICE, and a key


class Mentions:
    def __init__(self) -> None:
        self.usages: dict[Words, Usage] = {}
        self.expenses: Counter[str] = Counter()  # rows, by category
        self.accounts: Counter[str] = Counter()  # rows, by each end's name
        self._words: dict[Name, list[Words]] = {}

    def of(self, sense: str, key: str) -> list[Usage]:
        return [self.usages[words] for words in self._words.get((sense, key), ())]

    def update(self, changed: Iterable[Usage]) -> list[Name]:
        """Each replaces the usage of the same words. Returns the names that they mention."""
        touched: dict[Name, None] = {}
        for usage in changed:
            words, names = usage.words, _names_in(usage)
            old = self.usages.pop(words, None)
            if usage.rows:
                self.usages[words] = usage
            if usage.rows and not old:
                for name in names:
                    self._words.setdefault(name, []).append(words)
            elif old and not usage.rows:
                for name in names:
                    self._words[name].remove(words)
                    if not self._words[name]:
                        del self._words[name]
            more = usage.rows - (old.rows if old else 0)
            self.expenses[usage.category] += more if usage.kind is Kind.EXPENSE else 0
            self.accounts.update({usage.account: more, usage.other_account: more})
            touched |= names
        return list(touched)


def _names_in(usage: Usage) -> dict[Name, None]:
    merchant = _key(usage.merchant)
    names = [
        (Field.CATEGORY, "" if usage.category in (LOAN, FORGIVEN) else squashed(usage.category)),
        (Field.MERCHANT, squashed(usage.merchant)),
        (Field.PAYER, squashed(usage.payer)),
        *((Field.TAG, key) for key in tags_by_key(usage.tags)),
        *((Field.WORD, part) for part in (*parts(usage.note), *parts(usage.merchant))),
        *((Field.ACCOUNT, part) for part in parts(usage.account)),
        (INITIALS, initials(usage.merchant)),
        *((PRICE, key) for key in (merchant, _key(usage.note)) if usage.kind is Kind.EXPENSE),
    ]
    return {name: None for name in names if name[1]}


_key = lru_cache(maxsize=4096)(key_of)


@lru_cache(maxsize=4096)
def squashed(name: str) -> str:
    """What all its spellings share."""
    return _key(name).replace(" ", "")


def initials(name: str) -> str:
    """Empty for a single word."""
    words = _key(name).split()
    return "".join(word[0] for word in words) if words[1:] else ""


@lru_cache(maxsize=4096)
def parts(text: str) -> KeysView[str]:
    """Each run of a few words."""
    words = words_of(text[:_SEARCHED])
    return dict.fromkeys(
        " ".join(words[start : start + length])
        for length in range(1, _LONGEST_PART + 1)
        for start in range(len(words) - length + 1)
    ).keys()


@lru_cache(maxsize=4096)
def tags_by_key(tags: str) -> Mapping[str, list[str]]:
    found: dict[str, list[str]] = {}
    for tag in tags.split():
        found.setdefault(squashed(tag), []).append(tag)
    return found
