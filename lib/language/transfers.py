"""The two ends of a transfer, as far as some spans name them."""

from typing import NamedTuple

from lib.language.accounts import account_words
from lib.language.parsing import Parsed
from lib.language.spans import Span


class Ends(NamedTuple):
    source: str = ""
    target: str = ""
    moves: bool = False  # the words say that money moved, whatever else they name


def ends_in(spans: list[Span], parsed: Parsed) -> Ends:
    """The first frame that names an end is believed. No words name both."""
    named: dict[str, str] = {}
    taken: set[int] = set()
    moves = False
    for _, match in parsed.language.frames("transfer_ends").within(spans):
        moves |= match.has("moves")
        for end in ("source", "target"):
            own = match.spans(end)
            if own and end not in named and taken.isdisjoint(span.end for span in own):
                taken.update(span.end for span in own)
                named[end] = _name(own, match.value(end), parsed)
    source, target = named.get("source", ""), named.get("target", "")
    return Ends("" if source == target else source, target, moves)


def _name(spans: list[Span], implied: object, parsed: Parsed) -> str:
    """A slot's value may be the key of the account that its words imply: `target=cash:atm`."""
    words = account_words(parsed.language)
    phrase = words[implied] if implied in ("cash", "investments") else None
    return parsed.dictionary.account(phrase or " ".join(span.word for span in spans)).name
