"""Runs the stages. Most frames hold no target and end after the first; the rest look only around what scored."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from sevod.api import Image, SevodError
from sevod_models.runtimes import Array, Sessions

_OVERLAP = 0.7  # Ultralytics' default
_PATCH = 5  # cells that two 3x3 convolutions reach
_MOST = 256  # candidates on one level
# Sizes are rounded up to these, so that a runtime meets few shapes.
_BATCHES, _WINDOWS = 8, 8
_MARGIN = 3  # cells around a box that its mask depends on


@dataclass(frozen=True)
class Found:
    """Best first, in the pixels of the network's input."""

    corners: Array
    scores: Array
    labels: Array
    coefficients: Array
    prototypes: Array
    origin: Array
    """Where the prototypes begin (x, y), and the next, how many of their pixels there are to one of the input's."""
    scale: float


class Network:
    def __init__(self, sessions: Sessions, about: dict[str, Any], wanted: Sequence[int], confidence: float) -> None:
        """The first class that is `wanted` is the target. The others count only in a frame that has one."""
        self._sessions, self._about, self._wanted = sessions, about, list(wanted)
        self._bar = math.log(confidence / (1 - confidence))

    def run(self, picture: Image) -> Found | None:
        outputs = self._sessions["scoring"](picture[None])
        features, logits = outputs[: len(outputs) // 2], outputs[len(outputs) // 2 :]
        best = np.max([level[..., self._wanted[0]].max() for level in logits])
        if not np.isfinite(best):
            raise SevodError("the detector returned a score that is not a finite number")
        if best <= self._bar:
            return None
        levels = [self._candidates(number, *pair) for number, pair in enumerate(zip(features, logits, strict=True))]
        if not any(levels):
            return None
        corners, scores, labels, coefficients = map(np.concatenate, zip(*filter(None, levels), strict=True))
        if not np.isfinite(corners.sum() + coefficients.sum()):
            raise SevodError("the detector returned a box that is not a finite number")
        kept = np.argsort(-scores)
        if not self._about["end_to_end"]:
            boxes = np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]]).tolist()
            kept = np.array(cv2.dnn.NMSBoxesBatched(boxes, scores.tolist(), labels.tolist(), 0, _OVERLAP), int)
        return Found(
            corners[kept], scores[kept], labels[kept], coefficients[kept], *self._shapes(features, corners[kept])
        )

    def _candidates(self, level: int, features: Array, logits: Array) -> tuple[Array, ...] | None:
        rows, columns = np.nonzero((logits[0][..., self._wanted] > self._bar).any(axis=2))
        classes = logits[0, rows, columns]
        # A model that needs no suppression may give one cell several classes; the others give its best alone.
        mine = np.array(self._wanted)[classes[:, self._wanted].argmax(axis=1)]
        labels, best = (mine if self._about["end_to_end"] else classes.argmax(axis=1)), classes.max(axis=1, initial=0)
        order = np.argsort(-best)
        if not len(chosen := order[np.isin(labels[order], self._wanted)][:_MOST]):
            return None
        cells, labels = np.stack([rows[chosen], columns[chosen]], axis=1), labels[chosen]
        # A patch at the edge is slid inside, so that its own padding is the picture's.
        extent = np.minimum(_PATCH, features.shape[1:3])
        starts = np.clip(cells - _PATCH // 2, 0, features.shape[1:3] - extent)
        patches = np.zeros((-(-len(cells) // _BATCHES) * _BATCHES, *extent, features.shape[3]), np.float32)
        for patch, (top, left) in zip(patches, starts, strict=False):
            patch[:] = features[0, top : top + extent[0], left : left + extent[1]]
        inside = (np.arange(len(cells)), *(cells - starts).T)
        sides, coefficients = (each[inside] for each in self._sessions[f"boxing{level}"](patches))
        if (bins := sides.shape[1] // 4) > 1:  # each distance comes as a distribution
            weights = np.exp(sides.reshape(-1, 4, bins) - sides.reshape(-1, 4, bins).max(axis=2, keepdims=True))
            sides = (weights * np.arange(bins)).sum(axis=2) / weights.sum(axis=2)
        centres = cells[:, ::-1] + 0.5
        corners = np.hstack([centres - sides[:, :2], centres + sides[:, 2:]]) * self._about["strides"][level]
        return corners, 1 / (1 + np.exp(-classes[chosen, labels])), labels, coefficients

    def _shapes(self, features: Sequence[Array], corners: Array) -> tuple[Array, Array, float]:
        stride, whole = self._about["strides"][0], np.array(features[0].shape[2:0:-1])
        low, extent = np.zeros(2, int), whole
        if self._about["local_masks"]:
            low = np.maximum(corners[:, :2].min(axis=0) // stride - _MARGIN, 0).astype(int)
            needed = corners[:, 2:].max(axis=0) // stride + 1 + _MARGIN - low
            extent = np.clip(np.ceil(needed / _WINDOWS) * _WINDOWS, 1, whole).astype(int)
            low = np.minimum(low, whole - extent)
            features = [np.ascontiguousarray(features[0][:, low[1] : low[1] + extent[1], low[0] : low[0] + extent[0]])]
        prototypes = self._sessions["shaping"](*features)[0][0]
        return prototypes, low * stride, prototypes.shape[2] / (extent[0] * stride)
