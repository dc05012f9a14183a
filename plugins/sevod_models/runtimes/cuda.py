"""CUDA graphs: a stage's hundreds of small kernels are launched as one."""

import warnings
from functools import lru_cache
from typing import Any

import torch

from sevod_models.runtimes import Array, Session, Stage

_WARM_UPS = 3
_SHAPES = 64


def frozen(stage: Stage, device: str, half: torch.dtype | None) -> Any:
    """With every constant made and cast beforehand: a graph cannot record a copy from the host."""
    # Tracing records autocast's casts; the JIT must not add them again.
    torch._C._jit_set_autocast_mode(False)
    casting = torch.autocast(device, half, enabled=half is not None, cache_enabled=False)
    with torch.no_grad(), casting, warnings.catch_warnings(action="ignore"):
        traced = torch.jit.trace(stage.module, tuple(stage.example), check_trace=False)  # type: ignore[no-untyped-call]
        return torch.jit.freeze(traced.eval())


def load(stage: Stage, precision: str) -> Session:
    module = frozen(stage, "cuda", torch.float16 if precision == "fp16" else None)

    @lru_cache(_SHAPES)
    def captured(shapes: tuple[tuple[int, ...], ...]) -> tuple[Any, Any, Any]:
        ports = [like.new_zeros(shape) for like, shape in zip(stage.example, shapes, strict=True)]
        graph, aside = torch.cuda.CUDAGraph(), torch.cuda.Stream()  # type: ignore[no-untyped-call]
        aside.wait_stream(torch.cuda.current_stream())
        with torch.no_grad(), torch.jit.optimized_execution(False):  # type: ignore[attr-defined]
            with torch.cuda.stream(aside):
                for _ in range(_WARM_UPS):
                    module(*ports)
            torch.cuda.current_stream().wait_stream(aside)
            with torch.cuda.graph(graph):
                results = [each.float() for each in module(*ports)]
        return graph, ports, results

    def run(*inputs: Array) -> list[Array]:
        graph, ports, results = captured(tuple(each.shape for each in inputs))
        for port, each in zip(ports, inputs, strict=True):
            port.copy_(torch.tensor(each))
        graph.replay()
        return [each.cpu().numpy() for each in results]

    return run
