"""Names by phrase: what the parser and the statement readers both look words up in."""

from dataclasses import dataclass
from typing import Protocol

from lib.names.phrasebook import PhraseBook

ALIAS = "ALIAS"  # a phrase that a chat has taught
MAYBE_MERCHANT = "MAYBE_MERCHANT"  # a merchant whose name is an ordinary word


@dataclass(frozen=True, slots=True)
class Known:
    """An item or a merchant of general knowledge."""

    name: str
    phrases: tuple[str, ...]
    category: str


class ChatNames(Protocol):
    @property
    def phrases(self) -> PhraseBook:
        """The chat's own: a Term for each Field that a phrase names, or as an ALIAS."""

    @property
    def shipped(self) -> PhraseBook:
        """General knowledge: categories, and a Known for each item and merchant."""

    def bases(self, phrase: str) -> list[str]:
        """What the phrase may be an inflection of."""
