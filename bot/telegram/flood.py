"""Keeps under Telegram's flood limits, so that a 429 is the exception."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache


class Pace(NamedTuple):
    """`burst` messages at once, and then one every `interval` seconds."""

    interval: float
    burst: int

    def wait(self, backlog: float) -> float:
        """Seconds until the next message, when those sent so far are `backlog` seconds ahead."""
        return max(backlog - self.interval * (self.burst - 1), 0.0)


PRIVATE = Pace(1.0, 8)
GROUP = Pace(4.0, 5)  # 20 in any minute
OVERALL = Pace(0.04, 5)  # 30 in any second


class FloodLimits:
    def __init__(self, *, enabled: bool = True, clock: Callable[[], float] = time.monotonic):
        self._enabled = enabled
        self._clock = clock
        # The time at which the messages so far would end, if they were evenly spaced.
        self._chat_clear_at: LRUCache[int, float] = LRUCache(maxsize=10_000)
        self._clear_at = 0.0

    def take_slot(self, chat_id: int) -> float:
        """Count a message and return 0, or else return the seconds that the chat must wait."""
        if not self._enabled:
            return 0.0
        pace = GROUP if chat_id < 0 else PRIVATE
        now = self._clock()
        clear_at = max(self._chat_clear_at.get(chat_id, now), now)
        wait = pace.wait(clear_at - now)
        if not wait:
            self._chat_clear_at[chat_id] = clear_at + pace.interval
        return wait

    async def wait_overall(self) -> None:
        """Wait in line with all other chats. A chat has one message in line at most."""
        if not self._enabled:
            return
        now = self._clock()
        clear_at = max(self._clear_at, now)
        self._clear_at = clear_at + OVERALL.interval
        await asyncio.sleep(OVERALL.wait(clear_at - now))
