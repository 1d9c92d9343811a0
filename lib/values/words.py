"""Text reduced to what matters when matching it."""

import re
import unicodedata
from functools import lru_cache

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’‘`´]")
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"\d+|[^\W\d_]+")


def fold(text: str) -> str:
    """Without case, accents or apostrophes."""
    return _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def key_of(text: str) -> str:
    return " ".join(words_of(text))


@lru_cache(maxsize=4096)  # a large import names the same merchants thousands of times
def searchable(merchant: str, note: str) -> str:
    """Holds " word " for each whole word. Ledgers store it, so a change needs a migration."""
    return f" {key_of(merchant)} | {key_of(note)} "


def ways_to_write(name: str) -> set[str]:
    """ "PG&E" is also "pge", and "DoorDash" "door dash"."""
    key = key_of(name)
    return {key, key_of(_INNER_CAPITAL.sub(" ", name)), key.replace(" ", "")} - {""}
