"""The accuracy gates: how far a variant's results may be from the stock library's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sevod.api import Detection, DetectorDriver, Image, Joints, Mask, Observation
from sevod.core.overlay import target_mask

_LEAST_IOU, _SURE, _SAME_OBJECT, _FEWEST_FRAMES = 0.95, 0.5, 0.5, 3
_DEGREES, _OF_RANGE = 0.5, 0.02


@dataclass(frozen=True)
class Error:
    passed: bool
    value: float | None
    text: str


type Gate = Callable[[Sequence[Any], Sequence[Any], Sequence[Any]], Error]
"""Of the samples, the reference's results and the variant's."""


def gate_for(driver: Any) -> Gate:
    if isinstance(driver, DetectorDriver):
        return masks
    return spread_of_actions if driver.type == "smolvla" else degrees


def overlap(one: Mask, other: Mask) -> float:
    return float((one & other).sum() / max(1, (one | other).sum()))


def masks(images: Sequence[Image], true: Sequence[Sequence[Detection]], found: Sequence[Sequence[Detection]]) -> Error:
    def union(detections: Sequence[Detection], image: Image) -> Mask:
        return target_mask(detections, detections[0].label if detections else "", image.shape)

    def unmatched(ones: Sequence[Detection], others: Sequence[Detection], image: Image) -> int:
        sure = [union([one], image) for one in ones if one.score > _SURE]
        return sum(all(overlap(one, union([other], image)) < _SAME_OBJECT for other in others) for one in sure)

    frames = list(zip(true, found, images, strict=True))
    overlaps = [overlap(union(ours, image), union(theirs, image)) for theirs, ours, image in frames if theirs]
    if len(overlaps) < _FEWEST_FRAMES:
        return Error(False, None, f"only {len(overlaps)} of the frames kept for checking show the target")
    lost = sum(unmatched(theirs, ours, image) for theirs, ours, image in frames)
    # An invented target could start a grasp.
    invented = sum(unmatched(ours, theirs, image) for theirs, ours, image in frames)
    mean = float(np.mean(overlaps))
    text = f"mask IoU {mean:.3f} on {len(overlaps)} frames; {lost} lost, {invented} invented"
    return Error(mean >= _LEAST_IOU and not lost and not invented, round(1 - mean, 4), text)


def degrees(_: Sequence[Observation], true: Sequence[Joints], found: Sequence[Joints]) -> Error:
    mean = float(np.abs(np.subtract(true, found)).mean())
    return Error(mean < _DEGREES, round(mean, 4), f"mean joint error {mean:.3f} degrees")


def spread_of_actions(_: Sequence[Observation], true: Sequence[Joints], found: Sequence[Joints]) -> Error:
    shares = np.abs(np.subtract(true, found)) / np.maximum(np.ptp(true, axis=(0, 1)), 1e-6)
    worst = float(shares.max())
    return Error(
        worst <= _OF_RANGE, round(worst, 4), f"at worst {worst:.2%} of the range, {shares.mean():.2%} on average"
    )
