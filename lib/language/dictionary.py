"""What a phrase means in one chat: the shipped grammar and the chat's names together."""

from lib.language.names import Names
from lib.language.senses import FUNCTION_WORDS, S
from lib.language.spans import Senses
from lib.language.vocabulary import Vocabulary
from lib.values.query import Field

# A name that has only these other senses is a name first.
_YIELDING = frozenset([S.DIMENSION, S.UNIT, S.VERB, S.ASPECT])
# Nor is "three" a phone company, unless the ledger has it.
_NO_STRANGERS = frozenset([S.FILLER, S.SPELLED, S.OPERATION])
_KEPT_BY_A_NAME = frozenset([S.DIMENSION, S.SOMEONE])
_UNITS_OF_TIME = frozenset([S.GRAIN, S.MONTH, S.WEEKDAY, S.DAYS])
_MOST_WORDS_IN_A_NAME = 8  # that is spelled another way: conjunctions could pad one without end
_SPARE_LOOK_UPS = 100  # beyond one for each phrase, which is how vocabularies are rationed


class ChatDictionary:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.lexicon = vocabulary, vocabulary.language.lexicon
        self._morphology = self.lexicon.morphology
        self.names = Names(vocabulary)
        self.category, self.tag, self.account = (
            self.names.category,
            self.names.tag,
            self.names.account,
        )
        self.books = (self.lexicon.grammar, self.lexicon.names, vocabulary.phrases)
        self._grammar = self.lexicon.grammar.senses
        self._openings = [book.openings for book in self.books]

    def may_go_on(self, phrase: str) -> bool:
        if " " not in phrase and phrase not in self._grammar:
            return True  # it may be half of a name: "star bucks"
        if phrase in self.lexicon.grammar.openings:
            return True
        if len(phrase.split()) > _MOST_WORDS_IN_A_NAME:
            return phrase in self.vocabulary.phrases.openings
        forms = {
            phrase,
            self.lexicon.numerals.get(phrase, phrase),
            *self.lexicon.other_spellings(phrase),
        }
        return not all(map(forms.isdisjoint, self._openings))

    def inseparable(self, word: str, following: str) -> bool:
        """ "Split this month" is not "split this", and "month"."""
        senses = self._grammar.get(following, ())
        return word in self._morphology.bound_to_time and not _UNITS_OF_TIME.isdisjoint(senses)

    def is_common(self, word: str) -> bool:
        bases = self._morphology.bases(word, shortest=0)
        forms = [word, *bases] if self._grammar.keys().isdisjoint(bases) else [word]
        return not self.lexicon.common_words.isdisjoint(forms)

    def senses_of(self, phrase: str) -> Senses:
        looked_up = self.vocabulary.looked_up
        if (senses := looked_up.get(phrase)) is None:
            if len(looked_up) > self.vocabulary.size + _SPARE_LOOK_UPS:
                looked_up.clear()
            senses = looked_up[phrase] = self._senses_of(phrase)
        return senses

    def _senses_of(self, phrase: str) -> Senses:
        grammar = self._grammar.get(phrase, {})
        if not FUNCTION_WORDS.isdisjoint(grammar):
            whole = self.vocabulary.phrases.get(phrase, Field.MERCHANT)
            return {**grammar, S.MAYBE_TERM: whole} if whole else grammar
        is_a_name = phrase in self.lexicon.names.senses or phrase in self.vocabulary.phrases.senses
        if (
            grammar
            and not is_a_name
            and S.THINGS not in grammar
            and self.vocabulary.phrases.senses.keys().isdisjoint(
                self._morphology.with_articles(phrase)
            )
        ):
            return grammar
        if " " in phrase and phrase.rpartition(" ")[2] in self._morphology.conjunctions:
            return grammar
        if term := self.names.taught(phrase):
            if S.SPELLED in grammar or S.MONTH in grammar:
                return {**grammar, S.MAYBE_TERM: term}
            kept = {sense: value for sense, value in grammar.items() if sense in _KEPT_BY_A_NAME}
            return {**kept, S.TERM: term}
        named = self.names.senses_of(phrase, inflect=not grammar or S.THINGS in grammar)
        term = named.get(S.TERM)
        if S.PART in named and S.UNIT in grammar:  # "9 degrees" does not name 2degrees
            return {**grammar, S.MAYBE_TERM: term}
        if not term or term.field is Field.CATEGORY or _YIELDING.issuperset(grammar):
            return {**grammar, **named}
        # The "whole" of "for the whole of March" is not Whole Foods.
        far_fetched = S.PART in named or (term.unseen and not _NO_STRANGERS.isdisjoint(grammar))
        return grammar if far_fetched else {**grammar, S.MAYBE_TERM: term}
