"""The names that one chat uses: its categories, merchants, tags, accounts and notes' words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter

from lib.language.accounts import Accounts
from lib.language.language import Language, language
from lib.language.mentions import INITIALS, PRICE, Mentions, initials, parts, squashed, tags_by_key
from lib.language.price_habits import PriceHabits
from lib.language.spans import Senses
from lib.names import ALIAS
from lib.names.phrasebook import ChangingPhraseBook, PhraseBook
from lib.values.accounts import Account
from lib.values.locales import DEFAULT_LANGUAGE
from lib.values.query import Field, Term
from lib.values.transactions import BUILT_IN_CATEGORIES, SPENDING, UNSORTED, Usage
from lib.values.words import key_of, ways_to_write

PART = "PART"
_WHOLE_NAMES = (Field.CATEGORY, Field.MERCHANT, Field.PAYER, Field.TAG)


class Vocabulary:
    """`phrases` gives a phrase a Term for each Field that it names, or as an ALIAS, as a PART of
    one merchant's name, or as its INITIALS."""

    def __init__(
        self,
        usages: Iterable[Usage],
        aliases: Mapping[str, Term],
        spoken: Language | None = None,
        accounts: Iterable[Account] = (),
    ) -> None:
        self.language = spoken or language(DEFAULT_LANGUAGE)
        self.phrases, self.mentions = ChangingPhraseBook(), Mentions()
        self.looked_up: dict[str, Senses] = {}  # by a dictionary: people repeat their words
        self.prices = PriceHabits(self.mentions)
        self._untaught: dict[tuple[str, str], Term | None] = {}  # what `teach` replaced
        self.update(usages, aliases, accounts)

    @property
    def size(self) -> int:
        return len(self.phrases.senses)

    @property
    def is_empty(self) -> bool:
        return not self.mentions.usages

    @property
    def has_accounts(self) -> bool:
        return bool(self.accounts.all)

    def names(self, of: Field) -> list[str]:
        """The one used last comes first."""

        def last_used(name: str) -> int:
            return max((each.last_id for each in self.mentions.of(of, squashed(name))), default=0)

        names = {senses[of].name: None for senses in self.phrases.senses.values() if of in senses}
        return sorted(names, key=last_used, reverse=True)

    @property
    def shipped(self) -> PhraseBook:
        return self.language.names_with_english

    def in_english(self) -> "Vocabulary":
        """For what is English in any chat: a command's words, and the model's."""
        if self.language.code == DEFAULT_LANGUAGE:
            return self
        return Vocabulary([], self.aliases, accounts=self.accounts.all)

    def bases(self, phrase: str) -> list[str]:
        return self.language.lexicon.morphology.bases(phrase)

    def usual_category(self, merchant: str) -> str:
        term = self.phrases.get(key_of(merchant), Field.MERCHANT)
        return term.category if term else ""

    def category_now(self, category: Term) -> Term:
        """What it has become since any renaming."""
        renamed = self.aliases.get(key_of(category.name))
        return renamed if renamed and renamed.field is Field.CATEGORY else category

    def teach(self, phrase: str, sense: str, term: Term, *, overrules: bool = False) -> None:
        """It holds until the next `update`."""
        standing = self.phrases.get(phrase, sense)
        if overrules or not standing:
            self._untaught.setdefault((phrase, sense), standing)
            self.phrases.put(phrase, sense, term)

    def update(
        self,
        changed: Iterable[Usage],
        aliases: Mapping[str, Term],
        accounts: Iterable[Account] = (),
    ) -> None:
        """Work out again only the names that these usages mention."""
        while self._untaught:
            (phrase, sense), term = self._untaught.popitem()
            self.phrases.put(phrase, sense, term)
        touched = dict.fromkeys(self.mentions.update(changed))
        for of, key in [name for name in touched if name[0] in _WHOLE_NAMES]:
            term = self._put_name(Field(of), key)
            # Its parts and initials stand for the merchant, in every spelling.
            for spelling in term.values if term and of == Field.MERCHANT else ():
                touched |= {(Field.WORD, part): None for part in parts(spelling)}
                touched[INITIALS, initials(spelling)] = None
        for sense, key in touched:
            if sense not in (*_WHOLE_NAMES, PRICE):
                self._put_part(sense, key)
        self.aliases = aliases
        for phrase, alias in aliases.items():
            self.teach(phrase, ALIAS, alias)
        self.accounts = Accounts(accounts, sorted(+self.mentions.accounts), self.language)
        for account in self.accounts.all:
            for part in (part for name in account.names for part in parts(name)):
                self.teach(part, Field.ACCOUNT, self.accounts.term(account.name, [account]))
        self.spending_categories = _spending_categories(self.mentions.expenses, aliases)
        self.looked_up.clear()

    def _put_name(self, of: Field, key: str) -> Term | None:
        old, new = self.phrases.get(key, of), _term(of, key, self.mentions.of(of, key))
        terms = dict.fromkeys(_phrases(old)) | dict.fromkeys(_phrases(new), new)
        for phrase, term in terms.items():
            self.phrases.put(phrase, of, term)
        return new

    def _put_part(self, sense: str, part: str) -> None:
        usages = self.mentions.of(sense, part)
        if sense == INITIALS:
            latest = max(usages, key=attrgetter("last_id"), default=None)
            self.phrases.put(part, sense, latest and self._merchant_of(latest))
            return
        self.phrases.put(part, sense, _term(Field(sense), part, usages))
        if sense == Field.WORD:
            noted = any(part in parts(usage.note) for usage in usages)
            is_one = not noted and len(set(map(squashed, {u.merchant for u in usages}))) == 1
            self.phrases.put(part, PART, self._merchant_of(usages[0]) if is_one else None)

    def _merchant_of(self, usage: Usage) -> Term | None:
        term: Term | None = self.phrases.get(squashed(usage.merchant), Field.MERCHANT)
        return term


