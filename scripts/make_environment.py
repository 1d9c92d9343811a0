"""Make a virtual environment from pinned requirements: FOLDER REQUIREMENTS STAMP."""

import fcntl
import subprocess
import sys
from pathlib import Path


def make_environment(folder: Path, requirements: str, stamp: str) -> None:
    python, stamp_file = folder / "bin" / "python", folder / "stamp"
    locks = folder.parent / ".cache"
    locks.mkdir(exist_ok=True)
    with (locks / f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if python.exists() and stamp_file.exists() and stamp_file.read_text() == stamp:
            return  # made by the process that held the lock
        print(f"Setting up {folder.name}. This takes a minute, once.", flush=True)
        stamp_file.unlink(missing_ok=True)
        pip = [python, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]
        for command in (
            [sys.executable, "-I", "-m", "venv", "--clear", folder],
            [*pip, "install", "--no-deps", "--requirement", requirements],
        ):
            # The child shares the lock, so it stays held if only this process is killed.
            subprocess.run(command, check=True, pass_fds=[lock.fileno()])
        stamp_file.write_text(stamp)  # last, so an interrupted install is started again


if __name__ == "__main__":
    try:
        make_environment(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
    except (subprocess.CalledProcessError, KeyboardInterrupt):
        sys.exit("The set-up did not finish. Run the same command to try again.")
