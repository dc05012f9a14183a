"""Tries every variant of a model on this computer, and chooses the fastest that passes the accuracy gate."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sevod.api import Compilable, Context, SevodError, Variant
from sevod.speed.contender import Contender
from sevod.speed.gates import gate_for
from sevod.speed.samples import Samples

_SECONDS = 8.0  # that the reference may take over the samples; a slow model is tried on fewer
_FEWEST = 4


@dataclass(frozen=True)
class Attempt:
    variant: str
    ms: float | None
    eligible: bool
    detail: str


def attempts(driver: Compilable, context: Context, samples: Samples, only: Sequence[str] = ()) -> Iterator[Attempt]:
    """Without frames to calibrate on, `samples.checking` is only for timing, and nothing lossy is tried."""
    reference, *others = driver.variants()
    ours = [each for each in others if not each.stock]
    if not (wanted := [each for each in ours if not only or any(word in each.name for word in only)]):
        raise SevodError(f"No variant here matches --only. There are: {', '.join(each.name for each in ours)}.")
    with Contender() as stock:
        stock.open(driver, reference.name, context)
        once = stock.run([samples.checking[0]] * 2)[1][1]
        enough = max(_FEWEST, round(_SECONDS * 1000 / once))
        samples = Samples(samples.calibration[: 2 * enough], samples.checking[:enough])
        true, times = stock.run(samples.checking)
    yield Attempt(reference.name, round(statistics.median(times), 2), not reference.stock, "the reference")
    for variant in wanted:
        if variant.needs_frames and not samples.calibration:
            yield Attempt(variant.name, None, False, "not tried: it needs --frames")
            continue
        try:
            yield _attempt(driver, variant, context, samples, true)
        except SevodError as error:
            yield Attempt(variant.name, None, False, f"failed: {error}")


def checked_before(driver: Compilable, context: Context) -> str | None:
    """The choice, if it took frames to make: compiling without any could only throw it away."""
    chosen = driver.chosen(context)
    return chosen if any(each.needs_frames and each.name == chosen for each in driver.variants()) else None


def choose(driver: Compilable, context: Context, tried: Sequence[Attempt]) -> str:
    if not (passed := [each for each in tried if each.eligible]):
        reasons = "".join(f"\n  {each.variant}: {each.detail}" for each in tried[1:])
        raise SevodError(f"No variant passed the accuracy gate, so this model stays. Give better --frames.{reasons}")
    driver.choose(fastest := min(passed, key=lambda each: each.ms or 0).variant, context)
    return fastest


def _attempt(driver: Compilable, variant: Variant, context: Context, samples: Samples, true: Sequence[Any]) -> Attempt:
    with Contender() as contender:
        contender.open(driver, variant.name, context, samples.calibration)
        found, times = contender.run([*samples.checking[:1], *samples.checking])
    error, ms = gate_for(driver)(samples.checking, true, found[1:]), round(statistics.median(times[1:]), 2)
    if not samples.calibration and error.value is None:
        return Attempt(variant.name, ms, True, "not checked: it runs without compiling too, or has full precision")
    return Attempt(variant.name, ms, error.passed, error.text if error.passed else f"rejected: {error.text}")
