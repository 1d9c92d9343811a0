"""What an operator may learn of a turn: how it went and how long it took, never a word of it."""

import logging
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from lib.replies.reply import Reply, ReplyKind


class Stopwatch:
    """`with watch(step):` times a step."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._step, self._started = "", 0.0

    def __call__(self, step: str) -> Self:
        self._step = step
        return self

    def __enter__(self) -> None:
        self._started = time.perf_counter()

    def __exit__(self, *_: object) -> None:
        self.seconds[self._step] = time.perf_counter() - self._started

    def __str__(self) -> str:
        return ", ".join(f"{step} {1000 * took:.2f} ms" for step, took in self.seconds.items())


@dataclass(frozen=True, slots=True)
class TurnReport:
    outcome: ReplyKind | None  # None is silence
    follow_up: bool
    steps: Stopwatch
    model_calls: int

    @classmethod
    def of(cls, reply: Reply, steps: Stopwatch, model_calls: int) -> "TurnReport":
        outcome = reply.kind if reply.text or reply.files else None
        return cls(outcome, reply.follow_up, steps, model_calls)


Observe = Callable[[TurnReport], None]


def log_failure(log: logging.Logger, error: Exception) -> None:
    """An exception's own text may quote the user, so it shows only at the debug level."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("failed with %s\n%s", type(error).__name__, frames)
    log.debug("the failure in full", exc_info=error)
