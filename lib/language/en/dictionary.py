"""What a phrase means in one chat: the shipped lexicon and the chat's vocabulary together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from lib.language.en.lexicon import (
    MAYBE_CATEGORY,
    MAYBE_MERCHANT,
    SAME_CATEGORY,
    Known,
    Lexicon,
    lexicon,
)
from lib.language.en.senses import S
from lib.language.spans import Senses
from lib.language.spelling import WordList, near
from lib.language.tokens import Shape, Token
from lib.language.vocabulary import ALIAS, INITIALS, PART, Vocabulary
from lib.query import Field, Term
from lib.words import key_of

# A phrase with one of these is never a name, whatever a note or a merchant's name holds.
_FUNCTION_WORDS = frozenset(
    [S.BREAK, S.AND, S.OR, S.NOT, S.DETERMINER, S.PREPOSITION, S.AUXILIARY, S.COPULA, S.ME, S.MY]
) | {S.REFERS, S.ASKS, S.SPEND, S.ROWS, S.GRAIN}
# A name that has only these other senses is a name first.
_YIELDING = frozenset([S.DIMENSION, S.UNIT, S.VERB, S.ASPECT])
_UNITS_OF_TIME = frozenset([S.GRAIN, S.MONTH, S.WEEKDAY, S.DAYS])
_SHORTEST_SHORTENING = 5
_MOST_REPAIRS = 40

T = TypeVar("T")


def singulars(phrase: str) -> list[str]:
    endings = (("ies", "y"), ("s", ""), ("es", ""))
    return [
        phrase[: -len(end)] + new for end, new in endings if phrase[3:] and phrase.endswith(end)
    ]


def inflections(phrase: str) -> list[str]:
    """The phrase itself first."""
    plural = f"{phrase}es" if phrase.endswith(("s", "x", "ch", "sh", "o")) else f"{phrase[:-1]}ies"
    plurals = [f"{phrase}s", *([plural] if phrase[-1] in "sxhoy" else [])]
    return [phrase, *singulars(phrase), *plurals]


class ChatDictionary:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._own = vocabulary.phrases
        self._shipped: Lexicon = lexicon()
        self._books = (self._shipped.grammar, self._shipped.names, self._own)

    def may_go_on(self, phrase: str) -> bool:
        bare = _without_and(phrase).removesuffix(" and")
        return any(phrase in book.openings or bare in book.openings for book in self._books)

    def inseparable(self, word: str, following: str) -> bool:
        """ "Split this month" is not "split this", and "month"."""
        senses = self._shipped.grammar.senses.get(following, ())
        return word in ("this", "that", "last") and not _UNITS_OF_TIME.isdisjoint(senses)

    def senses_of(self, phrase: str) -> Senses:
        grammar = self._shipped.grammar.senses.get(phrase, {})
        if not _FUNCTION_WORDS.isdisjoint(grammar):
            whole = self._own.get(phrase, Field.MERCHANT)
            return {**grammar, S.MAYBE_TERM: whole} if whole else grammar
        if term := self._own_name(phrase):
            numeric = S.SPELLED in grammar or S.MONTH in grammar
            return {**grammar, S.MAYBE_TERM: term} if numeric else {S.TERM: term, **_kept(grammar)}
        named = self._name(phrase, inflect=not grammar or S.THINGS in grammar)
        if S.TERM in named and not _YIELDING.issuperset(grammar):
            if named[S.TERM].unseen and S.FILLER in grammar:
                return grammar
            certain = named[S.TERM].field is Field.CATEGORY
            named = {S.TERM if certain else S.MAYBE_TERM: named[S.TERM]}
        return {**grammar, **named}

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
        named = (self._own.get(part, Field.ACCOUNT) for part in [phrase, *phrase.split()])
        return next(filter(None, named), Term(Field.ACCOUNT, phrase, (phrase,), unseen=True))

    def is_common(self, word: str) -> bool:
        return word in self._shipped.common_words

    def near_miss(self, word: str) -> Term | None:
        """A category or merchant that a real word is one slip from: worth asking, never assuming."""
        names = [*self.vocabulary.spending_categories, *self._own.words]
        found = (
            self.senses_of(name).get(S.TERM) for name in near(word, [WordList(names, 4)], bool)
        )
        return next((term for term in found if term and term.field is not Field.WORD), None)

    def repaired(self, tokens: Sequence[Token]) -> list[Token]:
        """With shorthand written out and typos mended."""
        result: list[Token] = []
        attempts = 0
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            word = token.word
            if token.shape is not Shape.WORD or word in self._own.senses:
                result.append(token)
            elif word in self._shipped.respellings and len(tokens) > 1:
                result.append(replace(token, word=self._shipped.respellings[word]))
            elif self._knows(word) or (attempts := attempts + 1) > _MOST_REPAIRS:
                result.append(token)
            else:
                before, after = (
                    result[-1].word if result else "",
                    following.word if following else "",
                )
                result += [replace(token, word=part) for part in self._mended(word, before, after)]
        return result

    def _knows(self, word: str) -> bool:
        return bool(self.senses_of(word)) or any(word in book.words for book in self._books)

    def _mended(self, word: str, before: str, after: str) -> list[str]:
        def fit(candidate: str) -> int:
            pairs = (f"{before} {candidate}", f"{candidate} {after}")
            in_a_phrase = any(pair in book.senses for pair in pairs for book in self._books)
            return 2 * in_a_phrase + bool(self.senses_of(candidate))

        shipped = self._shipped
        lists = [
            WordList(self._own.words, 4),
            WordList(shipped.core_words),
            WordList(shipped.name_words, 6, most_edits=1),
        ]
        candidates = near(word, lists, fit)
        halves = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
        run_together = next((h for h in halves if all(map(self._is_core, h))), None)
        if not (candidates or run_together) or self.is_common(word):
            return [word]
        if not candidates:
            return list(run_together or ())
        terms = {self.senses_of(candidate).get(S.TERM) for candidate in candidates}
        return [min(candidates)] if len(terms) == 1 else [word]

    def _is_core(self, word: str) -> bool:
        return word in self._shipped.grammar.senses or bool(self._own_name(word))

    def _own_name(self, phrase: str) -> Term | None:
        """An alias, or a category that the chat has."""
        same = self._shipped.names.get(phrase, SAME_CATEGORY) or ()
        for form in [*inflections(phrase), *same]:
            term: Term | None = self._own.get(form, ALIAS) or self._own.get(form, Field.CATEGORY)
            grammatical = form != phrase and phrase in self._shipped.grammar.senses and not same
            if term and not grammatical and term.name != "other":
                return term
        return None

    def _name(self, phrase: str, *, inflect: bool) -> Senses:
        """In the order of docs/what-to-say.md: category, merchant, tag, word."""
        own, shipped = self._own, self._shipped.names
        forms = list(
            dict.fromkeys([*inflections(phrase), _without_and(phrase)] if inflect else [phrase])
        )
        if categories := shipped.get(phrase, Field.CATEGORY):
            return {S.TERM: self._categories(phrase, categories)}
        for of in (Field.MERCHANT, Field.TAG, Field.PAYER):
            exact = [phrase] if of is Field.PAYER else [*forms, f"the {phrase}"]
            if term := _first(own.get(form, of) for form in exact):
                return {S.TERM: term}
        known = [phrase, *singulars(phrase), _without_and(phrase)] if inflect else [phrase]
        if merchant := _first(shipped.get(form, Field.MERCHANT) for form in known):
            return {S.TERM: self._merchant(merchant, phrase)}
        if categories := shipped.get(phrase, MAYBE_CATEGORY):
            return {S.MAYBE_TERM: self._categories(phrase, categories)}
        if item := _first(shipped.get(form, Field.WORD) for form in known):
            return {S.TERM: self._item(item, phrase)}
        return self._mention(phrase) or self._unlikely_name(phrase)

    def _categories(self, phrase: str, names: tuple[str, ...]) -> Term:
        terms = [self.category(name) for name in names]
        if len(terms) == 1:
            return terms[0]
        values = tuple(dict.fromkeys(value for term in terms for value in term.values))
        return Term(Field.CATEGORY, phrase, values)

    def _merchant(self, known: Known, phrase: str) -> Term:
        """The ledger may have it under another name, or a longer one: "Tesco Express"."""
        if term := _first(self._own.get(other, Field.MERCHANT) for other in known.phrases):
            return term
        for other in (phrase, *known.phrases):
            longer: Term | None = self._own.get(other, PART) or self._own.get(other, Field.WORD)
            if longer and not self._shipped.names.get(key_of(longer.name), Field.MERCHANT):
                return longer
            if longer and longer.field is Field.WORD:
                return longer
        category = self.category(known.category).name
        return Term(Field.MERCHANT, known.name, (known.name,), category, unseen=True)

    def _item(self, item: Known, phrase: str) -> Term:
        """Another name for the same thing is tried only if the ledger lacks this one."""
        head, _, last = phrase.rpartition(" ")
        light = head and S.THINGS in self._shipped.grammar.senses.get(last, ())
        category = self.category(item.category).name
        for names in ([phrase], [*item.phrases, *([head] if light else [])]):
            if term := _first(map(self._own_name, names)) or self._words(names):
                filed = term.category if self._noted(term) else category
                return term if term.field is not Field.WORD else replace(term, category=filed)
        if light and (merchant := self._own.get(head, Field.MERCHANT)):
            return merchant
        unseen = Term(Field.WORD, phrase, tuple(inflections(phrase)), category, unseen=True)
        return self._shortened(phrase) or unseen

    def _noted(self, term: Term) -> bool:
        """Whether the chat's own notes, and not only a merchant's name, say where it is filed."""
        return bool(term.category) and not self._own.get(term.values[0], PART)

    def _words(self, names: Sequence[str]) -> Term | None:
        forms = dict.fromkeys(form for name in names for form in inflections(name))
        found: list[Term] = [term for form in forms if (term := self._own.get(form, Field.WORD))]
        if not found:
            return None
        return replace(found[0], values=tuple(term.name for term in found))

    def _mention(self, phrase: str) -> Senses:
        """A part of a merchant's name, or words of a note, that aren't just grammar."""
        words, grammar = phrase.split(), self._shipped.grammar.senses
        if len(words) > 1:
            edges = (grammar.get(words[0], {}), grammar.get(words[-1], {}))
            if all(edges) or any(not _FUNCTION_WORDS.isdisjoint(senses) for senses in edges):
                return {}
        if len(phrase) < 3 or words[0].isdigit() or words[-1].isdigit():
            return {}
        if merchant := _first(self._own.get(form, PART) for form in inflections(phrase)):
            return {S.TERM: merchant, **({S.PART: True} if len(words) == 1 else {})}
        term = self._words([phrase]) or (phrase not in grammar and self._shortened(phrase))
        return {S.TERM: term} if term else {}

    def _shortened(self, phrase: str) -> Term | None:
        """ "Physio" for "physiotherapy", if it could be nothing else."""
        if len(phrase) < _SHORTEST_SHORTENING or " " in phrase:
            return None
        longer = [word for word in self._own.words if word.startswith(phrase)]
        return self._own.get(longer[0], Field.WORD) if len(longer) == 1 else None

    def _unlikely_name(self, phrase: str) -> Senses:
        if self._own.get(phrase, Field.ACCOUNT):
            return {S.ACCOUNT: True}
        if initials := _first(self._own.get(f, INITIALS) for f in (phrase, phrase.rstrip("s"))):
            return {} if phrase in self._shipped.grammar.senses else {S.TERM: initials}
        known = self._shipped.names.get(phrase, MAYBE_MERCHANT)
        if known and not (term := self._merchant(known, phrase)).unseen:
            return {S.TERM: term}
        return {S.MAYBE_TERM: term} if known else {}


def _first(found: Iterator[T | None]) -> T | None:
    return next(filter(None, found), None)


def _kept(grammar: Senses) -> Senses:
    return {sense: grammar[sense] for sense in (S.DIMENSION, S.SOMEONE) if sense in grammar}


def _without_and(phrase: str) -> str:
    """Names are kept without their "&"."""
    return phrase.replace(" and ", " ")
