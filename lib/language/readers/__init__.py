"""Each reader gives the readings of its own kind that a message allows, in any order.

These are the shared ones. A feature adds its own.
"""

from collections.abc import Callable, Iterable

from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers import amendments, entries, notifications, questions, requests

Reader = Callable[[Parsed], Iterable[Candidate]]

READERS: tuple[Reader, ...] = (
    amendments.candidates,
    entries.candidates,
    notifications.candidates,
    questions.candidates,
    requests.candidates,
)
