"""One turn: the six steps, in order."""

import logging
import time
from dataclasses import replace
from datetime import datetime

from lib.intents.households import NO_REPLY
from lib.language.en import explain
from lib.ledger import imports, payers
from lib.llm import allowance
from lib.llm.endpoint import Endpoint
from lib.replies.reply import Reply, ReplyKind
from lib.store import cache
from lib.store.sql import ConflictError, Database, Sql, StoreError
from workflows.chatter import is_chatter
from workflows.fallback import Calls, ChatModel
from workflows.logs import log_failure
from workflows.message import Message
from workflows.report import Observe, Stopwatch, TurnReport
from workflows.scheduler import message_for
from workflows.state import Deliver, Outcome, Scene
from workflows.steps.context_enrichment import Vocabularies, enrich
from workflows.steps.context_saving import save
from workflows.steps.execution import execute
from workflows.steps.follow_up_detection import detect_follow_up
from workflows.steps.intent_merging import merge_intent
from workflows.steps.intent_parsing import parse

log = logging.getLogger(__name__)

_ATTEMPTS = 8
_APOLOGY = Reply(ReplyKind.ERROR, "Sorry, something went wrong on my side. I changed nothing.")


class Workflow:
    def __init__(
        self,
        database: Database,
        model: Endpoint | None = None,
        *,
        observe: Observe = lambda _: None,
    ) -> None:
        self._observe = observe
        self._database = database
        self._model = model
        self._vocabularies = Vocabularies(database)

    async def _turn(
        self, message: Message, deliver: Deliver, calls: Calls, *, catch_up: bool
    ) -> Reply:
        watch = Stopwatch()
        with watch("context_enrichment"):
            scene = await enrich(message, self._database, self._vocabularies)
            scene = self._with_model(scene, calls)
        if catch_up and scene.ledger.entries_due:
            return await self._after_entries_due(scene)
        with watch("intent_parsing"):
            reading = await parse(scene)
        with watch("follow_up_detection"):
            detection = detect_follow_up(reading, scene)
        with watch("intent_merging"):
            intent = merge_intent(reading, detection, scene)
            intent = NO_REPLY if await is_chatter(reading, detection, intent, scene) else intent
        with watch("execution"):
            outcome = await execute(intent, scene)
            outcome = _crediting_the_model(outcome, helped=reading.used_llm) if calls else outcome
        with watch("context_saving"):
            reply = await _commit(outcome, scene, deliver)
        if reply.erased:
            self._vocabularies.forget(scene.ledger)
        log.info("%s in %s", reply.kind, watch)
        self._observe(TurnReport.of(reply, watch, len(calls)))
        return reply

    async def _after_entries_due(self, scene: Scene) -> Reply:
        """Each is a turn of its own. The message's reply tells of them, as nothing else can."""
        message = scene.message
        first = (
            message_for(message.chat_id, each, message.sent_at) for each in scene.ledger.entries_due
        )
        done = [await self.run(each, _to_nobody) for each in first]
        news = [each.text for each in done if each.kind is not ReplyKind.ERROR]
        reply = await self.run(message, _to_nobody)
        return replace(reply, text="\n\n".join(filter(None, [reply.text, *news])))

    def _with_model(self, scene: Scene, calls: Calls) -> Scene:
        if self._model is None:
            return scene
        ledger_id, now = scene.ledger.id, scene.message.sent_at
        return replace(scene, model=ChatModel(self._model, self._database, ledger_id, now, calls))

    async def run(self, message: Message, deliver: Deliver | None = None) -> Reply:
        """Answer a message, committing `deliver`'s statements with all that the turn writes.

        With no `deliver` there is no transport, and so no scheduler: entries that have come due
        are then logged first.

        Raises StoreError if the database is away: the message can then be run again.
        """
        calls: Calls = {}
        catch_up, deliver = deliver is None, deliver or _to_nobody
        try:
            for _ in range(_ATTEMPTS - 1):
                try:
                    return await self._turn(message, deliver, calls, catch_up=catch_up)
                except ConflictError:
                    log.info("another turn came between; running this one again")
            return await self._turn(message, deliver, calls, catch_up=catch_up)
        except StoreError:
            raise
        except Exception as error:  # noqa: BLE001 - one bad turn must not block its chat
            log_failure(log, error)
            apology = replace(_APOLOGY, used_llm=bool(calls))
            await self._database.batch(deliver(apology))
            self._observe(TurnReport.of(apology, Stopwatch(), len(calls)))
            return apology

    async def sweep(self) -> None:
        """Drop expired conversations, and imports that were undone or never finished."""
        await self._database.execute(cache.sweep(time.time()))
        await self._database.execute(allowance.SWEEP)
        await imports.sweep(self._database, time.time())

    async def explain(self, chat_id: int, text: str, now: datetime) -> str:
        """How `text` would be read in that chat. Changes nothing."""
        scene = await enrich(Message(chat_id, now, text), self._database, self._vocabularies)
        return explain(text, scene.vocabulary, scene.calendar, scene.currency)


def _to_nobody(_: Reply) -> list[Sql]:
    return []


async def _commit(outcome: Outcome, scene: Scene, deliver: Deliver) -> Reply:
    reply, sender = outcome.reply, scene.message.sender
    does_something = reply.text or reply.files or outcome.change or outcome.writes
    if not does_something and outcome.context in (None, scene.context):
        # Silence leaves no trace, and keeps no conversation alive.
        if ending := deliver(reply):
            await scene.database.batch(ending)
        return reply
    if sender.is_newcomer:
        named = payers.save(scene.ledger.id, sender.id, sender.name)
        outcome = replace(outcome, tallies=[*outcome.tallies, named])
    return await save(outcome, scene, deliver)


def _crediting_the_model(outcome: Outcome, *, helped: bool) -> Outcome:
    reply = outcome.reply
    note = " · ".join(filter(None, [reply.note, "read with a model's help" if helped else ""]))
    return replace(outcome, reply=replace(reply, note=note, used_llm=True))
