"""From "SQ *BLUE BOTTLE 0423 OAKLAND CA" to Blue Bottle."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, repeat
from typing import NamedTuple

from lib.names import MAYBE_MERCHANT, Known
from lib.names import ChatNames as ChatNames
from lib.names.phrasebook import PhraseBook
from lib.statements.topics import (
    NAMING_NO_ONE,
    Topic,
    is_a,
    is_made_of,
    name_label,
    openings,
    phrases,
    topics_in,
)
from lib.statements.vocabulary import stated_direction
from lib.values.query import Field, Term
from lib.values.words import key_of

# Store numbers, dates, card digits and references. One or two digits can be part of a name.
_NUMBERS = re.compile(
    r"#\s?\d\w*|(?<=-)[A-Z]{4}\d\w{6}(?=-)|(?:\b[A-Z]{1,3})?\d(?:\d*(?:[-/.:]\d+)+|\w+\d)\w*"
)
_DIGIT = re.compile("[0-9]")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_LONGEST_TEXT = 200
_LONGEST_NAME = 6
_MASK = re.compile(r"\b[Xx]{3,}\b")
_WEB = re.compile(r"(?i)\bwww\.|\.(?:com?|net|org|gov|io|de|fr|nl|es|it|ca|eu)\b(?:\.\w\w\b)?\S*")
# The slash in "A/C" is no gap.
_GAPS = re.compile(r"\s{2,}|[,;:|~()\\#]|(?<!\b[AaCc])/|/(?![Cc]\b)|\s-+\s|(?=\*)")
_SHORT_PROCESSOR = 3
_VOWEL = re.compile("[aeiouy]")
_word_key = lru_cache(maxsize=4096)(key_of)


class Merchant(NamedTuple):
    name: str
    category: str = ""  # from general knowledge


def without_numbers(texts: Sequence[str]) -> Sequence[str]:
    """Rows of one shop mostly differ only in these, so the rest is worth doing once for all."""
    if not any(texts):
        return texts
    # Texts that differ only in which digits they have lose the same stretches.
    shapes = list(map(bytes.translate, map(str.encode, texts), repeat(_DIGITS_AS_ZEROS)))
    examples = dict(zip(shapes, texts, strict=True))
    bare = {shape: _without_numbers(text) for shape, text in examples.items()}
    shared = {shape: text for shape, text in bare.items() if not _DIGIT.search(text)}
    pairs = zip(shapes, texts, strict=True)
    return [shared.get(shape) or _without_numbers(text) for shape, text in pairs]


def _without_numbers(text: str) -> str:
    return _NUMBERS.sub("  ", text[:_LONGEST_TEXT])


def merchant_in(payee: str, description: str, vocabulary: ChatNames) -> Merchant:
    """Both texts are already without their numbers."""
    shipped = vocabulary.shipped
    parts = _parts(_naming_text(payee, description, shipped), shipped)
    parts = parts or _parts(description, shipped)
    if not parts:
        return Merchant("")
    if Topic.MOVING in topics_in(f"{payee} {description}"):
        parts = _from_the_recipient(parts)
    name = _name(parts[0], is_last=len(parts) == 1)
    said = _keys([word for part in parts for word in part])
    return _known(said, _keys(name), vocabulary) or Merchant(_cased(name))


def _from_the_recipient(parts: list[list[str]]) -> list[list[str]]:
    """A transfer's description may name its channel and its bank first."""
    named = (at for at, part in enumerate(parts) if not is_made_of(" ".join(part), NAMING_NO_ONE))
    return parts[next(named, 0) :]


def _keys(words: Sequence[str]) -> list[str]:
    return " ".join(map(_word_key, words)).split()


def _naming_text(payee: str, description: str, shipped: PhraseBook) -> str:
    """A payee that only processed the payment gives way to a name that the description labels."""
    label = name_label().search(description)
    if label and (not payee or Topic.PROCESSOR in topics_in(payee)):
        return description[label.end() :]
    text = payee or description
    head, hyphen, _ = text.partition("-")
    # As in UPI-SWIGGY-PAYMENT, where hyphens separate fields.
    fields = (
        hyphen
        and head[-1:].isalpha()
        and not _names_someone(_without_preamble(head.split(), shipped))
    )
    return text.replace("-", "/") if fields and len(head) > 2 else text


def _names_someone(words: Sequence[str]) -> bool:
    """A mark such as DR names no one."""
    has_word = any(len(word) > 1 and not word.isdigit() for word in words)
    return has_word and not (len(words) == 1 and len(words[0]) == 2 and stated_direction(words[0]))


