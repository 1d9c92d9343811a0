"""The names that one chat uses: its categories, merchants, tags, accounts and notes' words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from lib.language.language import Language, language
from lib.language.phrasebook import PhraseBook
from lib.language.price_habits import PriceHabits
from lib.language.spans import Senses
from lib.values.locales import DEFAULT_LANGUAGE
from lib.values.query import Field, Term
from lib.values.transactions import (
    BUILT_IN_CATEGORIES,
    SPENDING,
    UNSORTED,
    Kind,
    Transaction,
    Usage,
)
from lib.values.words import key_of, ways_to_write, words_of

ALIAS, PART, INITIALS = "ALIAS", "PART", "INITIALS"
_LONGEST_PART = 3
_SEARCHED = 4096  # characters of a text: only one stored before there were limits has more


@dataclass(slots=True)
class Name:
    """One thing that the ledger names, in however many spellings."""

    spellings: dict[str, int] = field(default_factory=lambda: defaultdict(int))  # and their rows
    usages: list[Usage] = field(default_factory=list)

    def term(self, of: Field) -> Term:
        kinds = {usage.kind for usage in self.usages}
        only_kind = kinds.pop() if len(kinds) == 1 and kinds.isdisjoint(SPENDING) else None
        name = max(self.spellings, key=self.spellings.__getitem__)
        category = name if of is Field.CATEGORY else self._usual_category()
        return Term(of, name, tuple(sorted(self.spellings)), category, only_kind)

    def _usual_category(self) -> str:
        """The most frequent; of two as frequent, the one used last."""
        counts: dict[str, int] = defaultdict(int)
        for usage in sorted(self.usages, key=lambda usage: -usage.last_id):
            if usage.category not in ("", UNSORTED):
                counts[usage.category] += usage.rows
        return max(counts, key=counts.__getitem__, default="")


class Vocabulary:
    """`phrases` gives a phrase a Term for each Field that it names, or as an ALIAS, as a PART of
    one merchant's name, or as its INITIALS."""

    def __init__(
        self, usages: Sequence[Usage], aliases: Mapping[str, Term], spoken: Language | None = None
    ) -> None:
        self.language, self.aliases = spoken or language(DEFAULT_LANGUAGE), aliases
        self.phrases = PhraseBook()
        self.looked_up: dict[str, Senses] = {}  # by a dictionary: people repeat their words
        self.is_empty = not usages
        self.has_accounts = any(usage.account for usage in usages)
        self.spending_categories = _spending_categories(usages, aliases)
        self.prices = PriceHabits(usages)
        self._combinations = {_combination(usage) for usage in usages}
        for phrase, term in aliases.items():
            self.phrases.add(phrase, ALIAS, term)
        names = _names(usages)
        for (of, _), name in names.items():
            term = name.term(of)
            for phrase in {phrase for each in term.values for phrase in ways_to_write(each)}:
                self.phrases.add(phrase, of, term)
        self._add_parts(usages)
        self._add_accounts(usages)

    @property
    def size(self) -> int:
        return len(self.phrases.senses)

    def usual_category(self, merchant: str) -> str:
        term = self.phrases.get(key_of(merchant), Field.MERCHANT)
        return term.category if term else ""

    def category_now(self, category: Term) -> Term:
        """What it has become since any renaming."""
        renamed = self.aliases.get(key_of(category.name))
        return renamed if renamed and renamed.field is Field.CATEGORY else category

    def covers(self, row: Transaction) -> bool:
        """Whether adding this row would leave the vocabulary as it is."""
        as_usual = self.usual_category(row.merchant) in ("", row.category)
        sets_a_record = self.prices.is_far_above(row.value.minor, row.merchant, row.note)
        return as_usual and not sets_a_record and words_of_row(row) in self._combinations

    def _add_parts(self, usages: Sequence[Usage]) -> None:
        mentions: dict[str, list[Usage]] = defaultdict(list)
        in_notes: set[str] = set()
        for usage in usages:
            noted = set(_parts(usage.note))
            in_notes |= noted
            for part in noted.union(_parts(usage.merchant)):
                mentions[part].append(usage)
        keys = {name: key_of(name) for name in dict.fromkeys(usage.merchant for usage in usages)}
        for part, own in mentions.items():
            self.phrases.add(part, Field.WORD, Name({part: 1}, own).term(Field.WORD))
            if part not in in_notes and len({_squashed(usage.merchant) for usage in own}) == 1:
                whole = self.phrases.get(keys[own[0].merchant], Field.MERCHANT)
                self.phrases.add(part, PART, whole)
        for merchant in keys.values():
            if " " in merchant:
                initials = "".join(word[0] for word in merchant.split())
                self.phrases.add(initials, INITIALS, self.phrases.get(merchant, Field.MERCHANT))

    def _add_accounts(self, usages: Sequence[Usage]) -> None:
        mentions: dict[str, list[Usage]] = defaultdict(list)
        for usage in usages:
            for part in dict.fromkeys(_parts(usage.account)):
                mentions[part].append(usage)
        for part, own in mentions.items():
            name = Name(Counter(usage.account for usage in own), own)
            self.phrases.add(part, Field.ACCOUNT, name.term(Field.ACCOUNT))


@lru_cache(maxsize=4096)
def _squashed(name: str) -> str:
    return key_of(name).replace(" ", "")


def words_of_row(row: Transaction) -> tuple[str, ...]:
    """All of it that a vocabulary is made from."""
    words = (row.kind, row.merchant, row.category, row.note, " ".join(row.tags))
    return (*words, row.account, row.payer)


def _combination(usage: Usage) -> tuple[str, ...]:
    words = (usage.kind, usage.merchant, usage.category, usage.note, usage.tags)
    return (*words, usage.account, usage.payer)


def _names(usages: Iterable[Usage]) -> dict[tuple[Field, str], Name]:
    names: dict[tuple[Field, str], Name] = defaultdict(Name)
    for usage in usages:
        for of, spelling in (
            (Field.CATEGORY, usage.category),
            (Field.MERCHANT, usage.merchant),
            (Field.PAYER, usage.payer),
            *((Field.TAG, tag) for tag in usage.tags.split()),
        ):
            if spelling:
                name = names[of, _squashed(spelling)]
                name.spellings[spelling] += usage.rows
                name.usages.append(usage)
    return names


@lru_cache(maxsize=4096)
def _parts(text: str) -> tuple[str, ...]:
    words = words_of(text[:_SEARCHED])
    return tuple(
        " ".join(words[start : start + length])
        for length in range(1, _LONGEST_PART + 1)
        for start in range(len(words) - length + 1)
    )


def _spending_categories(usages: Iterable[Usage], aliases: Mapping[str, Term]) -> list[str]:
    """The most used first. One that was merged away is left out."""
    counts = Counter(dict.fromkeys(BUILT_IN_CATEGORIES, 0))
    for phrase, term in aliases.items():
        if term.field is Field.CATEGORY and phrase in counts and phrase != term.name:
            del counts[phrase]
    counts.update(
        {term.name: 0 for term in aliases.values() if term == Term.of_category(term.name)}
    )
    for usage in usages:
        if usage.kind is Kind.EXPENSE and usage.category:
            counts[usage.category] += usage.rows
    return [name for name, _ in counts.most_common()]
