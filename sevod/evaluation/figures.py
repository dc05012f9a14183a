"""What a set of trials adds up to."""

import statistics
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from scipy.stats import binomtest, fisher_exact

from sevod.evaluation.campaign import Trial

_CHANCE = 0.05


def summarize(trials: Sequence[Trial]) -> dict[str, Any]:
    # Only first grasps: after a drop the truth stays `dropped`, whatever a second try does.
    firsts = [trial.grasps[0] for trial in trials if trial.grasps]
    cycles = [trial.seconds for trial in trials if trial.success and trial.seconds]
    right, count = _right(trials), len(trials)
    interval = binomtest(right, count).proportion_ci(method="wilson") if count else None
    return {
        "trials": count,
        "successes": sum(trial.success for trial in trials),
        "right": right,
        "interval": interval and [round(100 * float(end), 1) for end in interval],
        "first_try": sum(grasp["truth"] == "placed" for grasp in firsts),
        "false_triggers": sum(trial.false_triggers for trial in trials),
        "failures": dict(Counter(trial.failure for trial in trials if trial.failure).most_common()),
        "grasps": len(firsts),
        "truths": dict(Counter(grasp["truth"] for grasp in firsts)),
        "verdicts_right": sum(grasp["verdict"] == grasp["truth"] for grasp in firsts),
        "cycle_s": round(statistics.median(cycles), 1) if cycles else None,
    }


def by_setting(trials: Sequence[Trial]) -> dict[str, list[Trial]]:
    ordered = sorted(trials, key=lambda trial: trial.setting)
    return {setting: list(group) for setting, group in groupby(ordered, lambda trial: trial.setting)}


def compare(first: Sequence[Trial], second: Sequence[Trial]) -> list[dict[str, Any]]:
    """Fisher's exact test in each setting that both have, with Bonferroni's correction for their number."""
    ours, theirs, rows = by_setting(first), by_setting(second), []
    shared = sorted(ours.keys() & theirs.keys())
    for setting in shared:
        (a, n), (b, m) = ((_right(side[setting]), len(side[setting])) for side in (ours, theirs))
        p = min(1, len(shared) * float(fisher_exact([[a, n - a], [b, m - b]]).pvalue))
        better = "first" if a / n > b / m else "second"
        word = f"the {better} is better, by more than chance" if p < _CHANCE else "the difference could be chance"
        rows.append({"setting": setting, "first": [a, n], "second": [b, m], "p": round(p, 4), "word": word})
    return rows


def _right(trials: Sequence[Trial]) -> int:
    """A target was placed or, where there was none, the arm stayed still."""
    return sum(not trial.failure for trial in trials)
