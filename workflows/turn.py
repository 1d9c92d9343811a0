"""One turn: the six steps, in order."""

import logging
import time
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from lib.intents.asking import ThenRead
from lib.llm import allowance
from lib.llm.endpoint import Endpoint
from lib.replies.reply import Reply
from lib.store import cache
from lib.store.sql import ConflictError, Database, Sql, StoreError
from lib.translation import SOURCE_LANGUAGE, speaking, switch_to
from workflows.features.registry import FEATURES
from workflows.state.message import Message
from workflows.state.outcome import Outcome
from workflows.state.report import Observe, Stopwatch, TurnReport, log_failure
from workflows.state.results import Erased, Failed
from workflows.state.scene import Deliver, Scene
from workflows.steps.context_enrichment import enrich
from workflows.steps.context_enrichment.vocabularies import Vocabularies
from workflows.steps.context_saving import save
from workflows.steps.execution import execute
from workflows.steps.follow_up_detection import detect_follow_up
from workflows.steps.intent_merging import merge_intent
from workflows.steps.intent_parsing import parse
from workflows.steps.intent_parsing.aids import Aids
from workflows.steps.intent_parsing.media_readers import NO_READERS, Readers

log = logging.getLogger(__name__)

_ATTEMPTS = 8


class Done(NamedTuple):
    outcome: Outcome
    reply: Reply


class Workflow:
    """Its methods raise StoreError if the database is away: the message can then be run again."""

    def __init__(
        self,
        database: Database,
        model: Endpoint | None = None,
        *,
        readers: Readers = NO_READERS,
        observe: Observe = lambda _: None,
    ) -> None:
        self._observe = observe
        self._database = database
        self._new_aids = partial(Aids, model, readers)
        self._vocabularies = Vocabularies()

    async def _turn(self, message: Message, deliver: Deliver | None, aids: Aids) -> Done:
        watch = Stopwatch()
        with watch("context_enrichment"):
            scene = await enrich(message, self._database, FEATURES, self._vocabularies)
        switch_to(scene.ledger.settings.language, scene.ledger.settings.locale)
        if deliver is None and (due := FEATURES.due(scene)):
            return await self._after(due, message)
        with watch("intent_parsing"):
            scene = await parse(scene, aids)
        with watch("follow_up_detection"):
            detection = detect_follow_up(scene.reading, scene)
        with watch("intent_merging"):
            intent = merge_intent(scene.reading, detection, scene)
        if isinstance(intent, ThenRead):
            return await self._then_reading(intent, message, deliver)
        with watch("execution"):
            outcome = await execute(intent, scene)
        with watch("context_saving"):
            reply = await save(intent, outcome, scene, deliver or _to_nobody)
        if isinstance(outcome.result, Erased):
            self._vocabularies.forget(message.chat_id)
        log.info("%s in %s", reply.kind, watch)
        self._observe(TurnReport.of(reply, watch, len(aids.calls)))
        return Done(outcome, reply)

    async def run(self, message: Message, deliver: Deliver | None = None) -> Reply:
        """Answer a message, committing `deliver`'s statements with all that the turn writes.

        With no `deliver` there is no transport, and so no scheduler: what has come due is then
        done first.
        """
        return (await self._attempts(message, deliver)).reply

    async def act(self, message: Message, deliver: Deliver | None = None) -> Done:
        """For a caller that shows the result itself. The chat is sent nothing."""
        return await self._attempts(message, deliver)

    async def look(self, message: Message) -> Scene:
        """What a turn would start from. Changes nothing."""
        return await enrich(message, self._database, FEATURES, self._vocabularies)

    async def _attempts(self, message: Message, deliver: Deliver | None) -> Done:
        with speaking(SOURCE_LANGUAGE):  # until the chat's settings are read
            return await self._until_no_conflict(message, deliver)

    async def _until_no_conflict(self, message: Message, deliver: Deliver | None) -> Done:
        aids = self._new_aids()
        try:
            for _ in range(_ATTEMPTS - 1):
                try:
                    return await self._turn(message, deliver, aids)
                except ConflictError:
                    log.info("another turn came between; running this one again")
            return await self._turn(message, deliver, aids)
        except StoreError:
            raise
        except Exception as error:  # noqa: BLE001 - one bad turn must not block its chat
            log_failure(log, error)
            apology = replace(Failed().reply(), used_llm=bool(aids.calls))
            await self._database.batch((deliver or _to_nobody)(apology))
            self._observe(TurnReport.of(apology, Stopwatch(), len(aids.calls)))
            return Done(Outcome(Failed()), apology)

    async def _after(self, due: list[Message], message: Message) -> Done:
        """Each is a turn of its own. The message's reply tells of them, as nothing else can."""
        earlier = [await self._attempts(each, _to_nobody) for each in due]
        told = (each.reply.text for each in earlier if not isinstance(each.outcome.result, Failed))
        news = tuple(filter(None, told))
        outcome, reply = await self._attempts(message, _to_nobody)
        text = "\n\n".join(filter(None, [reply.text, *news]))
        return Done(outcome, replace(reply, text=text, news=news))

    async def _then_reading(
        self, intent: ThenRead, message: Message, deliver: Deliver | None
    ) -> Done:
        """The first turn leaves the question open, so after a crash its answer works again."""
        message = replace(message, text="", press=None, attachment=None, addressed=True)
        first = (await self._attempts(replace(message, intent=intent.first), _to_nobody)).reply

        def after_the_first(reply: Reply) -> Reply:
            return replace(reply, text=f"{first.text}\n\n{reply.text}", language=first.language)

        again = replace(message, text=intent.text, message_id=intent.message_id)
        send = deliver or _to_nobody
        outcome, reply = await self._attempts(again, lambda each: send(after_the_first(each)))
        return Done(outcome, after_the_first(reply))

    async def sweep(self) -> None:
        """Drop expired conversations, and whatever else nothing can bring back."""
        await self._database.execute(cache.sweep(time.time()))
        await self._database.execute(allowance.SWEEP)
        for sweep in FEATURES.sweeps:
            await sweep(self._database)

    async def explain(self, chat_id: int, text: str, now: datetime) -> str:
        """How `text` would be read in that chat. Changes nothing."""
        scene = await self.look(Message(chat_id, now, text))
        return FEATURES.parser.explain(text, scene.vocabulary, scene.calendar, scene.currency)


def _to_nobody(_: Reply) -> list[Sql]:
    return []
