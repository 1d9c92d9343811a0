"""A message, and all that was known when it came."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from lib.conversation.context import Context, context_key
from lib.conversation.sent_replies import SentReply
from lib.intents import Intent
from lib.intents.reading import Reading
from lib.language.parsing import Parsed, parse
from lib.language.vocabulary import Vocabulary
from lib.ledger.ledgers import Ledger
from lib.ledger.queries import Books
from lib.llm.chat_model import ChatModel
from lib.memory.recollection import Recollection
from lib.receipts.receipt import ReceiptReader
from lib.replies.answers import Wording
from lib.replies.reply import Reply
from lib.store.sql import Database, Row, Sql
from lib.values.periods import Calendar
from lib.values.query import Query
from workflows.state.message import Message

if TYPE_CHECKING:
    from workflows.state.feature import Features
    from workflows.state.outcome import Outcome

T = TypeVar("T")

# A transport's own statements for the turn's batch, such as queueing the reply.
Deliver = Callable[[Reply], Sequence[Sql]]


class NoActionError(LookupError):
    """No registered feature carries out this kind of intent."""


def conversation_key(message: Message) -> str:
    return context_key(message.chat_id, message.sender.id if message.in_group else None)


@dataclass(frozen=True, eq=False)
class Loaded(Generic[T]):
    """Something of a feature's that every turn reads, in the same snapshot as the ledger."""

    select: Callable[[int], Sql]  # by the chat's id
    parse: Callable[[list[Row]], T]

    def of(self, scene: "Scene") -> T:
        value: T = scene.loaded[self]
        return value


@dataclass(frozen=True, slots=True)
class Scene:
    message: Message
    database: Database
    features: "Features"
    ledger: Ledger
    calendar: Calendar
    vocabulary: Vocabulary
    context: Context
    loaded: Mapping[Loaded[Any], Any]
    context_expires: float | None = None  # in message time
    context_was_corrupt: bool = False
    pressed: SentReply | None = None  # the reply whose button was pressed, if it is still kept
    replied_to: SentReply | None = None
    recollection: Recollection = field(default_factory=Recollection)
    model: ChatModel | None = None
    reading: Reading = field(default_factory=lambda: Reading(None))  # once parsing is done
    heard: str = ""  # the transcript, if the message's text came as speech
    receipts: ReceiptReader | None = None  # of the message's file, if it is a picture or a PDF

    @property
    def books(self) -> Books:
        return Books(self.database, self.ledger, self.calendar)

    @property
    def currency(self) -> str:
        return self.ledger.settings.currency

    def wording(self, query: Query) -> Wording:
        return Wording(query, self.calendar, self.currency)

    def parsed(self, text: str) -> Parsed:
        return parse(text, self.vocabulary, self.calendar, self.currency)

    def read(self, text: str) -> Reading:
        return self.features.parser.read(text, self.vocabulary, self.calendar, self.currency)

    async def perform(self, intent: Intent) -> "Outcome":
        """An action only describes its writes, so one may call another."""
        if not (action := self.features.actions.get(type(intent))):
            raise NoActionError
        return await action(intent, self)
