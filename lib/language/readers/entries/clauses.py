"""One clause of an entry, with the frame that it fits."""

from dataclasses import dataclass

from lib.language.patterns.matching import Match
from lib.language.readers.entries.marks import Mark, Number
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import Trait, Word

UNFITTED = Match(0, 0, {}, 0)


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    before: list[Span]  # the marks and words that part it from the clause before
    spans: list[Span]
    frame: str | None  # None if no frame has a place for every word
    match: Match
    end: Span  # what comes after it
    is_a_comment: bool = False  # cut from an entry, though nothing parted them
    unsettles: bool = False  # a comment that may make the entry a plan, so that it is only offered
    denied: frozenset[str] = frozenset()  # earlier words that it takes back: "not Boots"

    @property
    def prices(self) -> list[Span]:
        return having(self.spans, Number.PRICE)

    @property
    def strays(self) -> list[Span]:
        return self.spans if self.match is UNFITTED else self.match.spans("stray")

    @property
    def has_a_verb(self) -> bool:
        return self.match.has("tells", "does", "comes")

    @property
    def names_something(self) -> bool:
        return any(not span.has(Word.GRATUITY) for span in having(self.spans, Trait.KNOWN))

    @property
    def starts_a_sentence(self) -> bool:
        return any(span.word in (".", "!", "?", "\n") for span in self.before)

    @property
    def is_asked(self) -> bool:
        return self.end.word == "?"

    @property
    def is_a_heading(self) -> bool:
        return self.end.word in (":", "\n")

    @property
    def starts_a_line(self) -> bool:
        return any(span.word == "\n" for span in self.before)

    @property
    def is_an_item(self) -> bool:
        """A line that names a thing and no more, as if its amount were left out."""
        is_terse = self.frame is not None and not self.has_a_verb
        return is_terse and self.starts_a_line and any_has(self.spans[:1], S.TERM)

    @property
    def retracts(self) -> bool:
        return any_has(self.before, Mark.RETRACTS)
