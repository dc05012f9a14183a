"""Runs the compiled network and decodes it as Ultralytics does with `retina_masks`, but only inside each box."""

import difflib
import json
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import PERSON, Context, Detection, Image, SevodError
from sevod_models.apart import export_apart
from sevod_models.cache import cached
from sevod_models.runtime import runtime_name
from sevod_models.yolo.export import ABOUT, MODEL
from sevod_models.yolo.network import Floats, Network

# Ultralytics' defaults.
_PADDING = (114, 114, 114)
_OVERLAP = 0.7

_FIXED_SHAPES = 3  # enough for a robot's cameras; a folder of photos has too many shapes to compile each


class YoloDetector:
    def __init__(self, weights: Path, target: str, confidence: float, half: bool, context: Context) -> None:
        folder = cached(context.cache_dir, [weights], partial(export_apart, "sevod_models.yolo.export", weights))
        about = json.loads((folder / ABOUT).read_text())
        self._names, self._size, self._stride = about["names"], about["size"], about["stride"]
        if target not in self._names:
            nearest = difflib.get_close_matches(target, self._names, n=1, cutoff=0)[0]
            raise SevodError(f"{weights} has no class {target!r}. Did you mean {nearest!r}?")
        self._wanted = [index for index, name in enumerate(self._names) if name in (target, PERSON)]
        self._target, self._confidence = self._names.index(target), confidence
        self._compile = partial(Network, folder / MODEL, len(self._names), threads=context.threads, half=half)
        self._networks: dict[tuple[int, ...] | None, Network] = {}
        self.runtime = runtime_name(half)

    def detect(self, image: Image) -> list[Detection]:
        boxed, scale, margin = self._letterbox(image)
        outputs = self._network(boxed.shape).run(boxed, self._target, self._confidence)
        if outputs is None:
            return []
        rows, prototypes = outputs
        if not np.isfinite(rows.sum()):
            raise SevodError("the detector returned a box that is not a finite number")
        detections = []
        for corners, score, label, coefficients in zip(*self._candidates(rows, len(prototypes)), strict=True):
            low, high = np.clip(np.ceil((corners.reshape(2, 2) - margin) / scale), 0, image.shape[1::-1]).astype(int)
            if (high <= low).any():
                continue
            shrink = prototypes.shape[2] / boxed.shape[1]
            step, origin = scale * shrink, ((low + 0.5) * scale + margin) * shrink - 0.5
            logits = cv2.warpAffine(
                # Not a matrix product: BLAS would leave its threads spinning on the network's cores.
                np.einsum("c,chw->hw", coefficients, prototypes),
                np.array([[step[0], 0, origin[0]], [0, step[1], origin[1]]]),
                (high - low).tolist(),
                flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                borderMode=cv2.BORDER_REPLICATE,
            )
            if (mask := logits > 0).any():
                box = (int(low[0]), int(low[1]), int(high[0]), int(high[1]))
                detections.append(Detection(self._names[int(label)], float(score), box, mask))
        return detections

    def close(self) -> None:
        """OpenVINO frees the model with this object."""

    def _network(self, shape: tuple[int, ...]) -> Network:
        key = shape if shape in self._networks or len(self._networks) < _FIXED_SHAPES else None
        if key not in self._networks:
            self._networks[key] = self._compile(key)
        return self._networks[key]

    def _letterbox(self, image: Image) -> tuple[Image, NDArray[np.float64], NDArray[np.int64]]:
        """The network's input, and the scale and margin (x, y) that lead to it."""
        size = np.array(image.shape[1::-1])
        fitted = np.maximum(np.round(size * self._size / size.max()), 1).astype(int)
        spare = -fitted % self._stride
        (left, top), (right, bottom) = spare // 2, spare - spare // 2
        resized = image if (fitted == size).all() else cv2.resize(image, fitted.tolist())
        boxed = cv2.copyMakeBorder(resized, top, bottom, left, right, cv2.BORDER_CONSTANT, value=_PADDING)
        return np.asarray(boxed, np.uint8), fitted / size, spare // 2

    def _candidates(self, rows: Floats, masks: int) -> tuple[Any, Any, Any, Any]:
        """Corners, scores, classes and mask coefficients of what is wanted, best first."""
        classes = len(self._names)
        if rows.shape[0] != 4 + classes + masks:  # an end-to-end model, which has chosen its boxes already
            rows = rows[(rows[:, 4] > self._confidence) & np.isin(rows[:, 5], self._wanted)]
            return rows[:, :4], rows[:, 4], rows[:, 5], rows[:, 6:]
        rows = rows[:, (rows[4:][self._wanted] > self._confidence).any(axis=0)].T
        rows = rows[np.isin(rows[:, 4 : 4 + classes].argmax(axis=1), self._wanted)]
        labels, scores = rows[:, 4 : 4 + classes].argmax(axis=1), rows[:, 4 : 4 + classes].max(axis=1)
        low, extent = rows[:, :2] - rows[:, 2:4] / 2, rows[:, 2:4]
        boxes = np.hstack([low, extent]).tolist()
        kept = np.array(cv2.dnn.NMSBoxesBatched(boxes, scores.tolist(), labels.tolist(), 0, _OVERLAP), int)
        return np.hstack([low, low + extent])[kept], scores[kept], labels[kept], rows[kept, 4 + classes :]
