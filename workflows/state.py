"""What the steps of a turn hand to each other."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace

from lib.conversation.context import Context, context_key
from lib.conversation.sent_replies import SentReply
from lib.intents import Intent, Option
from lib.intents.changing import Undo
from lib.intents.reading import Reading
from lib.language.parsing import Parsed, parse
from lib.language.understanding import read
from lib.language.vocabulary import Vocabulary
from lib.ledger.journal import Change, Entry
from lib.ledger.ledgers import Ledger
from lib.ledger.queries import Books
from lib.memory.recollection import Recollection
from lib.receipts.receipt import ReceiptReader
from lib.replies.answers import Wording
from lib.replies.reply import Reply, ReplyKind
from lib.store.sql import Database, Sql
from lib.values.periods import Calendar
from lib.values.query import Query
from workflows.fallback import ChatModel
from workflows.message import Message

# A transport's own statements for the turn's batch, such as queueing the reply.
Deliver = Callable[[Reply], Sequence[Sql]]


def conversation_key(message: Message) -> str:
    return context_key(message.chat_id, message.sender.id if message.in_group else None)


@dataclass(frozen=True, slots=True)
class Scene:
    """A message, and all that was known when it came."""

    message: Message
    database: Database
    ledger: Ledger
    calendar: Calendar
    vocabulary: Vocabulary
    context: Context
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
        return read(text, self.vocabulary, self.calendar, self.currency)

    def screen(self, text: str, buttons: tuple[Option, ...] = (), note: str = "") -> Reply:
        """A page to browse: reached by a button, it takes the place of the one before."""
        return Reply(ReplyKind.INFO, text, note, buttons, in_place=self.message.press is not None)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A reply, and the writes that must commit before it is true. None changes nothing."""

    reply: Reply
    context: Context | None = None
    change: Change | None = None  # journalled even if empty, so that "undo" doesn't skip past it
    reverses: Entry | None = None  # the entry that `change` undoes or redoes
    writes: Sequence[Sql] = field(default_factory=tuple)  # bookkeeping, which no undo takes back
    tallies: Sequence[Sql] = field(default_factory=tuple)  # counts, which a crash may lose
    aside: bool = False  # no turn of the conversation: its clock and open question stay
    understood: str = ""  # the message's reading in a few words, with no figure from the ledger
    first_number: int = 1  # beside the first of the reply's rows

    def adding(self, line: str) -> "Outcome":
        return replace(self, reply=replace(self.reply, text=f"{self.reply.text}\n{line}"))

    def changing(self, change: Change) -> "Outcome":
        return replace(self, change=(self.change or Change()) + change)

    def with_undo_button(self, scene: Scene) -> "Outcome":
        buttons = (*self.reply.buttons, Option("Undo", Undo(scene.ledger.turn)))
        return replace(self, reply=replace(self.reply, buttons=buttons))

    def writing(self, statements: Sequence[Sql]) -> "Outcome":
        return replace(self, writes=[*self.writes, *statements])


Proceed = Callable[[Intent, Scene], Awaitable[Outcome]]
# Stands around the actions, and calls `Proceed` for what lies within.
Layer = Callable[[Intent, Scene, Proceed], Awaitable[Outcome]]
