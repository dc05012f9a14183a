"""Runs an export in a process of its own.

Whoever asked then never holds torch in memory, nor its LLVM, which crashes a process that has drawn with Mesa.
"""

import importlib
import os
import subprocess
import sys
import threading
from pathlib import Path

from sevod.api import SevodError

_REFUSED = 2


def export_apart(module: str, source: Path, folder: Path) -> None:
    """Calls `export(source, folder)` of the named module."""
    command = [sys.executable, "-Pm", __name__, module, str(source), str(folder)]
    lifeline, held = os.pipe()
    try:
        done = subprocess.run(command, stdin=lifeline, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    finally:
        os.close(lifeline)
        os.close(held)
    if done.returncode:
        last = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise SevodError(last if done.returncode == _REFUSED else f"Cannot compile {source}: {last}")


def _end_with_the_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    try:
        importlib.import_module(sys.argv[1]).export(*map(Path, sys.argv[2:]))
    except SevodError as error:
        print("\n" + " ".join(str(error).split()), file=sys.stderr)
        sys.exit(_REFUSED)
