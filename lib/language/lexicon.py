"""The shipped words, loaded once and shared by every chat."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from lib.intents.changing import Verb
from lib.intents.reading import Cue
from lib.language.folders import Folder
from lib.language.morphology import Morphology
from lib.language.senses import FUNCTION_WORDS, S
from lib.language.tokens import tokenise
from lib.names import MAYBE_MERCHANT, Known
from lib.names.phrasebook import PhraseBook, expansions
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Field
from lib.values.transactions import Kind
from lib.values.words import fold, key_of, ways_to_write

MAYBE_CATEGORY, SAME_CATEGORY = "MAYBE_CATEGORY", "SAME_CATEGORY"


def _grain_and_count(text: str) -> tuple[Grain, int]:
    grain, count = text.split()
    return Grain(grain), int(count)


_VALUES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys([S.ORDINAL, S.POSITION, S.MONTH, S.SEASON, S.WEEKDAY], int),
    **dict.fromkeys([S.SPELLED, S.SCALE, S.MAYBE_SCALE, S.BANKNOTE], Decimal),
    **dict.fromkeys([S.ABOVE, S.BELOW], lambda key: key == "true"),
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


def value_of(sense: str, key: str | bool) -> object:
    """The value that a table's key stands for."""
    return _VALUES.get(sense, str)(key) if isinstance(key, str) else key


def _phrases(templates: list[str]) -> Iterator[str]:
    for template in templates:
        yield from [template] if len(template) == 1 else expansions(fold(template))


class Lexicon:
    """`grammar` holds senses; `names` holds categories, items (as Field.WORD) and merchants."""

    def __init__(self, folder: Folder) -> None:
        settings = folder.file("language")
        self.locale: str = settings["locale"]
        self.numbers_as_locals_write_them: bool = settings.get(
            "numbers_as_locals_write_them", False
        )
        # The name under which it has a thing that is bought for someone: "dog food".
        self.owned_thing: str = settings.get("owned_thing", "{owner} {thing}")
        self.word_list: str | None = settings.get("common_words")
        # Those of its own words, and of the names that its speakers write, as Unicode calls them.
        self.scripts: list[str] = settings.get("scripts", ["LATIN"])
        self.project_names: list[str] = settings.get("project_names", ["{tag}"])
        own_list = folder.file("lexicon/common_words").get("words", "")
        self.own_common_words = frozenset(fold(own_list).split())  # where no word list exists
        # Where the list of common words is short, a word that it lacks may well be real.
        self.shortest_mended_name: int = settings.get("shortest_mended_name", 6)
        self.morphology = Morphology(settings.get("words", {}))
        people = folder.file("lexicon/people")["names"] if self.morphology.has_cases else ()
        self.first_names: dict[str, str] = {fold(name): name for name in people}
        self.other_spellings = lru_cache(maxsize=1024)(self._other_spellings)
        self.grammar, self.names = PhraseBook(), PhraseBook()
        self.respellings = {
            fold(typed): fold(word)
            for word, spellings in folder.file("lexicon/respellings").items()
            for typed in spellings
        }
        for senses in folder.each("senses"):
            self._add_grammar(senses)
        spelled = {w: str(s[S.SPELLED]) for w, s in self.grammar.senses.items() if S.SPELLED in s}
        self.numerals = spelled | {digits: w for w, digits in reversed(spelled.items())}
        self._add_currencies(folder.file("lexicon/currencies"))
        categories = folder.file("lexicon/categories")
        self.meals = frozenset(categories.get("meals", ()))
        # The one category that a row moves to, when the word for it covers several.
        self.filed_as: dict[str, str] = categories.get("filed_as", {})
        self.owners = frozenset(categories.get("owners", ()))
        self.without_small_change = frozenset(categories.get("currencies_without_small_change", ()))
        self._add_categories(categories)
        self.core_words = sorted(self.grammar.words | self.names.words | self.meals)
        self._add_items(folder.file("lexicon/items"))
        self._add_merchants(folder.file("lexicon/merchants"))
        self.name_words = sorted(self.names.words)

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Loaded on the first typo: it takes a third of a second."""
        if not self.word_list:
            return self.own_common_words
        from spellchecker import SpellChecker

        counts = SpellChecker(self.word_list).word_frequency.dictionary
        rarest = min(counts.values())
        listed = (fold(word) for word, count in counts.items() if count > rarest)
        return frozenset([*listed, *self.first_names])

    def _other_spellings(self, phrase: str) -> tuple[str, ...]:
        """Of a name: with no conjunction, in one word, with digits for words or not."""
        first, *rest = phrase.split(" ")
        if not rest:
            return ()
        words = [first, *(word for word in rest if word not in self.morphology.conjunctions)]
        swapped = [self.numerals.get(word, word) for word in words]
        # "Less on" is no lesson.
        joins = FUNCTION_WORDS.isdisjoint(self.grammar.senses.get(words[-1], ()))
        return (" ".join(words), " ".join(swapped), *(["".join(words)] * joins))

    def _add_grammar(self, senses: dict[str, Any]) -> None:
        for sense, entry in senses.items():
            for key, templates in entry.items() if isinstance(entry, dict) else [(True, entry)]:
                value = value_of(sense, key)
                for phrase in _phrases(templates):
                    self.grammar.add(phrase, sense, value)

    def _add_currencies(self, currencies: dict[str, Any]) -> None:
        self.local_currency_names: dict[str, list[str]] = currencies.pop("local", {})
        meanings = {name: tuple(codes) for name, codes in currencies.pop("shared", {}).items()}
        meanings |= {name: (code,) for code, names in currencies.items() for name in names}
        for name, codes in meanings.items():
            phrase = " ".join(token.word for token in tokenise(name))
            for form in [phrase, *(self.morphology.inflected(phrase) if phrase[3:] else ())]:
                self.grammar.add(form, S.CURRENCY, codes)

    def _add_categories(self, categories: dict[str, Any]) -> None:
        for table, sense in (("names", Field.CATEGORY), ("maybe", MAYBE_CATEGORY)):
            for names, templates in categories.get(table, {}).items():
                for phrase in _phrases(templates):
                    self.names.add(phrase, sense, tuple(names.split()))
        for template in categories.get("same", ()):
            phrases = tuple(_phrases([template]))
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
