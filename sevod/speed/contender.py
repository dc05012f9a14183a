"""One variant of a model in a process of its own, so that its threads, its memory and its crashes are its own."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Self

from sevod.api import Compilable, Context, DetectorDriver, Overlay, SevodError
from sevod.core.overlay import apply_overlay, target_mask

_held: dict[str, Any] = {}  # in the contender's process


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


class Contender(Apart):
    def open(self, driver: Compilable, variant: str, context: Context, calibration: Sequence[Any] = ()) -> None:
        self.call(_open, driver, variant, context, calibration)

    def run(self, samples: Sequence[Any]) -> tuple[list[Any], list[float]]:
        """The result for each sample, and the milliseconds that it took with pre- and post-processing."""
        return self.call(_run, samples)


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


def _open(driver: Compilable, variant: str, context: Context, calibration: Sequence[Any]) -> None:
    model = driver.open_variant(variant, context, calibration)

    def perceive(image: Any) -> Any:
        assert isinstance(driver, DetectorDriver)
        found = model.detect(image)
        apply_overlay(image, target_mask(found, driver.target, image.shape), Overlay())
        return found if any(each.label == driver.target for each in found) else []

    _held["work"] = perceive if isinstance(driver, DetectorDriver) else model.predict


def _run(samples: Sequence[Any]) -> tuple[list[Any], list[float]]:
    results, times = [], []
    for sample in samples:
        began = time.perf_counter()
        results.append(_held["work"](sample))
        times.append((time.perf_counter() - began) * 1000)
    return results, times
