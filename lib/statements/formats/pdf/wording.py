"""What the words on a printed statement say."""

import re
from collections.abc import Iterable
from functools import cache

from lib.statements.table import Role
from lib.statements.vocabulary import fold, shipped

_FILE = "formats/pdf/words.toml"


def _folded(entries: str) -> list[str]:
    return [fold(entry) for entry in entries.split(", ")]


@cache
def _any_of(topic: str) -> re.Pattern[str]:
    longest_first = sorted(_folded(shipped(_FILE)[topic]), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b")


def says(text: str, topic: str) -> str:
    """The first of the topic's phrases in the text, or the empty string."""
    found = _any_of(topic).search(fold(text))
    return found[0] if found else ""


def besides(text: str, *topics: str) -> list[str]:
    """The words that belong to none of these topics."""
    rest = fold(text)
    for topic in topics:
        rest = _any_of(topic).sub(" ", rest)
    return rest.split()


@cache
def printed_headings() -> dict[str, Role]:
    roles = shipped(_FILE)["headings"]
    return {entry: Role(role) for role, entries in roles.items() for entry in _folded(entries)}


def is_of_a_card(texts: Iterable[str]) -> bool:
    telling = next((text for text in texts if says(text, "card") or says(text, "bank_account")), "")
    return bool(says(telling, "card"))


def direction_of_section(title: str, *, card: bool) -> int:
    """1 for money in, -1 for money out, 0 if the title doesn't say."""
    incoming, outgoing = len(says(title, "money_in")), len(says(title, "money_out"))
    if incoming or outgoing:
        return 1 if incoming > outgoing else -1
    return (1 if card else -1) if says(title, "payments") else 0
