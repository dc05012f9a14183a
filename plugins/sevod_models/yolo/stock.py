"""Ultralytics' own `predict`: the baseline, and what runs a model that Ultralytics exported, such as an engine."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch

from sevod.api import Detection, Image
from sevod_models.yolo.detector import wanted_classes
from sevod_models.yolo.export import load_yolo


class StockDetector:
    def __init__(
        self, weights: Path, target: str, confidence: float, threads: int, device: str | None, people: bool
    ) -> None:
        self._model, self._threads = load_yolo(weights), threads
        self._names = list(self._model.names.values())
        classes = wanted_classes(self._names, target)[: 1 + people]
        self._options = {
            "conf": confidence,
            "classes": classes,
            "device": device,
            "retina_masks": True,
            "verbose": False,
        }
        self.runtime = f"ultralytics {weights.suffix.lstrip('.') or weights.name}"

    def detect(self, image: Image) -> list[Detection]:
        torch.set_num_threads(self._threads)  # choosing the CPU resets it
        result = self._model.predict(cv2.cvtColor(image, cv2.COLOR_RGB2BGR), **self._options)[0]
        if result.masks is None:
            return []
        found = []
        for (*_, score, label), whole in zip(result.boxes.data.tolist(), result.masks.data.cpu().numpy(), strict=True):
            left, top, width, height = cv2.boundingRect(whole.astype(np.uint8, copy=False))
            box, mask = (left, top, left + width, top + height), whole[top : top + height, left : left + width] > 0
            found.append(Detection(self._names[int(label)], score, box, mask))
        return found

    def close(self) -> None:
        """torch frees the model with this object."""


def export_int8(weights: Path, calibration: Sequence[Image], folder: Path) -> None:
    """By Ultralytics' own exporter, for pictures of the calibration's shape."""
    with tempfile.TemporaryDirectory() as scratch:
        (pictures := Path(scratch) / "images").mkdir()
        for number, image in enumerate(calibration):
            cv2.imwrite(str(pictures / f"{number}.png"), image[..., ::-1])
        model = load_yolo(Path(shutil.copy(weights, Path(scratch) / "weights.pt")))
        (data := Path(scratch) / "data.yaml").write_text(
            json.dumps({"path": scratch, "train": "images", "val": "images", "names": list(model.names.values())})
        )
        longest, (height, width, _) = int(np.max(model.overrides.get("imgsz", 640))), calibration[0].shape
        size = [round(side * longest / max(height, width)) for side in (height, width)]
        made = model.export(format="openvino", quantize=8, data=str(data), imgsz=size, device="cpu", verbose=False)
        shutil.copytree(made, folder, dirs_exist_ok=True)
