"""A result, and the writes that must commit before it is true."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from lib.conversation.context import Context
from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Undo
from lib.ledger.journal import Change, Entry
from lib.replies.reply import Reply
from lib.store.sql import Sql
from lib.translation import tr
from workflows.state.results import AskedBack, Result
from workflows.state.scene import Scene


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    context: Context | None = None  # None leaves it as it is
    change: Change | None = None  # journalled even if empty, so that "undo" doesn't skip past it
    reverses: Entry | None = None  # the entry that `change` undoes or redoes
    writes: Sequence[Sql] = ()  # bookkeeping, which no undo takes back
    tallies: Sequence[Sql] = ()  # counts, which a crash may lose
    understood: str = ""  # the message's reading in a few words, with no figure from the ledger
    lines: tuple[str, ...] = ()  # said after the result
    question: str = ""  # said last
    buttons: tuple[Option, ...] = ()  # after the result's own

    def reply(self, scene: Scene) -> Reply:
        reply = self.result.reply(scene)
        text = "\n".join(filter(None, [reply.text, *self.lines, self.question]))
        return replace(reply, text=text.lstrip("\n"), buttons=reply.buttons + self.buttons)

    def adding(self, *lines: str) -> Self:
        return replace(self, lines=self.lines + lines)

    def offering(self, *buttons: Option) -> Self:
        return replace(self, buttons=self.buttons + buttons)

    def with_undo_button(self, scene: Scene) -> Self:
        return self.offering(undo_button(scene))

    def changing(self, change: Change) -> Self:
        return replace(self, change=(self.change or Change()) + change)

    def writing(self, statements: Sequence[Sql]) -> Self:
        return replace(self, writes=[*self.writes, *statements])

    def counting(self, tallies: Iterable[Sql]) -> Self:
        return replace(self, tallies=[*self.tallies, *tallies])


def undo_button(scene: Scene) -> Option:
    return Option(tr("Undo"), Undo(scene.ledger.turn))


def asking_back(question: Clarify, scene: Scene) -> Outcome:
    context = scene.context.showing(question.rows) if question.rows else scene.context
    return Outcome(AskedBack(question), replace(context, pending=question))
