import urllib.request
from http.client import HTTPException
from typing import Literal

from pydantic import Field

from sevod.api import (
    ConfigPath,
    Context,
    Detector,
    DetectorContract,
    DetectorDriver,
    SevodError,
    hookimpl,
    stay_offline,
)
from sevod_models.cache import digest

_OFFICIAL = "yolov8n-seg.pt"
_DOWNLOAD = f"https://github.com/ultralytics/assets/releases/download/v8.4.0/{_OFFICIAL}"


class Yolo(DetectorDriver):
    type = "yolo"
    weights: ConfigPath = Field(_OFFICIAL, validate_default=True)
    precision: Literal["auto", "f32"] = "auto"

    def check(self) -> None:
        if not self.weights.is_file():
            advice = (
                f"Run `sevoctl setup`, download {_DOWNLOAD} to there, or name"
                if self.weights.name == _OFFICIAL
                else "Name"
            )
            raise SevodError(f"there are no weights at {self.weights}. {advice} an Ultralytics segmentation model.")

    def download(self) -> None:
        if self.weights.name != _OFFICIAL or self.weights.exists():
            return
        partial = self.weights.with_suffix(".partial")
        try:
            with urllib.request.urlopen(_DOWNLOAD, timeout=30) as response:
                partial.write_bytes(response.read())
        except (OSError, HTTPException) as error:
            raise SevodError(f"Cannot download {_DOWNLOAD} ({error}). Copy it to {self.weights} yourself.") from error
        partial.rename(self.weights)

    def contract(self) -> DetectorContract:
        return DetectorContract(weights_sha256=digest([self.weights]), target=self.target, confidence=self.confidence)

    def open(self, context: Context) -> Detector:
        stay_offline(context.cache_dir)
        from sevod_models.yolo.detector import YoloDetector

        return YoloDetector(self.weights, self.target, self.confidence, self.precision == "auto", context)


@hookimpl
def sevod_drivers() -> list[type[DetectorDriver]]:
    return [Yolo]
