"""OpenVINO on the CPU. `half` allows bfloat16 where the CPU has it."""

from typing import Any

import openvino as ov

_CORE = ov.Core()


def compile_model(model: Any, threads: int, half: bool) -> Any:
    """Gives an inference request."""
    options = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": _precision(half),
        "INFERENCE_NUM_THREADS": threads,
        # Pinned, both models would sit on the first core.
        "ENABLE_CPU_PINNING": False,
    }
    return _CORE.compile_model(model, "CPU", options).create_infer_request()


def runtime_name(half: bool) -> str:
    return f"openvino cpu {_precision(half)}"


def _precision(half: bool) -> str:
    return "bf16" if half and "BF16" in _CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"
