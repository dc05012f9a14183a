"""The daemon's detector and overlay, for pictures that come from elsewhere."""

import os
from pathlib import Path

from sevod import paths
from sevod.api import Context, DetectorDriver, Image, Mask, Overlay
from sevod.config.load import load_detector
from sevod.core.overlay import apply_overlay, target_mask


def yolo(weights: Path | None = None, target: str | None = None, confidence: float | None = None) -> DetectorDriver:
    given = {"weights": weights and str(weights), "target": target, "confidence": confidence}
    return load_detector({"type": "yolo", **{key: value for key, value in given.items() if value is not None}})


class Painter:
    def __init__(self, driver: DetectorDriver, threads: int | None = None) -> None:
        context = Context("detector", paths.cache_dir(), threads or len(os.sched_getaffinity(0)))
        self._detector, self._target = driver.open(context), driver.target

    def mask(self, image: Image) -> Mask:
        return target_mask(self._detector.detect(image), self._target, image.shape)

    def paint(self, image: Image) -> Image:
        return apply_overlay(image, self.mask(image), Overlay())
