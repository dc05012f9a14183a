"""Fits a picture to the network, and decodes masks as Ultralytics does with `retina_masks`, inside each box alone."""

import difflib
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import PERSON, Detection, Image, SevodError
from sevod_models.runtimes import Sessions
from sevod_models.yolo.network import Network

_PADDING = (114, 114, 114)  # Ultralytics' own


def wanted_classes(names: Sequence[str], target: str) -> list[int]:
    if target not in names:
        nearest = difflib.get_close_matches(target, names, n=1, cutoff=0)[0]
        raise SevodError(f"The detector's weights have no class {target!r}. Did you mean {nearest!r}?")
    return [names.index(name) for name in dict.fromkeys((target, PERSON)) if name in names]


class YoloDetector:
    def __init__(self, sessions: Sessions, about: dict[str, Any], target: str, confidence: float, runtime: str) -> None:
        self._names, self._size, self._stride, self.runtime = (
            about["names"],
            about["size"],
            about["strides"][-1],
            runtime,
        )
        self._network = Network(sessions, about, wanted_classes(self._names, target), confidence)

    def detect(self, image: Image) -> list[Detection]:
        boxed, scale, margin = self._letterbox(image)
        if (found := self._network.run(boxed)) is None:
            return []
        detections = []
        for number, corners in enumerate(found.corners):
            low, high = np.clip(np.ceil((corners.reshape(2, 2) - margin) / scale), 0, image.shape[1::-1]).astype(int)
            if (high <= low).any():
                continue
            step, origin = scale * found.scale, ((low + 0.5) * scale + margin - found.origin) * found.scale - 0.5
            left, top = first = np.maximum(np.floor(origin), 0).astype(int)
            right, bottom = np.ceil(origin + step * (high - low)).astype(int) + 1
            logits = cv2.warpAffine(
                # Not a matrix product: BLAS would leave its threads spinning on the network's cores.
                np.einsum("c,chw->hw", found.coefficients[number], found.prototypes[:, top:bottom, left:right]),
                np.column_stack([np.diag(step), origin - first]),
                (high - low).tolist(),
                flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                borderMode=cv2.BORDER_REPLICATE,
            )
            if (mask := logits > 0).any():
                box = (int(low[0]), int(low[1]), int(high[0]), int(high[1]))
                detections.append(Detection(self._names[found.labels[number]], float(found.scores[number]), box, mask))
        return detections

    def close(self) -> None:
        """The runtime frees the model with this object."""

    def _letterbox(self, image: Image) -> tuple[Image, NDArray[np.float64], NDArray[np.int64]]:
        """The network's input, and the scale and margin (x, y) that lead to it."""
        size = np.array(image.shape[1::-1])
        fitted = np.maximum(np.round(size * self._size / size.max()), 1).astype(int)
        spare = -fitted % self._stride
        (left, top), (right, bottom) = spare // 2, spare - spare // 2
        boxed = image if (fitted == size).all() else cv2.resize(image, fitted.tolist())
        if spare.any():
            boxed = cv2.copyMakeBorder(boxed, top, bottom, left, right, cv2.BORDER_CONSTANT, value=_PADDING)
        return np.ascontiguousarray(boxed, np.uint8), fitted / size, spare // 2
