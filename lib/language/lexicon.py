"""The shipped words, loaded once and shared by every chat."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from lib.intents.changing import Verb
from lib.language.folders import Folder
from lib.language.phrasebook import PhraseBook, expansions
from lib.language.senses import S
from lib.language.tokens import tokenise
from lib.operations import Operation
from lib.periods import Grain
from lib.query import Field
from lib.reading import Cue
from lib.transactions import Kind
from lib.words import key_of, ways_to_write

MAYBE_CATEGORY, SAME_CATEGORY, MAYBE_MERCHANT = "maybe category", "same category", "maybe merchant"


def _grain_and_count(text: str) -> tuple[Grain, int]:
    grain, count = text.split()
    return Grain(grain), int(count)


_VALUES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys([S.ORDINAL, S.POSITION, S.MONTH, S.WEEKDAY], int),
    **dict.fromkeys([S.SPELLED, S.SCALE, S.MAYBE_SCALE, S.BANKNOTE], Decimal),
    **dict.fromkeys([S.ABOVE, S.BELOW], lambda text: text == "true"),
    **dict.fromkeys([S.GRAIN, S.EVERY], Grain),
    **dict.fromkeys([S.AGO, S.ROLLING], _grain_and_count),
    **dict.fromkeys([S.OPERATION, S.HINT, S.MOST], Operation),
    **dict.fromkeys([S.KIND, S.MAYBE_KIND], Kind),
    S.DAYS: lambda text: tuple(map(int, text.split())),
    S.GROUP: lambda text: Field(text) if text in tuple(Field) else Grain(text),
    S.CUE: lambda text: Cue[text.upper()],
    S.DIMENSION: Field,
    S.VERB: Verb,
}


@dataclass(frozen=True, slots=True)
class Known:
    """An item or a merchant of general knowledge."""

    name: str
    phrases: tuple[str, ...]
    category: str


def value_of(sense: str, key: str | bool) -> object:
    """The value that a table's key stands for."""
    return _VALUES.get(sense, str)(key) if isinstance(key, str) else key


def _phrases(templates: list[str]) -> Iterator[str]:
    for template in templates:
        yield from [template] if len(template) == 1 else expansions(template)


class Lexicon:
    """`grammar` holds senses; `names` holds categories, items (as Field.WORD) and merchants."""

    def __init__(self, folder: Folder) -> None:
        self.grammar, self.names = PhraseBook(), PhraseBook()
        self.respellings = {
            typed: word
            for word, spellings in folder.file("lexicon/respellings").items()
            for typed in spellings
        }
        for senses in folder.each("senses"):
            self._add_grammar(senses)
        spelled = {w: str(s[S.SPELLED]) for w, s in self.grammar.senses.items() if S.SPELLED in s}
        self.numerals = spelled | {digits: w for w, digits in reversed(spelled.items())}
        self._add_currencies(folder.file("lexicon/currencies"))
        categories = folder.file("lexicon/categories")
        self.meals = frozenset(categories["meals"])
        self.owners = frozenset(categories["owners"])
        self.with_decimal_commas = frozenset(categories["currencies_with_decimal_commas"])
        self.numbered_things = frozenset(categories["numbered_things"])
        self.without_small_change = frozenset(categories["currencies_without_small_change"])
        self._add_categories(categories)
        self.core_words = sorted(self.grammar.words | self.names.words | self.meals)
        self._add_items(folder.file("lexicon/items"))
        self._add_merchants(folder.file("lexicon/merchants"))
        self.name_words = sorted(self.names.words)

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Loaded on the first typo: it takes a third of a second."""
        from spellchecker import SpellChecker

        counts = SpellChecker().word_frequency.dictionary
        rarest = min(counts.values())
        return frozenset(word.replace("'", "") for word, count in counts.items() if count > rarest)

    def _add_grammar(self, senses: dict[str, Any]) -> None:
        for sense, entry in senses.items():
            for key, templates in entry.items() if isinstance(entry, dict) else [(True, entry)]:
                value = value_of(sense, key)
                for phrase in _phrases(templates):
                    self.grammar.add(phrase, sense, value)

    def _add_currencies(self, currencies: dict[str, Any]) -> None:
        self.local_currency_names: dict[str, list[str]] = currencies.pop("local")
        meanings = {name: tuple(codes) for name, codes in currencies.pop("shared").items()}
        meanings |= {name: (code,) for code, names in currencies.items() for name in names}
        for name, codes in meanings.items():
            phrase = " ".join(token.word for token in tokenise(name))
            self.grammar.add(phrase, S.CURRENCY, codes)
            if len(phrase) > 3:
                self.grammar.add(f"{phrase}s", S.CURRENCY, codes)

    def _add_categories(self, categories: dict[str, Any]) -> None:
        for table, sense in (("names", Field.CATEGORY), ("maybe", MAYBE_CATEGORY)):
            for names, templates in categories[table].items():
                for phrase in _phrases(templates):
                    self.names.add(phrase, sense, tuple(names.split()))
        for template in categories["same"]:
            phrases = tuple(expansions(template))
            for phrase in phrases:
                self.names.add(phrase, SAME_CATEGORY, phrases)

    def _add_items(self, items: dict[str, list[str]]) -> None:
        for category, entries in items.items():
            for entry in entries:
                phrases = tuple(map(key_of, entry.split("|")))
                for phrase in phrases:
                    self.names.add(phrase, Field.WORD, Known(phrase, phrases, category))

    def _add_merchants(self, merchants: dict[str, list[str]]) -> None:
        for category, entries in merchants.items():
            for entry in entries:
                names = entry.split("|")
                ways = {
                    phrase: name.startswith("?") and " " not in phrase and " " not in name
                    for name in names
                    for phrase in ways_to_write(name)
                }
                known = Known(names[0].lstrip("?"), tuple(sorted(ways)), category)
                for phrase, ordinary in ways.items():
                    self.names.add(phrase, MAYBE_MERCHANT if ordinary else Field.MERCHANT, known)
