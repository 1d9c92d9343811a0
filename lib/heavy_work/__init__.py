"""Work that takes this machine a while: transcribing, reading a picture, drawing a chart."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class OwnThread:
    """One job at a time. The default executor also resolves host names, which must not wait."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def __call__(
        self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        import asyncio  # a child process needs none, and would take twice as long to start

        in_context = partial(copy_context().run, work, *arguments)  # which holds the language
        return await asyncio.get_running_loop().run_in_executor(self._thread, in_context)


def switch_telemetry_off() -> None:
    """ONNX Runtime reports its use to Microsoft unless this is done before it loads."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
