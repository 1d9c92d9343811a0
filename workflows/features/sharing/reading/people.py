"""The spans of a message that may be people, or a ratio."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import cache
from typing import Any

from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.slots import outside
from lib.language.senses import FUNCTION_WORDS, S
from lib.language.spans import Senses, Span
from lib.values.query import Field
from lib.values.words import fold, key_of
from workflows.features.sharing.intents import SPEAKER, THE_OTHER, WORK

PERSON, NAME, OWNER = "PERSON", "NAME", "OWNER"
STRANGE = "STRANGE"  # a NAME only because the language lacks the word, which has no capital
RATIO, WHOLE, FRACTION = "RATIO", "WHOLE", "FRACTION"

_HANDLE = re.compile(r"(?<!\w)@[A-Za-z]\w{2,31}")
_RATIO = re.compile(r"(?<![\w.,/:-])\d{1,3}%?(?: ?[/:] ?\d{1,3}%?|-\d{1,3})+(?![\w/]|[.,]\d)")
_TWO_CAPITALISED = re.compile(r"(?=\b([^\W\d]+ [^\W\d]+)\b(?!['’]))")
_POSSESSIVE = re.compile(r"['’]\w?$")
_NEVER_A_NAME = FUNCTION_WORDS | {S.WEEKDAY, S.MONTH, S.CURRENCY, S.SPELLED, S.ACCOUNT, S.PAID}


@cache
def words_for_people(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/people")


def with_people(parsed: Parsed, known: Collection[str] = ()) -> list[Span]:
    """The spans, edges included. The `known` are names whatever else their words may mean."""
    keys = {key_of(name) for name in known}
    spans = [_marked(span, parsed, keys) for span in parsed.inner]
    for whole in _wholes(parsed, known):
        spans = sorted([*outside(spans, [whole]), whole], key=lambda span: span.start)
    return [parsed.spans[0], *spans, parsed.spans[-1]]


def _marked(span: Span, parsed: Parsed, known: Collection[str]) -> Span:
    if span.parts:
        parts = tuple(_marked(part, parsed, known) for part in span.parts)
        return Span(span.start, span.end, span.word, span.senses, span.source, parts)
    senses = _as_a_person(span, parsed, known) if span.word.isalpha() else {}
    return span.meaning({**span.senses, **senses}) if senses else span


def _as_a_person(span: Span, parsed: Parsed, known: Collection[str]) -> Senses:
    words, typed = words_for_people(parsed.language), parsed.typed([span])
    pronouns = {
        sense: person
        for sense, person, key in (
            (PERSON, SPEAKER, "speaker"),
            (OWNER, SPEAKER, "speakers"),
            (PERSON, THE_OTHER, "other"),
            (NAME, THE_OTHER, "other"),
            (OWNER, THE_OTHER, "others"),
        )
        if span.word in words.get(key, ())
    }
    if pronouns:
        return pronouns
    if span.word in words.get("work", ()):
        return {PERSON: WORK, NAME: WORK}
    if parsed.language.lexicon.morphology.has_cases:
        name = _nominative(typed, parsed, known)
        is_a_word = span.has(S.TERM) and typed.islower()  # in a form that the lexicon doesn't list
        is_a_name = name or (_is_a_name(typed, span, parsed, known) and not is_a_word)
        return dict.fromkeys([PERSON, NAME], name or typed) if is_a_name else {}
    name = _POSSESSIVE.sub("", typed)
    if not _is_a_name(name, span, parsed, known):
        return {}
    if name != typed:
        return {OWNER: name}
    bases = parsed.language.lexicon.morphology.bases(span.word, shortest=0)
    owner = next((base for base in bases if base in known), None)  # with no apostrophe
    if owner and span.word not in known:
        return {OWNER: owner}
    is_strange = name.islower() and span.word not in (*known, *words.get("names", ()))
    return {PERSON: name, NAME: name} | ({STRANGE: name} if is_strange else {})


def _nominative(typed: str, parsed: Parsed, known: Collection[str]) -> str:
    """Empty unless it is a form of a name that the language lists or the chat knows."""
    lexicon, word = parsed.language.lexicon, fold(typed)
    bases = [word, *lexicon.morphology.bases(word, shortest=0)]
    listed = (lexicon.first_names[base] for base in bases if base in lexicon.first_names)
    met = (form for form in lexicon.morphology.forms(word) if form in known)
    return (next(listed, "") or next(met, "")).capitalize()


def _is_a_name(name: str, span: Span, parsed: Parsed, known: Collection[str]) -> bool:
    """The chat's notes don't count against a name: "lunch with Sam" has made "Sam" a word."""
    words, lexicon, word = words_for_people(parsed.language), parsed.language.lexicon, fold(name)
    if word in known or word in words.get("names", ()):
        return True
    if word in words.get("capitalised", ()):
        return name.istitle()
    if len(word) < 2 or word in words.get("never", ()) or word in lexicon.respellings:
        return False
    grammar = lexicon.grammar.senses.get(word, {})
    forms = [word, *lexicon.morphology.bases(word)]
    is_listed = grammar or word in lexicon.own_common_words
    if not is_listed and lexicon.names.senses.keys().isdisjoint(forms):
        return True
    term = span.senses.get(S.TERM)
    is_a_thing = term and term.field is not Field.PAYER and span.word == word
    stands_out = name.istitle() and span.start > 0 and not parsed.text.istitle()
    return stands_out and not is_a_thing and _NEVER_A_NAME.isdisjoint(grammar)


def _wholes(parsed: Parsed, known: Collection[str]) -> Iterator[Span]:
    """What the tokens cut apart: a @username, a name of several words, a ratio."""
    text = parsed.text
    for found in _TWO_CAPITALISED.finditer(text):
        if _is_a_full_name(found[1], parsed, known):
            yield _person(*found.span(1), found[1])
    for name in (name for name in known if not name.isalpha()):
        for found in re.finditer(rf"(?<!\w){re.escape(name)}(?![\w.,]\d|\w)", text, re.IGNORECASE):
            yield _person(*found.span(), name)
    for found in _HANDLE.finditer(text):
        yield _person(*found.span(), found[0])
    for found in _RATIO.finditer(text):
        numbers = tuple(map(Decimal, re.findall(r"\d+", found[0])))
        is_a_fraction = "/" in found[0] and len(numbers) == 2 and 0 < numbers[0] < numbers[1] <= 10
        senses = {RATIO: True, WHOLE: sum(numbers) == 100, FRACTION: is_a_fraction}
        yield Span(*found.span(), found[0], {sense: numbers for sense in senses if senses[sense]})


def _person(start: int, end: int, name: str) -> Span:
    return Span(start, end, fold(name), {PERSON: name, NAME: name})


def _is_a_full_name(pair: str, parsed: Parsed, known: Collection[str]) -> bool:
    lexicon, never = parsed.language.lexicon, words_for_people(parsed.language).get("never", ())
    first, last = words = fold(pair).split()
    is_a_word = (
        w in lexicon.grammar.senses or w in lexicon.names.senses or w in never for w in words
    )
    are_two_people = last in map(fold, known)
    return pair.istitle() and first != last and not (any(is_a_word) or are_two_people)
