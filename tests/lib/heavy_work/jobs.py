"""What the tests have a child do."""

import ctypes
import os
import time
from pathlib import Path


def chatter_then_double(number):
    print("a warning", flush=True)
    os.write(1, b"and one from native code")
    return 2 * number


def fill(megabytes):
    held = [b"x" * 2**20 for _ in range(megabytes)]
    time.sleep(2)  # where the parent watches the child's size, it looks only now and then
    return len(held)


def hang_in_native_code():
    ctypes.PyDLL(None).sleep(600)  # holds the interpreter's lock meanwhile


def note_pid_then(path, work, *arguments):
    Path(f"{path}.new").write_text(str(os.getpid()))
    Path(f"{path}.new").rename(path)
    return work(*arguments)
