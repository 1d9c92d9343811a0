"""What an operator may learn of a turn: its outcome and durations, never a word or an amount."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from lib.replies.reply import Reply, ReplyKind


class Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    @contextmanager
    def __call__(self, step: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[step] = time.perf_counter() - started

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
