"""OpenVINO on the CPU."""

from typing import Any

import openvino as ov


def compile_model(model: Any, threads: int, half: bool) -> tuple[Any, str]:
    """An inference request and the runtime's name. `half` allows bfloat16 where the CPU has it."""
    core = ov.Core()
    precision = "bf16" if half and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"
    options = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": precision,
        "INFERENCE_NUM_THREADS": threads,
        # Pinned, both models would sit on the first core.
        "ENABLE_CPU_PINNING": False,
    }
    return core.compile_model(model, "CPU", options).create_infer_request(), f"openvino cpu {precision}"
