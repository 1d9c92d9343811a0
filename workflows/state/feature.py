"""What a feature adds to each step of a turn."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lib.intents import Intent
from lib.intents.reading import Reading
from lib.language.commands import Command
from lib.language.readers import READERS, Reader
from lib.language.understanding import Parser
from lib.replies.reply import Reply
from lib.store.sql import Database
from lib.values.operations import Operation
from lib.values.query import Query
from workflows.state.message import Message
from workflows.state.outcome import Outcome
from workflows.state.record_type import RecordType
from workflows.state.scene import Loaded, Scene

Action = Callable[[Any, Scene], Awaitable[Outcome]]
Answerer = Callable[[Query, Scene], Awaitable[Reply]]
Observer = Callable[[Outcome, Scene], Awaitable[Outcome]]


@dataclass(frozen=True, kw_only=True)
class Feature:
    # Context enrichment
    loads: Sequence[Loaded[Any]] = ()
    due: Callable[[Scene], Iterable[Message]] | None = None  # to run first, with no scheduler

    # Intent parsing
    commands: Mapping[str, Command] = field(default_factory=dict)
    read_first: Callable[[Scene], Reading | None] | None = None  # in place of any reader
    readers: Sequence[Reader] = ()  # of sentences
    # Reads a file, or the words that an intent brings from a command, a button or the API.
    read_further: Callable[[Reading, Scene], Awaitable[Reading]] | None = None

    # Intent merging
    in_situation: Callable[[Reading, Scene], Reading | None] | None = None  # another meaning here
    complete: Callable[[Intent, Scene], Intent] | None = None  # with memories and defaults

    # Execution
    actions: Mapping[type[Intent], Action] = field(default_factory=dict)
    offers: Mapping[type[Intent], Action] = field(default_factory=dict)  # ways to ask first
    answers: Mapping[Operation, Answerer] = field(default_factory=dict)  # types of question
    observers: Sequence[Observer] = ()  # of any action's outcome

    # Context saving
    records: Sequence[RecordType[Any]] = ()
    sweep: Callable[[Database], Awaitable[object]] | None = None  # drops what has expired


class Features:
    """All of them together. Within a step, theirs run in the order given."""

    def __init__(self, *features: Feature) -> None:
        self.loads = [load for each in features for load in each.loads]
        self.parser = Parser(
            [*(reader for each in features for reader in each.readers), *READERS],
            {name: own for each in features for name, own in each.commands.items()},
        )
        self.first_readers = [each.read_first for each in features if each.read_first]
        self.further_readers = [each.read_further for each in features if each.read_further]
        self.situations = [each.in_situation for each in features if each.in_situation]
        self.actions = {key: own for each in features for key, own in each.actions.items()}
        self.offers = {key: own for each in features for key, own in each.offers.items()}
        self.answers = {key: own for each in features for key, own in each.answers.items()}
        self.observers = [observer for each in features for observer in each.observers]
        self.records = {record.kind: record for each in features for record in each.records}
        self.sweeps = [each.sweep for each in features if each.sweep]
        self._features = features

    def due(self, scene: Scene) -> list[Message]:
        return [message for each in self._features if each.due for message in each.due(scene)]

    def completed(self, intent: Intent, scene: Scene) -> Intent:
        for each in self._features:
            intent = each.complete(intent, scene) if each.complete else intent
        return intent
