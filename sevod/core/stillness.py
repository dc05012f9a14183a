"""Tells from body-fixed cameras whether a base without odometry is moving."""

from collections.abc import Mapping

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import Image

PERIOD = 0.2
"""Seconds between the pictures that are compared."""
_SIZE, _CELLS = (160, 120), (10, 8)
_PIXELS = np.dstack(np.meshgrid(*map(np.arange, _SIZE))).astype(np.float32)
_EXPLAINED = 0.6
_NOISE = 0.5  # grey levels
SOME, MOST = 0.2, 0.45


def changed_share(before: Image, after: Image) -> float:
    """The share of the picture whose change is explained by motion, which noise and a change of light are not."""
    old, new = (cv2.resize(image, _SIZE, interpolation=cv2.INTER_AREA).max(axis=2) for image in (before, after))
    flow = cv2.DISOpticalFlow.create(cv2.DISOpticalFlow_PRESET_MEDIUM).calc(old, new, np.empty(0, np.float32))
    followed = cv2.remap(_detail(new), _PIXELS + flow, np.empty(0), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    as_it_is, with_motion = (
        cv2.resize(np.abs(each - _detail(old)), _CELLS, interpolation=cv2.INTER_AREA)
        for each in (_detail(new), followed)
    )
    return float((with_motion < _EXPLAINED * as_it_is - _NOISE / 4).mean())


class Stillness:
    def __init__(self) -> None:
        self._previous: Mapping[str, Image] = {}
        self._shares, self._sweeps = [0.0], 0

    def add(self, images: Mapping[str, Image]) -> None:
        if self._previous:
            self._shares = [changed_share(self._previous[camera], image) for camera, image in images.items()]
            self._sweeps = self._sweeps + 1 if min(self._shares) > MOST else 0
        self._previous = images

    def moving(self, settled: bool) -> bool:
        """While the base settles, any doubt counts. After that the arm and passers-by move in the picture, so only
        a sweep across much of every camera does."""
        return self._sweeps >= 2 if settled else max(self._shares) > SOME


def _detail(grey: Image) -> NDArray[np.float32]:
    levels = grey.astype(np.float32)
    return np.asarray(cv2.blur(levels, (3, 3)) - cv2.blur(levels, (11, 11)), np.float32)
