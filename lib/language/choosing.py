"""Which languages there are, what they are called, and which one a message is in.

All of it comes from one small file in each folder, so no language is loaded for it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from babel import Locale

from lib.language.folders import Folder
from lib.language.vocabulary import Vocabulary
from lib.values.locales import DEFAULT_LANGUAGE
from lib.values.words import key_of, words_of

_LANGUAGES = files("lib.languages")
_NO_WORDS = re.compile(r'\S*[#@/]\S*|[“"«][^”"»]*[”"»]')  # tags, addresses and quotations
_WORD = re.compile(r"[^\W\d_]+")
_WEIGHT_OF_AN_OWN_WORD = 2


@dataclass(frozen=True, slots=True)
class Profile:
    name: str  # for itself
    other_names: dict[str, list[str]]  # of any language, by its code
    telltale: frozenset[str]
    words: frozenset[str]  # those, and the ones that count only beside them


@cache
def profiles() -> dict[str, Profile]:
    """By code, with the default first."""
    codes = (each.name for each in _LANGUAGES.iterdir() if (each / "language.toml").is_file())
    in_order = sorted(codes, key=lambda code: (code != DEFAULT_LANGUAGE, code))
    return {code: _profile(code) for code in in_order}


def _profile(code: str) -> Profile:
    file = Folder(_LANGUAGES / code).file("choosing")
    telltale, common = (frozenset(words_of(file.get(key, ""))) for key in ("telltale", "common"))
    return Profile(file.get("name", code), file.get("other_names", {}), telltale, telltale | common)


def name_of(code: str) -> str:
    return profiles()[code].name if code in profiles() else code


def language_called(typed: str, spoken: str) -> str | None:
    """The code for a name in its own language, in English or in `spoken`. It may not be ours."""
    wanted = key_of(typed)
    return next((code for code, name in _names(spoken) if key_of(name) == wanted), None)


def _names(spoken: str) -> Iterator[tuple[str, str]]:
    for code, profile in profiles().items():
        yield from ((code, code), (code, profile.name))
        yield from ((of, name) for of, names in profile.other_names.items() for name in names)
    for locale in dict.fromkeys([spoken, DEFAULT_LANGUAGE]):
        # Longer codes are those of dialects and rare languages, some named like everyday words.
        yield from (each for each in Locale.parse(locale).languages.items() if not each[0][2:])


def plainly_in(text: str, vocabulary: Vocabulary, likeliest: str = "") -> str | None:
    """Another of our languages than the chat's, by the words as typed. `likeliest` wins a tie."""
    words, spoken = set(_without_names(text)), vocabulary.language
    own = profiles()[spoken.code].words if spoken.code in profiles() else frozenset()
    books = (spoken.lexicon.grammar, spoken.lexicon.names, vocabulary.phrases)
    strange = {word for word in words - own if not any(word in book.senses for book in books)}
    counts = {
        code: len(words & other.words)
        for code, other in profiles().items()
        if strange & other.telltale
        and len(words & other.words) > _WEIGHT_OF_AN_OWN_WORD * len(words & own - other.words)
    }
    return max(counts, key=lambda code: (counts[code], code == likeliest), default=None)


def _without_names(text: str) -> Iterator[str]:
    """Capitalised words side by side are a name, which may be in any language."""
    words = _WORD.findall(_NO_WORDS.sub(" ", text))
    capitals = [False, *(word[0].isupper() for word in words), False]
    for place, word in enumerate(words, 1):
        if not (capitals[place] and (capitals[place - 1] or capitals[place + 1])):
            yield key_of(word)
