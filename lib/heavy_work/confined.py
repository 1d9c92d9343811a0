"""Runs native readers of users' files in a child process, with limits on memory and time.

A small file can expand without bound, and native code that runs out of memory aborts its process.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from lib.translation import current_language, current_locale

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

# macOS doesn't enforce a limit on address space, so there the parent watches the child's size.
_KERNEL_LIMITS_MEMORY = sys.platform == "linux"
_SECONDS_BETWEEN_LOOKS = 0.1
# Each of these would otherwise reserve address space for every core of the machine.
_ONE_THREAD = dict.fromkeys(
    ("MALLOC_ARENA_MAX", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"
)


@dataclass(frozen=True, slots=True)
class Limits:
    megabytes: int
    seconds: int
    result_megabytes: int = 64


def in_child(
    limits: Limits,
    refusal: Exception,
    work: Callable[[*_Arguments], _Result],
    *arguments: *_Arguments,
) -> _Result:
    """Return or raise what `work` does. If it passes a limit or crashes, raise `refusal`.

    This blocks, so call it on an `OwnThread`. `work` must be a module's own function.
    """
    command = [sys.executable, "-P", "-m", "lib.heavy_work.child"]
    command += map(str, (limits.megabytes, limits.seconds, limits.result_megabytes))
    child = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # a library's complaints may quote the file
        env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    assert child.stdin
    assert child.stdout
    result: _Result
    try:
        with nullcontext() if _KERNEL_LIMITS_MEMORY else _watching(child, limits.megabytes):
            pickle.dump((work, arguments, current_language(), str(current_locale())), child.stdin)
            child.stdin.flush()
            result, error = pickle.load(child.stdout)
    except (BrokenPipeError, EOFError, pickle.UnpicklingError):
        log.warning("%s passed a limit or crashed, with status %d", work.__name__, child.wait())
        raise refusal from None
    finally:
        child.kill()
        with suppress(BrokenPipeError), child:  # closes its pipes, and reaps it
            pass
    if error:
        raise error
    return result


@contextmanager
def _watching(child: subprocess.Popen[bytes], megabytes: int) -> Iterator[None]:
    finished = threading.Event()

    def watch() -> None:
        ps = ["ps", "-o", "rss=", "-p", str(child.pid)]
        while not finished.wait(_SECONDS_BETWEEN_LOOKS):
            kilobytes = subprocess.run(ps, capture_output=True, check=False).stdout
            if int(kilobytes.strip() or 0) > megabytes * 1024:
                child.kill()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()
