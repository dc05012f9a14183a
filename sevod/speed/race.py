"""A compiled model beside each stock baseline: the same weights, inputs and cores, taken in turn."""

import statistics
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from sevod.api import Compilable, Context
from sevod.speed import compiling
from sevod.speed.contender import Contender
from sevod.speed.gates import gate_for
from sevod.speed.samples import Samples

_ROUNDS, _SECONDS = 5, 3.0  # the baseline gets about that long in each
_PAUSE = 0.2  # for the last contender's threads to stop spinning

type Parts = Mapping[str, Callable[[Any], bool]]


def race(
    name: str, driver: Compilable, context: Context, samples: Samples, parts: Parts, only: Sequence[str]
) -> list[dict[str, Any]]:
    """A row for each baseline and each part, which picks samples by the reference's result."""
    if (ours := driver.chosen(context)) is None or (only and not any(word in ours for word in only)):
        tried = []
        for attempt in compiling.attempts(driver, context, samples, only):
            print(f"{name}: {attempt.variant}, {attempt.ms} ms; {attempt.detail}", file=sys.stderr)
            tried.append(attempt)
        ours = compiling.choose(driver, context, tried)
    variants = {each.name: each for each in driver.variants()}
    baselines = [
        each.name for each in variants.values() if each.stock and each.raced and each.gpu == variants[ours].gpu
    ]
    with ExitStack() as stack:
        contenders = {variant: stack.enter_context(Contender()) for variant in (*baselines, ours)}
        for variant, contender in contenders.items():
            contender.open(driver, variant, context, () if variant == ours else samples.calibration)
        once = contenders[baselines[0]].run([samples.checking[0]] * 2)[1][1]
        inputs = samples.checking[: max(2, round(_SECONDS * 1000 / once))]
        results = {variant: contender.run(inputs)[0] for variant, contender in contenders.items()}
        rounds: dict[str, list[list[float]]] = {variant: [] for variant in contenders}
        for _ in range(_ROUNDS):
            for variant, contender in contenders.items():
                time.sleep(_PAUSE)
                rounds[variant].append(contender.run(inputs)[1])
        peaks = {variant: contender.peak_mb for variant, contender in contenders.items()}
    true = results[baselines[0]]
    error = gate_for(driver)(inputs, true, results[ours])

    def mean(variant: str, picks: Callable[[Any], bool]) -> float:
        """Of each sample's median."""
        timed = zip(true, zip(*rounds[variant], strict=True), strict=True)
        return statistics.fmean(statistics.median(times) for result, times in timed if picks(result))

    return [
        {
            "name": name + part,
            "ours": ours,
            "baseline": baseline,
            "ms": round(mean(ours, picks), 2),
            "baseline_ms": round(mean(baseline, picks), 2),
            "ratio": round(mean(baseline, picks) / mean(ours, picks), 2),
            "error": error.value,
            "accuracy": error.text,
            "accurate": error.passed,
            "peak_mb": peaks[ours],
            "baseline_peak_mb": peaks[baseline],
        }
        for baseline in baselines
        for part, picks in parts.items()
        if any(map(picks, true))
    ]
