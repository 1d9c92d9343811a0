"""Recent chats' vocabularies and memories, each under the version that it was made from."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from cachetools import LRUCache

from lib.language.language import language
from lib.language.vocabulary import Vocabulary
from lib.ledger import accounts, aliases, ledgers, usage
from lib.ledger.ledgers import Ledger
from lib.memory.names import teach
from lib.memory.recollection import Recollection, recollected, recollecting
from lib.store.sql import Row, Sql
from lib.values.locales import DEFAULT_LANGUAGE

_CACHED_PHRASES = 50_000
_USAGES_ON_THE_LOOP = 200  # more would keep other chats waiting


@dataclass(frozen=True, slots=True)
class Known:
    ledger_id: int
    version: int
    vocabulary: Vocabulary
    recollection: Recollection

    @property
    def size(self) -> int:
        remembered = len(self.recollection.memories) + len(self.recollection.highlights)
        # However large, one vocabulary leaves room for others, which would else evict it.
        return min(_CACHED_PHRASES // 2, 50 + self.vocabulary.size + 2 * remembered)

    def holds_for(self, ledger: Ledger) -> bool:
        return (self.ledger_id, self.version) == (ledger.id, ledger.vocabulary_version)

    def refreshing(self, chat_id: int) -> list[Sql]:
        """Reads that find nothing unless this is out of date, and so can go in every turn."""
        ledger = ledgers.id_if_words_differ(chat_id, self.ledger_id, self.version)
        return [
            usage.logged_after(self.ledger_id, self.version),
            usage.select(usage.id_unless_logged(chat_id, self.ledger_id, self.version)),
            aliases.find(ledger),
            accounts.find(ledger),
            *recollecting(ledger),
        ]


@cache
def _no_words(code: str) -> Known:
    return Known(0, 0, Vocabulary([], {}, language(code)), Recollection())


class Vocabularies:
    def __init__(self) -> None:
        self._cached: LRUCache[int, Known] = LRUCache(_CACHED_PHRASES, lambda known: known.size)

    def last_known(self, chat_id: int) -> Known:
        return self._cached.get(chat_id, _no_words(DEFAULT_LANGUAGE))

    async def refreshed(
        self, known: Known, ledger: Ledger, results: Sequence[list[Row]]
    ) -> Known | None:
        """From the results of `known.refreshing`, read together with the ledger.

        None if they must be read again: `known` is in another language, or another turn has
        taken it further meanwhile.
        """
        if not ledger.vocabulary_version:
            return _no_words(ledger.settings.language)
        if known.version and known.vocabulary.language.code != ledger.settings.language:
            self.forget(ledger.chat_id)
            return None
        if known.holds_for(ledger):
            return known
        logged, used, taught, stored, *remembered = results
        kept = accounts.from_rows(stored)

        def completed(vocabulary: Vocabulary) -> Known:
            recollection = teach(vocabulary, recollected(remembered))
            return Known(ledger.id, ledger.vocabulary_version, vocabulary, recollection)

        def make() -> Known:
            spoken = language(ledger.settings.language)
            return completed(
                Vocabulary(usage.from_rows(used), aliases.from_rows(taught), spoken, kept)
            )

        if replace(known, version=known.version + len(logged)).holds_for(ledger):
            if self._cached.get(ledger.chat_id) is not known:
                return None
            self.forget(ledger.chat_id)  # in case the update fails halfway
            known.vocabulary.update(usage.from_log(logged), aliases.from_rows(taught), kept)
            known = completed(known.vocabulary)
        else:
            known = await asyncio.to_thread(make) if len(used) > _USAGES_ON_THE_LOOP else make()
        self._cached[ledger.chat_id] = known
        return known

    def forget(self, chat_id: int) -> None:
        self._cached.pop(chat_id, None)
