"""OpenVINO on the CPU."""

from pathlib import Path
from typing import Any

import openvino as ov

from sevod_models.runtimes import Array, Session, Stage

SUFFIX = ".xml"
_CORE = ov.Core()
_FIXED_SHAPES = 3  # enough for a robot's cameras; a folder of photos has too many shapes to compile each


def halves() -> list[str]:
    """The 16-bit types in which this CPU can compute."""
    able = _CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return [name for name, flag in (("bf16", "BF16"), ("f16", "FP16")) if flag in able]


def convert(stage: Stage) -> Any:
    import torch

    shapes = [[-1 if axis in stage.free else size for axis, size in enumerate(each.shape)] for each in stage.example]
    traced = torch.jit.trace(stage.module, tuple(stage.example), check_trace=False)  # type: ignore[no-untyped-call]
    return ov.convert_model(traced, example_input=tuple(stage.example), input=shapes)


def export(stage: Stage, path: Path) -> None:
    ov.save_model(convert(stage), path, compress_to_fp16=False)


def quantize(source: Path, path: Path, samples: list[list[Array]], only: str) -> None:
    import nncf

    model = _CORE.read_model(source)
    weighty = [op.get_friendly_name() for op in model.get_ops() if op.get_type_name() in ("Convolution", "MatMul")]
    left = [name for name in weighty if only not in name]
    attends = any(op.get_type_name() == "MatMul" and only in op.get_friendly_name() for op in model.get_ops())
    if len(left) < len(weighty):
        others = [op.get_friendly_name() for op in model.get_ops() if only not in op.get_friendly_name()]
        model = nncf.quantize(
            model,
            nncf.Dataset(samples),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            model_type=nncf.ModelType.TRANSFORMER if attends else None,
            # Attention itself is faster and truer in OpenVINO's fused kernel.
            ignored_scope=nncf.IgnoredScope(names=others, types=["ScaledDotProductAttention"], validate=False),
        )
    ov.save_model(model, path, compress_to_fp16=False)


def load(path: Path, precision: str, threads: int, steady: bool) -> Session:
    """A `steady` stage sees few shapes, and is compiled for each: that is a third faster."""
    options = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": precision if precision != "int8" else next(iter(halves()), "f32"),
        "INFERENCE_NUM_THREADS": threads,
        # Pinned, both models would sit on the first core.
        "ENABLE_CPU_PINNING": False,
    }
    # Read now: `sevoctl compile` may clear the files away before some stage is first needed.
    source = _CORE.read_model(path)
    requests: dict[tuple[Any, ...] | None, Any] = {}

    def run(*inputs: Array) -> tuple[Array, ...]:
        shapes = tuple(each.shape for each in inputs)
        key = shapes if steady and (shapes in requests or len(requests) < _FIXED_SHAPES) else None
        if key not in requests:
            model = source.clone()
            if key:
                model.reshape(dict(enumerate(map(list, key))))
            requests[key] = _CORE.compile_model(model, "CPU", options).create_infer_request()
        results: tuple[Array, ...] = requests[key].infer(inputs, share_inputs=True, share_outputs=True).to_tuple()
        return results

    return run