def _parts(text: str, shipped: PhraseBook) -> list[list[str]]:
    """The runs of words between gaps, from the first that is not the bank's preamble."""
    parts: list[list[str]] = []
    pieces = _GAPS.split(_WEB.sub("  ", _MASK.sub("  ", text)))
    pieces = [piece for piece in pieces if piece.strip()]
    for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
        words = [word for word in piece.replace("*", " ").split() if word == "&" or _word_key(word)]
        if not parts:
            words = _without_preamble(words, shipped)
            processor = following.startswith("*") and _is_processor(
                key_of(" ".join(words)), shipped
            )
            if processor or not _names_someone(words):
                continue
        parts.append(words)
    return parts


def _is_processor(key: str, shipped: PhraseBook) -> bool:
    if is_a(Topic.PROCESSOR, key):
        return True
    return len(key) <= _SHORT_PROCESSOR and not shipped.get(key, Field.MERCHANT)


def _opening(words: Sequence[str], topic: Topic) -> int:
    """How many of the first words make a phrase of that topic."""
    found = openings(map(_word_key, words), phrases())
    return max((length for length, phrase in found if is_a(topic, phrase)), default=0)


def _without_preamble(words: list[str], shipped: PhraseBook) -> list[str]:
    while length := _opening(words, Topic.PREAMBLE):
        if _opening_merchant(words, shipped) > length:  # "Card Factory"
            break
        words = words[length:]
    return words


def _opening_merchant(words: Sequence[str], shipped: PhraseBook) -> int:
    found = openings(_keys(words), shipped)
    return max((length for length, key in found if shipped.get(key, Field.MERCHANT)), default=0)


def _name(words: list[str], *, is_last: bool) -> list[str]:
    end = next((at for at in range(1, len(words)) if _opening(words[at:], Topic.TRAILER)), None)
    words = _without_place(words, may_have_region=is_last) if end is None else words[:end]
    while len(words) > 1 and (
        words[-1] == "&" or words[-1].isdigit() or is_a(Topic.COMPANY, key_of(words[-1]))
    ):
        words = words[:-1]
    return words[:_LONGEST_NAME]


def _without_place(words: list[str], *, may_have_region: bool) -> list[str]:
    keys = [_word_key(word) for word in words]
    end = len(words)
    while may_have_region and end > 2 and words[end - 1].isupper():
        if not is_a(Topic.REGION, keys[end - 1]):
            break
        end -= 1
    for length in (3, 2, 1):
        if end > length and is_a(Topic.CITY, " ".join(keys[end - length : end])):
            return words if keys[end - length - 1] in ("of", "de", "for") else words[: end - length]
    # "CO" is a state and a company, so a short name that ends in it has no town.
    if end == len(words) or (end < 4 and is_a(Topic.COMPANY, keys[end])):
        return words
    town = 2 if end > 2 and is_a(Topic.CITY_START, keys[end - 2]) else 1
    return words[: end - town]


def _known(said: list[str], name: list[str], vocabulary: ChatNames) -> Merchant | None:
    """The longest name that the words begin with: the chat's own spelling, or the lexicon's."""
    own, shipped = vocabulary.phrases, vocabulary.shipped
    run_together = enumerate(accumulate(said[:_LONGEST_NAME]), 1)  # "WAL-MART", "TRADER JOE S"
    candidates = {*openings(said, own), *openings(said, shipped)}
    candidates.update(
        each for each in run_together if each[1] in own.senses or each[1] in shipped.senses
    )
    for length, phrase in sorted(candidates, reverse=True):
        whole = all(map(partial(is_a, Topic.OUTLET), name[length:]))
        known: Known | None = shipped.get(phrase, Field.MERCHANT)
        if not known and whole:
            known = shipped.get(phrase, MAYBE_MERCHANT)
        spellings = (phrase, *known.phrases) if known else (phrase,) * whole
        terms: list[Term | None] = [own.get(each, Field.MERCHANT) for each in spellings]
        if named := next(filter(None, terms), known):
            return Merchant(named.name, known.category if known else "")
    return None


def _cased(words: Sequence[str]) -> str:
    """A name in one case is capitalised, but for its initials."""
    name = " ".join(words).strip(" .-_'\"")
    if not (name.isupper() or name.islower()):
        return name
    return re.sub(r"[^\W\d_]+(?:['’][^\W\d_]+)?", lambda word: _capitalised(word[0]), name)


def _capitalised(word: str) -> str:
    initials = word.isascii() and not _VOWEL.search(word.lower()) and len(word) <= 4
    return word.upper() if initials or is_a(Topic.INITIALS, word.lower()) else word.capitalize()
