"""The clauses that tell of one payment, and a message as such statements and remarks."""

from dataclasses import dataclass, field

from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.marks import Number
from lib.language.senses import S
from lib.language.spans import Span, any_has, having


@dataclass(eq=False)
class Statement:
    main: Clause  # it holds the price, if there is one
    others: list[Clause] = field(default_factory=list)
    heading: list[Span] = field(default_factory=list)
    extras: list[Clause] = field(default_factory=list)  # a tip, or the price in another currency
    rest: Clause | None = None  # what the rest of a total was for, said after this part of it
    retracted: set[Span] = field(default_factory=set)
    alternatives: list[Span] = field(default_factory=list)  # prices that a closing one displaced
    is_unsure: bool = False  # numbers were taken for counts, and may be prices

    @property
    def clauses(self) -> list[Clause]:
        return [self.main, *self.others]

    @property
    def spans(self) -> list[Span]:
        """The main clause comes first, so that its details stand."""
        own = [span for each in self.clauses for span in (*each.spans, *boundary(each))]
        is_dated = any_has(own, S.WHEN)
        shared = [span for span in self.heading if not (is_dated and span.has(S.WHEN))]
        return [span for span in (*own, *shared) if span not in self.retracted]

    @property
    def price(self) -> Span | None:
        return next(iter(having(self.spans, Number.PRICE)), None)

    @property
    def names_something(self) -> bool:
        return any(clause.names_something for clause in self.clauses)

    @property
    def is_told(self) -> bool:
        """Whether a verb of paying or receiving governs its price."""
        lent = (each for each in self.others if each.frame and not self.main.match.has("loose"))
        return any(clause.match.has("tells") for clause in (self.main, *lent))

    @property
    def named(self) -> int:
        """The words that its frames name, its price, and any that open a second thought."""
        revising = sum(len(clause.before) for clause in self.others if clause.retracts)
        return 1 + revising + sum(clause.match.named for clause in self.clauses)

    @property
    def continues(self) -> bool:
        """Whether it goes on with a list that has had its verb: "and 36 at Zorbo"."""
        opening = next(span for span in self.main.spans if not span.has(S.AND))
        is_a_list_item = opening.has(Number.PRICE) and any_has(self.main.spans, S.PREPOSITION)
        return is_a_list_item and not self.main.has_a_verb

    def has(self, *slots: str) -> bool:
        return any(clause.match.has(*slots) for clause in self.clauses)

    def filling(self, slot: str) -> list[Span]:
        return [span for clause in self.clauses for span in clause.match.spans(slot)]


@dataclass
class Message:
    statements: list[Statement] = field(default_factory=list)
    remarks: list[Clause] = field(default_factory=list)
    is_an_order: bool = False  # so a question mark is only polite


def boundary(clause: Clause) -> list[Span]:
    """So that no name runs on into the next clause."""
    return [Span(clause.end.start, clause.end.start, "", {S.BREAK: True})]
