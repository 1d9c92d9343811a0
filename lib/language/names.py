"""What a phrase names in one chat, by its own vocabulary and then by general knowledge."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from lib.language.lexicon import MAYBE_CATEGORY, SAME_CATEGORY
from lib.language.mentions import INITIALS
from lib.language.senses import FUNCTION_WORDS, S
from lib.language.spans import Senses
from lib.language.vocabulary import PART, Vocabulary
from lib.names import ALIAS, MAYBE_MERCHANT, Known
from lib.values.query import Field, Term
from lib.values.transactions import UNSORTED
from lib.values.words import key_of

T = TypeVar("T")

_SHORTEST_SHORTENING = 5


def _first(found: Iterable[T | None]) -> T | None:
    return next(filter(None, found), None)


class Names:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._own, self._lexicon = vocabulary.phrases, vocabulary.language.lexicon
        self._morphology = self._lexicon.morphology
        self._known, self._grammar = self._lexicon.names, self._lexicon.grammar.senses

    def category(self, name: str) -> Term:
        """A built-in category, or what the chat has turned it into."""
        renamed: Term | None = self._own.get(name, ALIAS)
        if renamed and renamed.field is Field.CATEGORY:
            return renamed
        return self._own.get(name, Field.CATEGORY) or Term.of_category(name)

    def tag(self, name: str) -> Term:
        unseen = Term(Field.TAG, name, (name,), unseen=True)
        return self._own.get(key_of(name), Field.TAG) or unseen

    def account(self, phrase: str) -> Term:
        """It has the name of the account that the phrase fits, unless it fits several.

        As a filter it also takes every account that has the phrase in its name.
        """
        accounts = self._vocabulary.accounts
        if fitting := accounts.fitting(phrase):
            holding: Term | None = self._own.get(phrase, Field.ACCOUNT)
            others = map(accounts.of, holding.values if holding else ())
            name = phrase if fitting[1:] else fitting[0].name
            return accounts.term(name, dict.fromkeys([*fitting, *others]))
        unseen = Term(Field.ACCOUNT, phrase, (phrase,), unseen=True)
        return self._own.get(phrase, Field.ACCOUNT) or unseen

    def taught(self, phrase: str) -> Term | None:
        """An alias, or a category that the chat has."""
        same = self._known.get(phrase, SAME_CATEGORY) or ()
        forms = (
            [phrase]
            if phrase in self._grammar and not same
            else [*self._morphology.forms(phrase), *same]
        )
        if self._own.senses.keys().isdisjoint(forms):
            return None
        term: Term | None = _first(
            self._own.get(form, ALIAS) or self._own.get(form, Field.CATEGORY) for form in forms
        )
        if term and term.field is Field.MERCHANT and not term.category:  # it was renamed
            term = self._own.get(key_of(term.name), Field.MERCHANT) or term
        return term if term and phrase != UNSORTED and term.name != UNSORTED else None

    def shortened(self, word: str) -> Term | None:
        """ "Physio" for "physiotherapy", if it could be nothing else."""
        if len(word) < _SHORTEST_SHORTENING or " " in word:
            return None
        # Copied at once: an import reads on a thread, while another turn may add a word.
        longer = [other for other in list(self._own.words) if other.startswith(word)]
        return self._own.get(longer[0], Field.WORD) if len(longer) == 1 else None

    def senses_of(self, phrase: str, *, inflect: bool) -> Senses:
        """A category comes first, then a merchant, a tag, and a word in names and notes."""
        inflected, respelled = self._morphology.forms(phrase), self._lexicon.other_spellings(phrase)
        with_articles = self._morphology.with_articles(phrase)
        if not self._has_any([*inflected, *respelled, *with_articles, *self._short_forms(phrase)]):
            return {}
        own_forms = [*inflected, *respelled] if inflect else [phrase]
        known_forms = [phrase, *self._morphology.bases(phrase), *respelled] if inflect else [phrase]
        if categories := self._known.get(phrase, Field.CATEGORY):
            return {S.TERM: self._categories(phrase, categories)}
        for of in (Field.MERCHANT, Field.TAG):
            if term := _first(self._own.get(form, of) for form in [*own_forms, *with_articles]):
                return {S.TERM: term}
        if payer := self._own.get(phrase, Field.PAYER):
            return {S.TERM: payer}
        if merchant := _first(self._known.get(form, Field.MERCHANT) for form in known_forms):
            return {S.TERM: self._merchant(merchant, phrase)}
        if categories := self._known.get(phrase, MAYBE_CATEGORY):
            return {S.MAYBE_TERM: self._categories(phrase, categories)}
        if item := _first(self._known.get(form, Field.WORD) for form in known_forms):
            return {S.TERM: self._item(item, phrase)}
        return self._mention(phrase) or self._unlikely_name(phrase)

    def _short_forms(self, initials: str) -> list[str]:
        """Initials take endings too, however short they are: "TJs"."""
        return [initials, *self._morphology.bases(initials, shortest=0)]

    def _has_any(self, forms: Sequence[str]) -> bool:
        own, known = self._own.senses.keys(), self._known.senses.keys()
        return not (own.isdisjoint(forms) and known.isdisjoint(forms))

    def _categories(self, phrase: str, names: tuple[str, ...]) -> Term:
        terms = [self.category(name) for name in names]
        values = tuple(dict.fromkeys(value for term in terms for value in term.values))
        return terms[0] if len(terms) == 1 else Term(Field.CATEGORY, phrase, values)

    def _merchant(self, known: Known, phrase: str) -> Term:
        """The ledger may have it under another name, or a longer one: "Tesco Express"."""
        others = (*known.phrases, self._morphology.without_article(phrase))
        term: Term | None = _first(self._own.get(other, Field.MERCHANT) for other in others)
        if term:
            return term
        for other in (phrase, *known.phrases):
            longer: Term | None = self._own.get(other, PART)
            if longer and not self._known.get(key_of(longer.name), Field.MERCHANT):
                return longer
            mentioned: Term | None = None if longer else self._own.get(other, Field.WORD)
            if mentioned:
                return mentioned
        category = self.category(known.category).name
        return Term(Field.MERCHANT, known.name, (known.name,), category, unseen=True)

    def _item(self, item: Known, phrase: str) -> Term:
        """Another name for the same thing is tried only if the ledger lacks this one."""
        head, _, last = phrase.rpartition(" ")
        heads = [head] if head and S.THINGS in self._grammar.get(last, ()) else []  # "gym fee"
        category = self.category(item.category).name
        for names in ([phrase], [*item.phrases, *heads]):
            if term := _first(map(self.taught, names)):
                return term
            if term := self._words(names):
                # Only the chat's notes, and not a merchant's name, say where it files a thing.
                noted = term.category and not self._own.get(term.values[0], PART)
                noted = noted and phrase not in self._lexicon.owners
                return term if noted else replace(term, category=category)
        merchant: Term | None = _first(self._own.get(each, Field.MERCHANT) for each in heads)
        unseen = Term(
            Field.WORD, phrase, tuple(self._morphology.forms(phrase)), category, unseen=True
        )
        return merchant or self.shortened(phrase) or unseen

    def _words(self, names: Sequence[str]) -> Term | None:
        forms = dict.fromkeys(form for name in names for form in self._morphology.forms(name))
        found: list[Term] = [term for form in forms if (term := self._own.get(form, Field.WORD))]
        return replace(found[0], values=tuple(term.name for term in found)) if found else None

    def _mention(self, phrase: str) -> Senses:
        """A part of a merchant's name, or words of a note, that aren't just grammar or a number."""
        words = phrase.split(" ")
        edges = [self._grammar.get(word, {}) for word in (words[0], words[-1])] if words[1:] else []
        grammatical = any(not FUNCTION_WORDS.isdisjoint(senses) for senses in edges)
        numeric = words[-1].isdigit() or (words[0].isdigit() and len(words[-1]) > 3)
        if len(phrase) < 3 or numeric or grammatical or (edges and all(edges)):
            return {}
        forms = [*self._morphology.forms(phrase), *self._lexicon.other_spellings(phrase)]
        if merchant := _first(self._own.get(form, PART) for form in forms):
            return {S.TERM: merchant} if words[1:] else {S.TERM: merchant, S.PART: True}
        term = self._words([phrase])
        return {S.TERM: term} if term else {}

    def _unlikely_name(self, phrase: str) -> Senses:
        if self._own.get(phrase, Field.ACCOUNT):
            return {S.ACCOUNT: True}
        initials = _first(self._own.get(f, INITIALS) for f in self._short_forms(phrase))
        if initials and phrase not in self._grammar:
            return {S.TERM if len(phrase) > 2 else S.MAYBE_TERM: initials}
        if not (known := self._known.get(phrase, MAYBE_MERCHANT)):
            return {}
        term = self._merchant(known, phrase)
        return {S.MAYBE_TERM if term.unseen else S.TERM: term}
