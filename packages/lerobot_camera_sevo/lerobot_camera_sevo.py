"""LeRobot's OpenCV camera, with the SEVO overlay on every frame. Every LeRobot command imports this, so it is light."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from lerobot.cameras import CameraConfig, ColorMode
from lerobot.cameras.opencv import OpenCVCamera, OpenCVCameraConfig


@CameraConfig.register_subclass("sevo")
@dataclass
class SevoCameraConfig(OpenCVCameraConfig):  # type: ignore[misc]
    weights: Path | None = None
    target: str | None = None
    confidence: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.color_mode is not ColorMode.RGB:
            raise ValueError("A sevo camera gives RGB, as policies take it. Leave `color_mode` out.")


class SevoCamera(OpenCVCamera):  # type: ignore[misc]
    def connect(self, warmup: bool = True) -> None:
        from sevod.painting import Painter, yolo

        self._painter = Painter(yolo(self.config.weights, self.config.target, self.config.confidence), threads=1)
        # The first picture compiles the network, which takes longer than LeRobot waits for a frame.
        self._painter.paint(np.zeros((self.config.height or 480, self.config.width or 640, 3), np.uint8))
        super().connect(warmup)

    def _configure_capture_settings(self) -> None:
        super()._configure_capture_settings()
        # Behind a detector that is slower than the camera, queued frames would grow old.
        self.videocapture.set(cv2.CAP_PROP_BUFFERSIZE, 1)

    def _postprocess_image(self, image: Any) -> Any:
        return self._painter.paint(super()._postprocess_image(image))
