"""Wanting a figure, and being asked something back."""

from dataclasses import dataclass, field

from lib.intents import Role
from lib.intents.base import Intent, Option
from lib.intents.changing import Record
from lib.translation import tr, translatable
from lib.values.query import Query, Term, Terms
from lib.values.transactions import Transaction


@dataclass(frozen=True)
class Answer(Intent, tag="answer"):
    query: Query
    page: int = 0
    follow_up: bool = False
    remarks: tuple[str, ...] = ()  # on how the question was read
    offers: tuple[Option, ...] = ()
    learn: tuple[str, Term] | None = None  # a guess, now confirmed
    narrowed: Query | None = None  # by preferences or a statement in use; the figures are of this
    memories: tuple[int, ...] = ()  # the ids of those that narrowed it

    deed = translatable("Look it up")

    @property
    def effective(self) -> Query:
        return self.narrowed or self.query

    @property
    def included(self) -> Terms:
        return self.query.selection.included


@dataclass(frozen=True)
class WithSecret(Intent, tag="with_secret"):
    """It is stored only while it waits, which is without its secret."""

    secret: str = field(default="", repr=False, kw_only=True)


@dataclass(frozen=True)
class Clarify(Intent, tag="clarify"):
    """A question back. It stays open for one message."""

    question: str
    options: tuple[Option, ...] = ()
    rows: tuple[Transaction, ...] = ()  # the candidates, one for each of the first options
    awaiting_amount: Record | None = None
    awaiting_secret: Intent | None = None
    awaiting_names: Intent | None = None
    awaiting_correction: bool = False  # of the row in focus: "groceries" is then no question
    awaiting_balance: str = ""  # of this account

    deed = ""

    def answer(self, role: Role) -> Intent | None:
        return next((option.intent for option in self.options if option.role is role), None)


@dataclass(frozen=True)
class ThenRead(Intent, tag="then_read"):
    """One turn for `first`, and another for a message that could not be read before it."""

    first: Intent
    text: str
    message_id: int | None = None


@dataclass(frozen=True)
class Say(Intent, tag="say"):
    """Words alone: small talk, or why there is no answer."""

    text: str  # it may be a constant still in English, which is translated when it is said
    understood: bool = True

    deed = ""


@dataclass(frozen=True)
class Clear(Intent, tag="clear"):
    after_wrong_guess: bool = False


NO_REPLY = Say("")
NEVER_MIND = Say(translatable("Okay, nothing changed."))


def yes(intent: Intent) -> Option:
    return Option(tr("Yes"), intent, Role.YES)


def no(intent: Intent = NEVER_MIND) -> Option:
    return Option(tr("No"), intent, Role.NO)


def yes_or_no(intent: Intent, otherwise: Intent = NEVER_MIND) -> tuple[Option, Option]:
    return yes(intent), no(otherwise)
