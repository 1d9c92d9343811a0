"""What an action did, as a typed value. Those that only one feature gives are in its folder.

Code asks what happened by a result's type and fields. The chat is shown its `reply`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from lib.intents import Intent, Option
from lib.intents.asking import Answer, Clarify
from lib.intents.changing import Record
from lib.replies.reply import File, Reply, ReplyKind
from lib.translation import tr, translatable
from lib.values.transactions import Transaction
from workflows.state.scene import Scene

_APOLOGY = translatable(
    "Sorry, I couldn't handle that message. Nothing was changed; please try again."
)


class Result(ABC):
    @abstractmethod
    def reply(self, scene: Scene, /) -> Reply: ...


@dataclass(frozen=True)
class Told(Result):
    """Done, with nothing to it but words."""

    text: str
    note: str = ""
    buttons: tuple[Option, ...] = ()
    files: tuple[File, ...] = ()
    rows: tuple[Transaction, ...] = ()

    def reply(self, _: Scene, /) -> Reply:
        return Reply(
            ReplyKind.INFO, self.text, self.note, self.buttons, files=self.files, rows=self.rows
        )


SILENCE = Told("")


@dataclass(frozen=True)
class Page(Result):
    """Something to browse. Reached by a button, it takes the place of the one before."""

    text: str
    buttons: tuple[Option, ...] = ()
    note: str = ""

    def reply(self, scene: Scene, /) -> Reply:
        in_place = scene.message.press is not None
        return Reply(ReplyKind.INFO, self.text, self.note, self.buttons, in_place=in_place)


@dataclass(frozen=True)
class Refused(Result):
    """Not understood, or not possible as it was put."""

    reason: str

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.UNKNOWN, self.reason)


@dataclass(frozen=True)
class Missing(Refused):
    """It was about an id that the chat doesn't have."""

    reason: str = field(default_factory=lambda: tr("That is no longer there."))


@dataclass(frozen=True)
class Failed(Result):
    reason: str = field(default_factory=lambda: tr(_APOLOGY))

    def reply(self, _: Scene | None = None, /) -> Reply:
        return Reply(ReplyKind.ERROR, self.reason)


@dataclass(frozen=True)
class AskedBack(Result):
    question: Clarify
    note: str = ""

    def reply(self, _: Scene, /) -> Reply:
        asked = self.question
        return Reply(ReplyKind.CLARIFY, asked.question, self.note, asked.options, rows=asked.rows)


@dataclass(frozen=True)
class Suggested(Result):
    """By a model. No question stays open, so that several buttons can be pressed."""

    question: str
    choices: tuple[tuple[str, Intent], ...]  # each in words

    def reply(self, _: Scene, /) -> Reply:
        numbered = list(enumerate(self.choices, 1))
        lines = [f"{number}. {sentence}" for number, (sentence, _) in numbered]
        buttons = tuple(
            Option(tr("Keep {number}").format(number=number), intent)
            for number, (_, intent) in numbered
        )
        note = tr("a model's suggestions: none is kept until you choose it")
        return Reply(ReplyKind.INFO, "\n".join([self.question, *lines]), note, buttons)


@dataclass(frozen=True)
class Answered(Result):
    asked: Answer
    answer: Reply
    first_number: int = 1  # beside the first of its rows

    def reply(self, _: Scene, /) -> Reply:
        return self.answer


@dataclass(frozen=True)
class Logged(Result):
    rows: tuple[Transaction, ...]
    text: str
    note: str = ""
    record: Record | None = None  # that the message made, if one did
    is_other_money: bool = False  # than any row of the ledger, as has been settled already

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.LOGGED, self.text, self.note, rows=self.rows)


@dataclass(frozen=True)
class Changed(Result):
    """Rows were edited."""

    text: str
    buttons: tuple[Option, ...] = ()
    rows: tuple[Transaction, ...] = ()  # as they now are; of very many, only some
    matched: int | None = None

    def reply(self, _: Scene, /) -> Reply:
        return Reply(
            ReplyKind.EDITED, self.text, buttons=self.buttons, rows=self.rows, matched=self.matched
        )


@dataclass(frozen=True)
class Deleted(Result):
    text: str
    rows: tuple[Transaction, ...] = ()
    matched: int | None = None

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.DELETED, self.text, rows=self.rows, matched=self.matched)


@dataclass(frozen=True)
class Erased(Result):
    """Nothing of the chat is left, and nothing of this turn may be kept."""

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.DELETED, tr("Erased. I hold nothing of this chat now."), erased=True)
