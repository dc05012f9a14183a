"""CUDA graphs: a stage's hundreds of small kernels are launched as one."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from sevod_models.runtimes import Array, Session, Stage

_WARM_UPS = 3
_SHAPES = 64
_ONE_AT_A_TIME = threading.Lock()  # torch captures on one stream for all threads, and each LeRobot camera has a thread


class _Literals(TorchFunctionMode):
    """Makes each tensor of Python values once, and hands it out again: a graph cannot record a copy from the host."""

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[str, torch.Tensor] = {}

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func not in (torch.tensor, torch.as_tensor) or isinstance(args[0], torch.Tensor):
            return func(*args, **(kwargs or {}))
        if (key := repr((args, kwargs))) not in self._made:
            self._made[key] = func(*args, **(kwargs or {}))
        return self._made[key]


def recordable(stage: Stage, device: str, half: torch.dtype | None) -> Callable[..., list[torch.Tensor]]:
    """After its first call it does nothing but launch kernels."""
    literals = _Literals()

    def run(*inputs: torch.Tensor) -> list[torch.Tensor]:
        # Cached casts would be freed before a replay.
        casting = torch.autocast(device, half, enabled=half is not None, cache_enabled=False)
        with torch.no_grad(), torch.device(device), casting, literals:
            return [each.float() for each in stage.module(*inputs)]

    return run


def load(stage: Stage, precision: str) -> Session:
    work = recordable(stage, "cuda", torch.float16 if precision == "fp16" else None)

    @lru_cache(_SHAPES)
    def captured(shapes: Sequence[tuple[int, ...]]) -> tuple[Any, Any, Any]:
        ports = [like.new_zeros(shape) for like, shape in zip(stage.example, shapes, strict=True)]
        graph, aside = torch.cuda.CUDAGraph(), torch.cuda.Stream()  # type: ignore[no-untyped-call]
        aside.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(aside):
            for _ in range(_WARM_UPS):
                work(*ports)
        torch.cuda.current_stream().wait_stream(aside)
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            results = work(*ports)
        return graph, ports, results

    def run(*inputs: Array) -> list[Array]:
        with _ONE_AT_A_TIME:
            graph, ports, results = captured(tuple(each.shape for each in inputs))
            for port, each in zip(ports, inputs, strict=True):
                port.copy_(torch.tensor(each))
            graph.replay()
            return [each.cpu().numpy() for each in results]

    return run
