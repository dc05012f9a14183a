"""What can be checked of a CUDA graph without a GPU."""

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from sevod_models.runtimes.cuda import recordable


class Watch(TorchDispatchMode):
    """Notes what a recording would refuse: data from the host, and waiting for a result."""

    def __init__(self):
        super().__init__()
        self.refused = set()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        name = func.__name__.partition(".")[0]
        by_mask = (
            name.startswith("index")
            and isinstance(args[1], list)
            and any(getattr(each, "dtype", None) == torch.bool for each in args[1])
        )
        if by_mask or name in ("lift_fresh", "_local_scalar_dense", "nonzero", "is_nonzero"):
            self.refused.add(name)
        return func(*args, **(kwargs or {}))


def assert_recordable(staged):
    for name, stage in staged.stages.items():
        work = recordable(stage, "cpu", torch.float16)
        work(*stage.example)
        with Watch() as watch:
            halves = work(*stage.example)
        assert watch.refused == set(), name
        for half, whole in zip(halves, stage.module(*stage.example), strict=True):
            assert (half - whole).norm() < 0.1 * whole.norm(), name
