"""Runs the compiled network and decodes it as Ultralytics does with `retina_masks`, but only inside each box."""

import difflib
import json
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from sevod.api import PERSON, Context, Detection, Image, SevodError
from sevod_models.cache import cached
from sevod_models.runtime import compile_model
from sevod_models.yolo.export import ABOUT, MODEL, export

# Ultralytics' defaults.
_PADDING = (114, 114, 114)
_OVERLAP = 0.7

type Floats = NDArray[np.float32]


class YoloDetector:
    def __init__(self, weights: Path, target: str, confidence: float, half: bool, context: Context) -> None:
        folder = cached(context.cache_dir, [weights], partial(export, weights))
        about = json.loads((folder / ABOUT).read_text())
        self._names, self._size, self._stride = about["names"], about["size"], about["stride"]
        if target not in self._names:
            nearest = difflib.get_close_matches(target, self._names, n=1, cutoff=0)[0]
            raise SevodError(f"{weights} has no class {target!r}. Did you mean {nearest!r}?")
        self._wanted = [index for index, name in enumerate(self._names) if name in (target, PERSON)]
        self._confidence = confidence
        self._request, self.runtime = compile_model(_taking_bytes(folder / MODEL), context.threads, half)

    def detect(self, image: Image) -> list[Detection]:
        boxed, scale, margin = self._letterbox(image)
        outputs = self._request.infer([boxed[None]], share_inputs=True, share_outputs=True)
        rows, prototypes = outputs[0][0], outputs[1][0]
        if not np.isfinite(rows.sum()):
            raise SevodError("the detector returned a value that is not a finite number")
        detections = []
        for corners, score, label, coefficients in zip(*self._candidates(rows, len(prototypes)), strict=True):
            low, high = np.clip(np.ceil((corners.reshape(2, 2) - margin) / scale), 0, image.shape[1::-1]).astype(int)
            if (high <= low).any():
                continue
            shrink = prototypes.shape[2] / boxed.shape[1]
            step, origin = scale * shrink, ((low + 0.5) * scale + margin) * shrink - 0.5
            logits = cv2.warpAffine(
                np.tensordot(coefficients, prototypes, 1),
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


def _taking_bytes(path: Path) -> Any:
    """The model with its input's conversion folded in: one RGB picture, as bytes."""
    steps = ov.preprocess.PrePostProcessor(ov.Core().read_model(path))
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
    return steps.build()
