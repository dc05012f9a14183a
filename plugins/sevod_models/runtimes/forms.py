"""Makes, keeps and loads a model's variants. A variant's name is its runtime, device and precision."""

import ctypes.util
import importlib
import json
import shutil
import warnings
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sevod.api import SevodError, Variant
from sevod_models.apart import apart
from sevod_models.cache import Shelf
from sevod_models.runtimes import ABOUT, Array, Session, Sessions, Source

FLOAT = "openvino cpu f32"
_MODULES = {"openvino": "sevod_models.runtimes.openvino", "onnxruntime": "sevod_models.runtimes.onnx"}
_CHOICE, _CANDIDATE = "choice", "-candidate"
_SAMPLES = 48  # of each stage's inputs

type Exercise = Callable[[Sessions, dict[str, Any]], None]


def has_gpu() -> bool:
    """By NVIDIA's driver, since asking torch would mean importing it."""
    return ctypes.util.find_library("cuda") is not None


def our_variants(runtimes: Collection[str], partly: bool = False) -> list[Variant]:
    """`partly` adds one in which only the layers that look at pictures have 8 bits."""
    from sevod_models.runtimes.openvino import halves

    lossy = [*halves(), *["int8 vision"] * partly, "int8"]
    found = [Variant(FLOAT), *(Variant(f"openvino cpu {each}", needs_frames=True) for each in lossy)]
    found += [Variant("onnxruntime cpu f32"), Variant("onnxruntime cpu int8", needs_frames=True)]
    found += [Variant("cuda graph f32", gpu=True), Variant("cuda graph fp16", needs_frames=True, gpu=True)] * has_gpu()
    return [variant for variant in found if variant.name.split()[0] in runtimes]


class Forms:
    def __init__(self, shelf: Shelf, source: Source, threads: int) -> None:
        self._shelf, self._source, self._threads = shelf, source, threads

    def chosen(self) -> str | None:
        """None also if what passed the accuracy gate is no longer there."""
        if not self._shelf.seal(_CHOICE):
            return None
        variant, stamp = json.loads((self._shelf.path(_CHOICE) / ABOUT).read_bytes())
        return str(variant) if self._stamp(variant) == stamp else None

    def choose(self, variant: str) -> None:
        def write(folder: Path) -> None:
            (folder / ABOUT).write_text(json.dumps([variant, self._stamp(variant)]))

        self._shelf.rename(_form(variant) + _CANDIDATE, _form(variant))
        self._shelf.form(_CHOICE, write, anew=True)
        self._shelf.keep_only(_CHOICE, _form(variant))

    def load(self, variant: str, exercise: Exercise | None = None) -> tuple[Sessions, dict[str, Any]]:
        """`exercise` runs the model on real inputs, to calibrate it."""
        runtime, _, precision, *partly = variant.split()
        if runtime == "cuda":
            return self._on_the_gpu(precision)
        module = importlib.import_module(_MODULES[runtime])
        if precision != "int8":
            folder = self._floats(runtime)
        elif exercise:
            # Beside the one in use, which stays until this has passed the gate and been chosen.
            make = partial(self._quantize, runtime, exercise, bool(partly))
            folder = self._shelf.form(_form(variant) + _CANDIDATE, make, anew=True)
        else:
            folder = self._shelf.form(_form(variant), _refuse)
        sessions = {}
        for path in folder.glob(f"*{module.SUFFIX}"):
            steady = not path.stem.startswith(self._source.roving)
            sessions[path.stem] = module.load(path, self._precision(path.stem, precision), self._threads, steady)
        return sessions, json.loads((folder / ABOUT).read_bytes()) if (folder / ABOUT).exists() else {}

    def _stamp(self, variant: str) -> str | None:
        """What it depends on, beyond the shelf's key. A float form can always be made again."""
        if variant.startswith("cuda"):
            return f"torch {version('torch')}, {'a' if has_gpu() else 'no'} GPU"
        return self._shelf.seal(_form(variant)) if "int8" in variant else None

    def _precision(self, stage: str, wanted: str) -> str:
        return "f32" if stage in self._source.exact else wanted

    def _floats(self, runtime: str) -> Path:
        return self._source.ready or self._shelf.form(
            runtime, partial(apart, f"{__name__}:export", runtime, self._source)
        )

    def _quantize(self, runtime: str, exercise: Exercise, partly: bool, folder: Path) -> None:
        samples: dict[str, list[list[Array]]] = defaultdict(list)

        def sampled(name: str, session: Session, *inputs: Array) -> Any:
            if name in self._source.quantized and len(samples[name]) < _SAMPLES:
                samples[name].append([each.copy() for each in inputs])
            return session(*inputs)

        sessions, about = self.load(f"{runtime} cpu f32")
        exercise({name: partial(sampled, name, session) for name, session in sessions.items()}, about)
        del sessions
        layers = {name: word if partly else "" for name, word in self._source.quantized.items()}
        apart(f"{__name__}:quantize", runtime, self._floats(runtime), samples, layers, folder)

    def _on_the_gpu(self, precision: str) -> tuple[Sessions, dict[str, Any]]:
        import torch

        from sevod_models.runtimes import cuda

        if not torch.cuda.is_available():
            raise SevodError("torch finds no CUDA device. Mend that, or run `sevoctl compile --only cpu`.")
        staged = self._source.load("cuda")
        return {
            name: cuda.load(stage, self._precision(name, precision)) for name, stage in staged.stages.items()
        }, staged.about


def export(runtime: str, source: Source, folder: Path) -> None:
    import torch

    module, staged = importlib.import_module(_MODULES[runtime]), source.load()
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        for name, stage in staged.stages.items():
            module.export(stage, folder / f"{name}{module.SUFFIX}")
    (folder / ABOUT).write_text(json.dumps(staged.about))


def quantize(runtime: str, floats: Path, samples: dict[str, Any], layers: dict[str, str], folder: Path) -> None:
    module = importlib.import_module(_MODULES[runtime])
    for path in floats.iterdir():
        if path.stem not in samples and path.suffix:
            shutil.copyfile(path, folder / path.name)
        elif path.suffix == module.SUFFIX:
            module.quantize(path, folder / path.name, samples[path.stem], layers[path.stem])


def _form(variant: str) -> str:
    """Every float precision is loaded from the same files."""
    return variant.replace(" ", "-") if "int8" in variant else variant.split()[0]


def _refuse(_: Path) -> None:
    raise SevodError("An 8-bit model needs frames to be calibrated on. Run `sevoctl compile --frames`.")
