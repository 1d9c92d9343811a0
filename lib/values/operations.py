"""The types of question, each with the traits by which the rest of Outlay treats it."""

from enum import Enum, StrEnum, auto


class Trait(Enum):
    INSIGHT = auto()  # named by its own words, and answered by its own file
    RANKING = auto()  # picks out rows
    COMPARABLE = auto()  # can set two periods or subjects side by side
    VAGUE = auto()  # on its own, it is about the rows of the question before
    FRESH = auto()  # takes nothing from the question before
    CURRENT = auto()  # is about now: it inherits no period, and is never compared
    WHOLE = auto()  # would mislead if a standing preference hid some rows from it
    OF_BILLS = auto()  # about payments that repeat, which make no chart


INSIGHT, RANKING, COMPARABLE, VAGUE, FRESH, CURRENT, WHOLE, OF_BILLS = Trait


class Operation(StrEnum):
    """A value is stored in contexts and buttons, and heads its words in the lexicon."""

    traits: tuple[Trait, ...]

    def __new__(cls, value: str, *traits: Trait) -> "Operation":
        member = str.__new__(cls, value)
        member._value_, member.traits = value, traits
        return member

    SUM = "sum", COMPARABLE
    COUNT = "count", COMPARABLE, VAGUE
    LIST = "list"
    AVERAGE = "average", COMPARABLE, VAGUE
    LARGEST = "largest", RANKING, VAGUE
    SMALLEST = "smallest", RANKING, VAGUE
    LATEST = "latest", RANKING, VAGUE
    EARLIEST = "earliest", RANKING, VAGUE
    BREAKDOWN = "breakdown"
    SHARE = "share", VAGUE, WHOLE

    # Of two that a question names, the earlier wins: "will I stay within budget?" is a projection.
    EXPLANATION = "why", INSIGHT, COMPARABLE, VAGUE  # of the difference in its comparison
    PROJECTION = "projection", INSIGHT, WHOLE, CURRENT  # where the month is heading
    DUE = "due", INSIGHT, WHOLE, CURRENT, FRESH, OF_BILLS  # in a period that may lie ahead
    RECURRING = "recurring", INSIGHT, WHOLE, CURRENT, FRESH, OF_BILLS
    CASH_FLOW = "cash flow", INSIGHT, WHOLE, COMPARABLE, FRESH  # in, out and the savings rate
    BUDGET = "budget", INSIGHT, WHOLE, CURRENT  # what is left of it


def operations_with(trait: Trait) -> tuple[Operation, ...]:
    return tuple(operation for operation in Operation if trait in operation.traits)


INSIGHTS = operations_with(Trait.INSIGHT)
RANKINGS = operations_with(Trait.RANKING)
