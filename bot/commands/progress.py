"""A progress bar for `outlay import`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from lib.ledger.imports import on_progress


@contextmanager
def progress_bar() -> Iterator[None]:
    """On standard error, if that is a terminal. Enter it before the event loop is made."""
    from tqdm import tqdm  # slow, and no other command needs it

    bars: list[tqdm[NoReturn]] = []

    def show(done: int, total: int) -> None:
        if not bars:
            bars.append(tqdm(desc="Storing", total=total, unit=" rows", leave=False, disable=None))
        bars[0].update(done - bars[0].n)
        if done == total:
            bars.pop().close()

    token = on_progress.set(show)
    try:
        yield
    finally:
        on_progress.reset(token)
        for bar in bars:
            bar.close()
