"""What a message said, with no defaults filled in and no references resolved."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum, auto

from lib.intents import Intent
from lib.intents.changing import Details, Verb
from lib.operations import Operation
from lib.periods import Grain
from lib.query import Bound, Field, Grouping, Term, Terms
from lib.transactions import Kind
from lib.when import When


class Cue(StrEnum):
    """What a question says about its place in the conversation."""

    LINK = auto()  # "how about", "and", "that"
    AFRESH = auto()  # "my last five transactions": complete, with neither subject nor period
    POINTS_BACK = auto()  # "which ones?": nothing without an earlier question
    OR_MEANT = auto()  # "no coffee": left out if it could be in, else the subject meant
    ALSO = auto()  # "also coffee"
    BOTH = auto()  # "both together"
    BACK = auto()  # "go back to bills"
    FIRST_QUESTION = auto()  # "back to my first question"
    JUST_SHOW = auto()  # "show me last month": rows, unless a breakdown is in force
    NAMES_ROWS = auto()  # "top 3 purchases", where "top 3" may rank the groups in force
    THOSE_ROWS = auto()  # "how much was it?": of the ranked rows on show, if there are any
    EVERYTHING = auto()  # drops the subject
    UNFILTERED = auto()  # "all groceries again": drops limits and exclusions too
    NEXT_PAGE = auto()
    MINE = auto()  # "did I": in a group, what the sender paid
    OURS = auto()


@dataclass(frozen=True, slots=True)
class Versus:
    """The other side of a comparison. With nothing set, it is the period before."""

    when: When | None = None
    subject: Terms = ()
    days: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """Edits to a query. Each field that is set is one edit."""

    operation: Operation | None = None
    subject: Terms = ()
    narrowed: Terms = ()
    added: Terms = ()
    excluded: Terms = ()
    when: When | None = None
    low: Bound | None = None
    high: Bound | None = None
    days: tuple[int, ...] = ()
    kind: Kind | None = None  # EXPENSE stands for spending
    grouping: Grouping | None = None
    per: Grain | None = None
    limit: int | None = None
    versus: Versus | None = None
    chart: bool = False
    cues: frozenset[Cue] = frozenset()

    @property
    def is_empty(self) -> bool:
        """Whether it asks nothing, and at most says that it follows on."""
        if self.operation or self.subject or self.when:
            return False
        whose = {Cue.MINE, Cue.OURS} if Cue.LINK not in self.cues else set()
        return (
            replace(self, cues=self.cues - {Cue.LINK, Cue.POINTS_BACK, Cue.NAMES_ROWS, *whose})
            == Question()
        )

    @property
    def terms(self) -> Terms:
        other = self.versus.subject if self.versus else ()
        return self.subject + self.narrowed + self.added + self.excluded + other

    @property
    def names_subject(self) -> bool:
        named = any(
            term.field not in (Field.ACCOUNT, Field.PAYER) for term in self.subject + self.narrowed
        )
        return named or self.kind not in (None, Kind.EXPENSE)


@dataclass(frozen=True, slots=True)
class Reference:
    """Which rows are meant. With nothing set, "it"."""

    positions: tuple[int, ...] = ()  # from 1; from the bottom if negative
    terms: Terms = ()
    amount: Decimal | None = None
    when: When | None = None
    extreme: Operation | None = None  # "the biggest one", "my latest"
    every: bool = False

    @property
    def describes(self) -> bool:
        return bool(self.terms or self.amount or self.when)


@dataclass(frozen=True, slots=True)
class Amendment:
    verb: Verb
    reference: Reference = Reference()
    details: Details = field(default_factory=Details)
    doubtful: bool = False  # so it must be confirmed first
    only_after_logging: bool = False  # as a correction, and not after a list


@dataclass(frozen=True, slots=True)
class Response:
    """Something that only answers a question back: yes, no, or a bare number."""

    agrees: bool | None = None
    amount: Decimal | None = None
    currency: str | None = None


Meaning = Intent | Question | Amendment | Response


@dataclass(frozen=True, slots=True)
class Doubt:
    """Words that could change the answer and are not understood."""

    words: str = ""  # none, if the doubt is whether anything was asked
    guess: Term | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    meaning: Meaning | None  # None if nothing was understood
    correction: Amendment | None = None  # what it means instead, straight after a row
    doubt: Doubt | None = None
    used_llm: bool = False