def _phrases(term: Term | None) -> Iterator[str]:
    for spelling in term.values if term else ():
        yield from ways_to_write(spelling)


def _term(of: Field, key: str, usages: list[Usage]) -> Term | None:
    """Its spelling and category are the most frequent.

    Of two as frequent, it has the later spelling and the category of the larger amount, so that a
    small part split off a purchase doesn't refile its shop.
    """
    if not usages:
        return None
    spellings: dict[str, int] = defaultdict(int)
    categories: dict[str, int] = defaultdict(int)
    for usage in sorted(usages, key=attrgetter("most", "last_id"), reverse=True):
        categories[usage.category] += usage.rows
    for usage in sorted(usages, key=attrgetter("last_id"), reverse=True):
        if of is Field.TAG:
            for tag in tags_by_key(usage.tags)[key]:
                spellings[tag] += usage.rows
        else:
            spellings[key if of is Field.WORD else getattr(usage, of)] += usage.rows
    name = max(spellings, key=spellings.__getitem__)
    filed = (category for category in categories if category not in ("", UNSORTED))
    usual = name if of is Field.CATEGORY else max(filed, key=categories.__getitem__, default="")
    kinds = {usage.kind for usage in usages}
    only_kind = kinds.pop() if len(kinds) == 1 and kinds.isdisjoint(SPENDING) else None
    return Term(of, name, tuple(sorted(spellings)), usual, only_kind)


def _spending_categories(expenses: Mapping[str, int], aliases: Mapping[str, Term]) -> list[str]:
    """The most used first. One that was merged away is left out."""
    counts = Counter(dict.fromkeys(BUILT_IN_CATEGORIES, 0))
    for phrase, term in aliases.items():
        if term.field is Field.CATEGORY and phrase in counts and phrase != term.name:
            del counts[phrase]
    counts.update(
        {term.name: 0 for term in aliases.values() if term == Term.of_category(term.name)}
    )
    counts.update({name: rows for name, rows in sorted(expenses.items()) if name and rows})
    return [name for name, _ in counts.most_common()]
