import urllib.request
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from http.client import HTTPException
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from sevod.api import (
    ConfigPath,
    Context,
    Detector,
    DetectorContract,
    DetectorDriver,
    Image,
    SevodError,
    Variant,
    digest,
    hookimpl,
    stay_offline,
)
from sevod_models.apart import apart
from sevod_models.cache import Shelf
from sevod_models.runtimes import Sessions, Source
from sevod_models.runtimes.forms import FLOAT, Forms, has_gpu, our_variants

_OFFICIAL = "yolov8n-seg.pt"
_DOWNLOAD = f"https://github.com/ultralytics/assets/releases/download/v8.4.0/{_OFFICIAL}"
_REFERENCE = "Ultralytics .pt, people too"
_STOCK, _STOCK_GPU, _STOCK_INT8 = "Ultralytics .pt", "Ultralytics .pt on the GPU", "Ultralytics OpenVINO int8"


class Yolo(DetectorDriver):
    type = "yolo"
    weights: ConfigPath = Field(_OFFICIAL, validate_default=True)
    precision: Literal["auto", "f32"] = "auto"

    def check(self) -> None:
        if not self.weights.is_file():
            advice = (
                f"Download {_DOWNLOAD} to there, as `sevoctl setup` does for the service, or name"
                if self.weights.name == _OFFICIAL
                else "Name"
            )
            raise SevodError(f"there are no weights at {self.weights}. {advice} an Ultralytics segmentation model.")
        if self._source.stat().st_mtime > self.weights.stat().st_mtime:
            raise SevodError(
                f"{self.weights} is older than {self._source.name}, so it may be of other weights. Export it again."
            )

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
        return DetectorContract(weights_sha256=digest([self._source]), target=self.target, confidence=self.confidence)

    def open(self, context: Context) -> Detector:
        stay_offline(context.cache_dir)
        if self._exported:
            from sevod_models.yolo.stock import StockDetector

            return StockDetector(self.weights, self.target, self.confidence, context.threads, None, people=True)
        name = FLOAT if self.precision == "f32" else self.chosen(context) or _uncompiled()
        return self.open_variant(name, context)

    def variants(self) -> list[Variant]:
        if self._exported or self.precision == "f32":
            return []
        # The baselines look for the target alone, which is less work.
        stock = [Variant(_REFERENCE, stock=True, raced=False), Variant(_STOCK, stock=True)]
        stock += [Variant(_STOCK_INT8, stock=True, needs_frames=True)]
        stock += [Variant(_STOCK_GPU, stock=True, gpu=True)] * has_gpu()
        ours = our_variants(("openvino", "onnxruntime", "cuda"))
        # What runs without compiling anyway stays in the race when there are no frames.
        return stock + [replace(each, needs_frames=False) if each.name == _uncompiled() else each for each in ours]

    def open_variant(self, name: str, context: Context, calibration: Sequence[Image] = ()) -> Detector:
        stay_offline(context.cache_dir)
        from sevod_models.yolo.detector import YoloDetector

        def exercise(sessions: Sessions, about: dict[str, Any]) -> None:
            list(map(YoloDetector(sessions, about, self.target, self.confidence, name).detect, calibration))

        if name in (_REFERENCE, _STOCK, _STOCK_GPU, _STOCK_INT8):
            return self._stock(name, context, calibration)
        loaded = self._forms(context).load(name, exercise if calibration else None)
        return YoloDetector(*loaded, self.target, self.confidence, name)

    def choose(self, name: str, context: Context) -> None:
        self._forms(context).choose(name)

    def chosen(self, context: Context) -> str | None:
        return self._forms(context).chosen()

    @property
    def _exported(self) -> bool:
        return self.weights.suffix.lower() in (".engine", ".onnx")

    @property
    def _source(self) -> Path:
        """Ultralytics leaves an export beside its source, and any compiled form of the same weights fits a policy."""
        source = self.weights.with_suffix(".pt")
        return source if self._exported and source.is_file() else self.weights

    def _forms(self, context: Context) -> Forms:
        # The accuracy gate is passed for one class at one threshold.
        shelf = Shelf(context.cache_dir, [self.weights], f"{self.target} {self.confidence}")
        source = Source(
            "sevod_models.yolo.export:stages",
            (self.weights,),
            {"scoring": "", "shaping": ""},
            roving=("boxing", "shaping"),
        )
        return Forms(shelf, source, context.threads)

    def _stock(self, name: str, context: Context, calibration: Sequence[Image]) -> Detector:
        from sevod_models.yolo.stock import StockDetector

        weights, device = self.weights, "cuda:0" if name == _STOCK_GPU else "cpu"
        if name == _STOCK_INT8:
            export = partial(apart, "sevod_models.yolo.stock:export_int8", weights, calibration)
            shelf = Shelf(context.cache_dir, [weights], repr(calibration[0].shape))
            weights = shelf.form("stock_openvino_model", export)  # Ultralytics knows the format by this ending
        return StockDetector(weights, self.target, self.confidence, context.threads, device, people=name == _REFERENCE)


def _uncompiled() -> str:
    from sevod_models.runtimes.openvino import halves

    return "openvino cpu bf16" if "bf16" in halves() else FLOAT


@hookimpl
def sevod_drivers() -> list[type[DetectorDriver]]:
    return [Yolo]
