"""The accuracy gates: how far a variant's results may be from the stock library's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from sevod.api import Detection, DetectorDriver, Image, Joints, Observation
from sevod.core.overlay import overlap, target_mask

_LEAST_IOU, _SURE, _SAME_OBJECT, _FEWEST_FRAMES = 0.95, 0.5, 0.5, 3
_CLEARLY = 0.1  # of a score
_DEGREES, _OF_RANGE = 0.5, 0.02


@dataclass(frozen=True)
class Error:
    passed: bool
    value: float | None
    text: str


type Found = Sequence[Detection]
type Gate = Callable[[Sequence[Any], Sequence[Any], Sequence[Any]], Error]
"""Of the samples, the reference's results and the variant's."""


def gate_for(driver: Any) -> Gate:
    if isinstance(driver, DetectorDriver):
        return partial(masks, driver)
    return spread_of_actions if driver.type == "smolvla" else degrees


def masks(driver: DetectorDriver, images: Sequence[Image], true: Sequence[Found], found: Sequence[Found]) -> Error:
    """A lost person would let a grasp start at a hand, and an invented target would start one at nothing."""
    target, bar = driver.target, max(driver.confidence, driver.grasp_confidence)

    def unmatched(one: Detection, others: Found, image: Image, above: float) -> bool:
        mask, rivals = target_mask([one], one.label, image.shape), (each for each in others if each.score > above)
        return all(overlap(mask, target_mask([rival], one.label, image.shape)) < _SAME_OBJECT for rival in rivals)

    def crosses(one: Detection, others: Found, image: Image) -> bool:
        return one.label == target and one.score > bar + _CLEARLY and unmatched(one, others, image, bar)

    overlaps, lost, invented, people = [], 0, 0, 0
    for image, theirs, ours in zip(images, true, found, strict=True):
        if theirs:
            overlaps.append(overlap(*(target_mask(each, target, image.shape) for each in (theirs, ours))))
        # People are looked for only beside a target.
        wanted = [one for one in theirs if ours or one.label == target]
        people += sum(one.label != target and one.score > _SURE for one in wanted)
        lost += sum(
            (one.score > _SURE and unmatched(one, ours, image, 0)) or crosses(one, ours, image) for one in wanted
        )
        invented += sum(crosses(one, theirs, image) for one in ours)
    if len(overlaps) < _FEWEST_FRAMES:
        return Error(False, None, f"only {len(overlaps)} of the frames kept for checking show the target")
    mean = float(np.mean(overlaps))
    text = f"mask IoU {mean:.3f} on {len(overlaps)} frames with {people} people; {lost} lost, {invented} invented"
    return Error(mean >= _LEAST_IOU and not lost and not invented, round(1 - mean, 4), text)


def degrees(_: Sequence[Observation], true: Sequence[Joints], found: Sequence[Joints]) -> Error:
    mean = float(np.abs(np.subtract(true, found)).mean())
    return Error(mean < _DEGREES, round(mean, 4), f"mean joint error {mean:.3f} degrees")


def spread_of_actions(_: Sequence[Observation], true: Sequence[Joints], found: Sequence[Joints]) -> Error:
    """A joint that hardly moves may still be as far off as ACT's."""
    shares = np.abs(np.subtract(true, found)) / np.maximum(np.ptp(true, axis=(0, 1)), _DEGREES / _OF_RANGE)
    worst = float(shares.max())
    return Error(
        worst <= _OF_RANGE, round(worst, 4), f"at worst {worst:.2%} of the range, {shares.mean():.2%} on average"
    )
