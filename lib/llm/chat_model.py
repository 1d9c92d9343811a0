"""The model as one turn may use it: within the chat's cap, paid for once, and never failing."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from lib.llm import allowance
from lib.llm.client import ModelError, Prompt, Schema, SchemaT, ask
from lib.llm.endpoint import Endpoint
from lib.llm.suggestions import (
    Suggestion,
    SuggestionKind,
    Suggestions,
    suggestion_prompt,
    suggestions_in,
)
from lib.store.sql import Database

log = logging.getLogger(__name__)

# The calls made for one message, by their instructions or purpose. It outlives a turn that must
# run again.
Calls = dict[str, Schema | None]


@dataclass(frozen=True, slots=True)
class ChatModel:
    endpoint: Endpoint
    database: Database
    ledger_id: int
    now: datetime
    calls: Calls

    async def suggest(self, turns: Sequence[str], kind: SuggestionKind) -> list[Suggestion]:
        """What to offer to keep from a user's messages, oldest first. Nothing, on a failure."""
        prompt = suggestion_prompt(turns, kind)
        answer = await self.ask(prompt, Suggestions) if prompt.data else None
        return suggestions_in(answer, kind) if answer else []

    async def ask(self, prompt: Prompt, schema: type[SchemaT]) -> SchemaT | None:
        """None if the call fails, or the day's calls are used up."""
        if prompt.instructions not in self.calls and await self.may_call(prompt.instructions):
            try:
                self.calls[prompt.instructions] = await ask(self.endpoint, prompt, schema)
            except ModelError as error:
                log.warning("the model gave no answer: %s", error)
        answer = self.calls.get(prompt.instructions)
        return answer if isinstance(answer, schema) else None

    async def may_call(self, purpose: str) -> bool:
        """If so, the call is counted."""
        limit = self.endpoint.daily_limit
        allowed = await allowance.spend(self.database, self.ledger_id, self.now, limit)
        if allowed:
            self.calls[purpose] = None
        else:
            log.info("a chat has made its %d calls to the model for today", limit)
        return allowed
