"""Helper processes for `sevoctl`. The daemon has its own, in sevod/daemon/spawn.py."""

import multiprocessing
import multiprocessing.util
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Self

from sevod.errors import SevodError


class Apart:
    """Calls functions in one other process, which keeps what they leave in it."""

    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), quiet_worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def call[R](self, function: Callable[..., R], *arguments: Any) -> R:
        try:
            return self._pool.submit(function, *arguments).result()
        except SevodError:
            raise
        except Exception as error:
            raise SevodError(" ".join(f"{type(error).__name__}: {error}".split())[:200]) from error

    @property
    def peak_mb(self) -> int:
        return self.call(peak_mb, "self")


def peak_mb(process: int | str) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) // 1024


def quiet_worker() -> None:
    """Leaves Ctrl-C to its parent, and ends when that does, however it does."""

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    os.dup2(2, 1)  # what libraries print must not end up in a JSON result
    # Unloading torch takes seconds. This comes after multiprocessing's own clean-ups, the last of which is at -100.
    multiprocessing.util.Finalize(None, os._exit, (0,), exitpriority=-1000)
