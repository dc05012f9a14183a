"""Tells from body-fixed cameras whether a base without odometry is moving."""

from collections.abc import Mapping

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import Image

PERIOD = 0.2
"""Seconds between the pictures that are compared."""
_SIZE, _CELLS = (160, 120), (10, 8)
_NOISE = 0.6  # grey levels of fine detail; averaging down to _SIZE leaves a sensor less than this
SOME, MOST = 0.3, 0.6


def changed_share(before: Image, after: Image) -> float:
    """The share of the picture in which the fine detail has moved. A change of brightness alone hardly counts."""
    old, new = _detail(before), _detail(after)
    strength, change = (cv2.resize(np.abs(each), _CELLS, interpolation=cv2.INTER_AREA) for each in (old, new - old))
    return float((change > np.maximum(_NOISE, 0.5 * strength)).mean())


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
        a sweep across most of every camera does."""
        return self._sweeps >= 2 if settled else max(self._shares) > SOME


def _detail(image: Image) -> NDArray[np.float32]:
    small = cv2.resize(image, _SIZE, interpolation=cv2.INTER_AREA).max(axis=2).astype(np.float32)
    return np.asarray(small - cv2.blur(small, (7, 7)), np.float32)
