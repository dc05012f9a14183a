"""One variant of a model in a process of its own, so that its threads, its memory and its crashes are its own."""

import time
from collections.abc import Sequence
from typing import Any

from sevod.api import Compilable, Context, DetectorDriver, Overlay
from sevod.core.overlay import apply_overlay, target_mask
from sevod.processes import Apart

_held: dict[str, Any] = {}  # in the contender's process


class Contender(Apart):
    def open(self, driver: Compilable, variant: str, context: Context, calibration: Sequence[Any] = ()) -> None:
        self.call(_open, driver, variant, context, calibration)

    def run(self, samples: Sequence[Any]) -> tuple[list[Any], list[float]]:
        """The result for each sample, and the milliseconds that it took with pre- and post-processing."""
        return self.call(_run, samples)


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
