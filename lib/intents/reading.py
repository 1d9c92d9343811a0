"""What a message said, with no defaults filled in and no references resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, IntEnum, StrEnum, auto

from lib.intents import Intent
from lib.intents.changing import Details, Verb
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Bound, Field, Grouping, Term, Terms
from lib.values.transactions import Kind
from lib.values.when import When


class Cue(StrEnum):
    """What a question says about its place in the conversation."""

    LINK = auto()  # "how about", "and", "that"
    AFRESH = auto()  # "my last five transactions": complete, with neither subject nor period
    POINTS_BACK = auto()  # "which ones?": nothing without an earlier question
    OR_MEANT = auto()  # "no coffee": left out if it could be in, else the subject meant
    ALSO = auto()  # "also coffee"
    BOTH = auto()  # "both together"
    ALL_THREE = auto()  # with BOTH: the last three answers, and not two
    ADDS_UP = auto()  # "add them up": the rows on show, or else the last two totals
    BACK = auto()  # "go back to bills"
    FIRST_QUESTION = auto()  # "back to my first question"
    JUST_SHOW = auto()  # "show me last month": rows, unless a breakdown is in force
    NAMES_ROWS = auto()  # "top 3 purchases", where "top 3" may rank the groups in force
    THOSE_ROWS = auto()  # "how much was it?": of the ranked rows on show, if there are any
    LIKEWISE = auto()  # "or Lidl", "Lidl too": left out as well, if the last turn left out
    THAT_UNIT = auto()  # "that month": the one that the last answer singled out
    ANY_ACCOUNT = auto()  # "on all my cards"
    EVERYTHING = auto()  # drops the subject
    UNFILTERED = auto()  # "all groceries again": drops limits and exclusions too
    NEXT_PAGE = auto()
    MINE = auto()  # "did I": in a group, the sender's share
    OURS = auto()
    PAID = auto()  # "did I pay": of a shared cost, what was paid and not the share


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
        whose = {Cue.MINE, Cue.OURS, Cue.PAID} if Cue.LINK not in self.cues else set()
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
    shown_first: bool = False  # "the Uber ones" are those on show, if any are
    other: bool = False  # "the other one" is not the one in focus

    @property
    def describes(self) -> bool:
        return bool(self.terms or self.amount or self.when)


@dataclass(frozen=True, slots=True)
class Amendment:
    verb: Verb
    reference: Reference = Reference()
    details: Details = field(default_factory=Details)
    added: Decimal | None = None  # to the row's amount: "plus 3 tip"
    other_part: Details | None = None  # of a split that names both its parts
    second: "Amendment | None" = None  # to another row, in the same message


@dataclass(frozen=True, slots=True)
class Response:
    """Something that only answers a question back: yes, no, or a bare number."""

    agrees: bool | None = None
    amount: Decimal | None = None
    currency: str | None = None


Meaning = Intent | Question | Amendment | Response


class Evidence(IntEnum):
    """How far the words themselves show that the meaning is meant."""

    NONE = 0  # nothing says that it is about the user's money
    THIN = 1  # enough to offer it
    FIRM = 2  # enough to act


class Matter(Enum):
    """What a doubt is about."""

    WORDS = auto()  # they could change the meaning, and have no place in it
    WHETHER = auto()  # it may be only a remark, a plan or someone else's
    AMOUNT = auto()
    DIRECTION = auto()  # whether the money came in, went out or only moved
    DAY = auto()
    NAME = auto()  # a new one, which is a slip away from `guess`
    LANGUAGE = auto()  # the text is in another than the chat's


@dataclass(frozen=True, slots=True)
class Doubt:
    words: str = ""
    guess: Term | None = None
    about: Matter = Matter.WORDS
    amounts: tuple[Decimal, ...] = ()  # what else the amount may be, the likeliest first


class Situation(Enum):
    """A state of the conversation in which the same words mean something else."""

    AFTER_A_ROW = auto()  # "no, Monday" corrects it
    AFTER_A_BUDGET = auto()  # "make it 450"
    AFTER_A_BALANCE = auto()  # "and savings?"
    WHILE_ON_OFFER = auto()  # an entry waits for its yes: "groceries", "3 tip"
    AMONG_PEOPLE = auto()  # the chat has those people, or that debt: "sent Anna 700"


class Source(Enum):
    """Only typed words are certain to be the user's own."""

    TYPED = auto()
    SPOKEN = auto()
    PHOTOGRAPHED = auto()
    MODEL = auto()


class Manner(Enum):
    """How a message is put, which tells talk in a group from what is meant for the bot."""

    ASKS = auto()
    TO_A_PERSON = auto()
    OF_MONEY = auto()
    PLAIN_ENTRY = auto()
    ONLY_A_QUESTION = auto()
    CURT = auto()
    OF_SHARING = auto()  # it says who owes or shares something


@dataclass(frozen=True, slots=True)
class Reading:
    meaning: Meaning | None  # None if nothing was understood
    evidence: Evidence = Evidence.FIRM
    doubts: tuple[Doubt, ...] = ()
    rivals: tuple["Reading", ...] = ()  # other meanings, which fit the words as well
    instead: Mapping[Situation, "Reading"] = field(default_factory=dict)
    source: Source = Source.TYPED
    manner: frozenset[Manner] = frozenset()
    other_hearings: tuple[tuple[str, "Reading"], ...] = ()  # each with a button's label
    remark: str = ""  # why a file was not taken for what it may be; said unless it gives rows

    @property
    def doubt(self) -> Doubt | None:
        return next(iter(self.doubts), None)

    @property
    def is_plain(self) -> bool:
        """Whether the words, if they are the user's own, are enough to act on."""
        return self.evidence is Evidence.FIRM and not (self.doubts or self.rivals)

    @property
    def correction(self) -> Amendment | None:
        other = self.instead.get(Situation.AFTER_A_ROW)
        return other.meaning if other and isinstance(other.meaning, Amendment) else None
