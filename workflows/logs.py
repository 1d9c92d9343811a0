"""What a turn logs: durations and failures, never a message's text or an amount."""

import logging
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager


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


def log_failure(log: logging.Logger, error: Exception) -> None:
    """An exception's own text may quote the user, so it shows only at the debug level."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("failed with %s\n%s", type(error).__name__, frames)
    log.debug("the failure in full", exc_info=error)
