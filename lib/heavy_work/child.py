"""The child's side of `confined.py`: it limits itself, does one job, and ends.

The job comes pickled on standard input. Its result or its error goes to standard output, and
nothing does if a limit is passed.
"""

import os
import pickle
import resource
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from lib.translation import switch_to

_MEGABYTE = 2**20


def _limit_self(megabytes: int, seconds: int) -> None:
    # With no handler, the alarm ends the process even in the middle of native code.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(seconds)
    # These reach a whole process group, and the parent then still finishes its turns.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the user's file
    if sys.platform == "linux":
        inherited, _ = resource.getrlimit(resource.RLIMIT_AS)
        if inherited == resource.RLIM_INFINITY or inherited > megabytes * _MEGABYTE:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * _MEGABYTE,) * 2)
        with suppress(OSError):  # on a machine with less memory than that, be killed first
            Path("/proc/self/oom_score_adj").write_text("1000")


def _end_with_parent() -> None:
    """The parent holds standard input open for as long as it wants the result."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _serve(megabytes: int, seconds: int, result_megabytes: int) -> None:
    _limit_self(megabytes, seconds)
    to_parent = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that a library's prints stay out of it
    work, arguments, language, locale = pickle.load(sys.stdin.buffer)
    switch_to(language, locale)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        outcome = pickle.dumps((work(*arguments), None))
    except MemoryError:
        raise
    except Exception as error:  # noqa: BLE001 - the parent raises it
        outcome = pickle.dumps((None, error))
    if len(outcome) > result_megabytes * _MEGABYTE:
        sys.exit(1)
    with to_parent:
        to_parent.write(outcome)


if __name__ == "__main__":
    _serve(*map(int, sys.argv[1:]))
