"""A question about a ledger, as one frozen value."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from lib.values.operations import RANKINGS, Operation
from lib.values.periods import Grain, Period
from lib.values.transactions import Kind

WEEKEND_DAYS = (5, 6)
WORKING_DAYS = (0, 1, 2, 3, 4)


class Field(StrEnum):
    CATEGORY = "category"
    MERCHANT = "merchant"
    TAG = "tag"
    WORD = "word"
    ACCOUNT = "account"
    PAYER = "payer"


@dataclass(frozen=True, slots=True)
class Term:
    """Something named, which matches the rows whose `field` is one of `values`."""

    field: Field
    name: str
    values: tuple[str, ...]
    category: str = ""  # where such a thing is filed
    kind: Kind | None = None  # set if it only ever names income, or only transfers
    unseen: bool = False  # the ledger never mentions it

    @classmethod
    def of_category(cls, name: str) -> "Term":
        return cls(Field.CATEGORY, name, (name,), category=name)

    def same_as(self, other: "Term") -> bool:
        return self.field is other.field and set(self.values) == set(other.values)


Terms = tuple[Term, ...]


def could_hold(subject: Terms, part: Term) -> bool:
    """Whether rows of `part` could be among those of `subject`. No row has two categories."""
    return (
        not subject
        or part.field is Field.WORD
        or any(t.field is not part.field or set(t.values) & set(part.values) for t in subject)
    )


@dataclass(frozen=True, slots=True)
class Bound:
    amount: Decimal
    inclusive: bool = False


class Counting(StrEnum):
    """What counts of a shared row."""

    SHARE = "share"  # "I spent"
    PAID = "paid"  # "I paid"
    WHOLE = "whole"  # "we spent"


@dataclass(frozen=True, slots=True)
class Selection:
    """Which rows count, on whatever date."""

    subject: Terms = ()  # any of these
    narrowing: Terms = ()  # and, for each field here, any of its terms
    excluded: Terms = ()
    low: Bound | None = None
    high: Bound | None = None
    days: tuple[int, ...] = ()  # weekdays, Monday being 0
    kind: Kind | None = None  # spending, unless set
    import_id: int | None = None  # only the rows of that statement
    included: Terms = ()  # asked for by name, so no standing preference leaves them out
    counting: Counting = Counting.SHARE

    @property
    def terms(self) -> Terms:
        return self.subject + self.narrowing + self.excluded


@dataclass(frozen=True, slots=True)
class Grouping:
    by: Field | Grain
    ranked_by: Operation | None = None  # LARGEST, SMALLEST or COUNT; else the natural order
    within: Field | None = None  # what each unit of time is split by


@dataclass(frozen=True, slots=True)
class Comparison:
    """How the other side differs. What is not set here, the two sides share."""

    period: Period | None = None
    subject: Terms = ()
    days: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Query:
    operation: Operation = Operation.SUM
    selection: Selection = Selection()
    period: Period | None = None  # None is all time
    period_named: bool = False  # by the user, rather than by default
    grouping: Grouping | None = None
    per: Grain | None = None  # of an average; None is per purchase
    limit: int | None = None
    comparison: Comparison | None = None
    chart: bool = False

    @property
    def shows_rows(self) -> bool:
        return self.operation is Operation.LIST or self.operation in RANKINGS

    def other_side(self) -> "Query":
        other = self.comparison or Comparison()
        selection = replace(self.selection, days=other.days or self.selection.days)
        if other.subject:
            fields = {term.field for term in other.subject}
            if any(term.field in fields for term in selection.narrowing):
                kept = tuple(term for term in selection.narrowing if term.field not in fields)
                selection = replace(selection, narrowing=kept + other.subject)
            else:
                selection = replace(selection, subject=other.subject)
        period = other.period or self.period
        return replace(self, selection=selection, period=period, comparison=None)

    def doing(self, operation: Operation, grouping: Grouping | None = None) -> "Query":
        """Another operation on the same rows."""
        return Query(operation, self.selection, self.period, self.period_named, grouping)
