"""Each reader gives the readings of its own kind that a message allows, in any order."""

from collections.abc import Callable, Iterable

from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers import (
    amendments,
    budgets,
    categories,
    entries,
    exchange,
    memories,
    notifications,
    questions,
    requests,
    schedules,
    settings,
)

Reader = Callable[[Parsed], Iterable[Candidate]]

READERS: tuple[Reader, ...] = (
    amendments.candidates,
    budgets.candidates,
    categories.candidates,
    entries.candidates,
    exchange.candidates,
    memories.candidates,
    notifications.candidates,
    questions.candidates,
    requests.candidates,
    schedules.candidates,
    settings.candidates,
)
