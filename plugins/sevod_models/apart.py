"""Runs an export in a process of its own.

Whoever asked then never holds torch in memory, nor its LLVM, which crashes a process that has drawn with Mesa.
"""

import os
import pickle
import pkgutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from sevod.api import SevodError

_REFUSED = 2


def apart(function: str, *arguments: Any) -> None:
    """`function` is `module:name`, so that the caller need not import it."""
    lifeline, held = os.pipe()
    try:
        with tempfile.NamedTemporaryFile() as job:
            pickle.dump(arguments, job)
            job.flush()
            command = [sys.executable, "-Pm", __name__, function, job.name]
            done = subprocess.run(command, stdin=lifeline, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    finally:
        os.close(lifeline)
        os.close(held)
    if done.returncode:
        last = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise SevodError(last if done.returncode == _REFUSED else f"Cannot compile the model: {last}")


def _end_with_the_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    try:
        pkgutil.resolve_name(sys.argv[1])(*pickle.loads(Path(sys.argv[2]).read_bytes()))
    except SevodError as error:
        print("\n" + " ".join(str(error).split()), file=sys.stderr)
        sys.exit(_REFUSED)
    os._exit(0)  # unloading torch takes seconds
