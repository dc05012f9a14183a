"""ONNX Runtime on the CPU. Its 8-bit kernels also cover ARM."""

from pathlib import Path
from types import SimpleNamespace

import onnxruntime as ort

from sevod_models.runtimes import Array, Session, Stage

SUFFIX = ".onnx"


def export(stage: Stage, path: Path) -> None:
    import torch

    names = [f"input{number}" for number in range(len(stage.example))]
    free = {name: list(stage.free) for name in names}
    torch.onnx.export(stage.module, tuple(stage.example), path, input_names=names, dynamic_axes=free, dynamo=False)


def quantize(source: Path, path: Path, samples: list[list[Array]], only: str) -> None:
    from onnxruntime import quantization

    feeds = ({f"input{number}": each for number, each in enumerate(sample)} for sample in samples)
    quantization.quantize_static(
        source,
        path,
        SimpleNamespace(get_next=lambda: next(feeds, None)),
        op_types_to_quantize=["Conv"],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    )


def load(path: Path, precision: str, threads: int, steady: bool) -> Session:
    options = ort.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 3
    # Spinning between calls would take the cores from the other model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = ort.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [port.name for port in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))
