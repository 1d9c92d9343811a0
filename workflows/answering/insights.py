"""Which function answers each insight. One enters itself here, from any file of this package."""

from collections.abc import Awaitable, Callable

from lib.replies.reply import Reply
from lib.values.operations import Operation
from lib.values.query import Query
from workflows.state import Scene

Answerer = Callable[[Query, Scene], Awaitable[Reply]]

ANSWERERS: dict[Operation, Answerer] = {}


def answers(operation: Operation) -> Callable[[Answerer], Answerer]:
    return lambda answerer: ANSWERERS.setdefault(operation, answerer)
