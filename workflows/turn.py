"""One turn: the six steps, in order."""

import logging
import time
from dataclasses import replace
from datetime import datetime
from functools import partial

from lib.language.understanding import explain
from lib.ledger import imports
from lib.llm import allowance
from lib.llm.endpoint import Endpoint
from lib.memory import assets
from lib.replies.reply import APOLOGY, Reply
from lib.store import cache
from lib.store.sql import ConflictError, Database, Sql, StoreError
from workflows.aids import Aids
from workflows.catching_up import after_entries_due
from workflows.logs import log_failure
from workflows.media.readers import NO_READERS, Readers
from workflows.message import Message
from workflows.report import Observe, Stopwatch, TurnReport
from workflows.silence import is_silent, pass_over
from workflows.state import Deliver
from workflows.steps.context_enrichment import enrich
from workflows.steps.context_saving import save
from workflows.steps.execution import execute
from workflows.steps.follow_up_detection import detect_follow_up
from workflows.steps.intent_merging import merge_intent
from workflows.steps.intent_parsing import parse
from workflows.vocabularies import Vocabularies

log = logging.getLogger(__name__)

_ATTEMPTS = 8


class Workflow:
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

    async def _turn(
        self, message: Message, deliver: Deliver, aids: Aids, *, catch_up: bool
    ) -> Reply:
        watch = Stopwatch()
        with watch("context_enrichment"):
            scene = await enrich(message, self._database, self._vocabularies)
        if catch_up and scene.ledger.entries_due:
            return await after_entries_due(scene, partial(self.run, deliver=_to_nobody))
        with watch("intent_parsing"):
            scene = await aids.lent_to(scene)
            reading = await parse(scene)
            scene = replace(scene, reading=reading)
        with watch("follow_up_detection"):
            detection = detect_follow_up(reading, scene)
        with watch("intent_merging"):
            intent = merge_intent(reading, detection, scene)
        with watch("execution"):
            outcome = aids.credited(await execute(intent, scene), scene)
        with watch("context_saving"):
            conclude = pass_over if is_silent(outcome, scene) else save
            reply = await conclude(outcome, scene, deliver)
        if reply.erased:
            self._vocabularies.forget(message.chat_id)
        log.info("%s in %s", reply.kind, watch)
        self._observe(TurnReport.of(reply, watch, len(aids.calls)))
        return reply

    async def run(self, message: Message, deliver: Deliver | None = None) -> Reply:
        """Answer a message, committing `deliver`'s statements with all that the turn writes.

        With no `deliver` there is no transport, and so no scheduler: entries that have come due
        are then logged first.

        Raises StoreError if the database is away: the message can then be run again.
        """
        aids = self._new_aids()
        catch_up, deliver = deliver is None, deliver or _to_nobody
        try:
            for _ in range(_ATTEMPTS - 1):
                try:
                    return await self._turn(message, deliver, aids, catch_up=catch_up)
                except ConflictError:
                    log.info("another turn came between; running this one again")
            return await self._turn(message, deliver, aids, catch_up=catch_up)
        except StoreError:
            raise
        except Exception as error:  # noqa: BLE001 - one bad turn must not block its chat
            log_failure(log, error)
            apology = replace(APOLOGY, used_llm=bool(aids.calls))
            await self._database.batch(deliver(apology))
            self._observe(TurnReport.of(apology, Stopwatch(), len(aids.calls)))
            return apology

    async def sweep(self) -> None:
        """Drop expired conversations, and the imports and files that nothing can bring back."""
        await self._database.execute(cache.sweep(time.time()))
        await self._database.execute(allowance.SWEEP)
        await self._database.execute(assets.SWEEP)
        await imports.sweep(self._database, time.time())

    async def explain(self, chat_id: int, text: str, now: datetime) -> str:
        """How `text` would be read in that chat. Changes nothing."""
        scene = await enrich(Message(chat_id, now, text), self._database, self._vocabularies)
        return explain(text, scene.vocabulary, scene.calendar, scene.currency)


def _to_nobody(_: Reply) -> list[Sql]:
    return []
