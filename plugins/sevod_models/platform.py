"""What `sevoctl doctor` says about Python, torch and CUDA."""

import platform
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sevod.api import Check, Driver, Finding, hookimpl

_JETSON_RELEASE = Path("/etc/nv_tegra_release")


def check_platform(_: Mapping[str, Driver[Any]]) -> Iterator[Finding]:
    import torch

    jetson = _JETSON_RELEASE.read_text().splitlines()[0].strip("# ") if _JETSON_RELEASE.exists() else None
    versions = f"Python {platform.python_version()}, torch {torch.__version__}, {platform.machine()}"
    yield Finding("platform", True, versions + (f", Jetson Linux {jetson}" if jetson else ""))
    if not jetson and not torch.cuda.is_available():
        yield Finding("CUDA", None, "this computer has no NVIDIA GPU that torch can use")
        return
    try:
        # A torch built for another GPU imports and finds the device, and fails only when it computes.
        total = float((torch.ones(8, 8, device="cuda") @ torch.ones(8, 8, device="cuda")).sum())
        yield Finding("CUDA", total == 8**3, torch.cuda.get_device_name(), "Reinstall torch.")
    except (RuntimeError, AssertionError) as error:
        yield Finding("CUDA", False, str(error).splitlines()[0], "Install a CUDA torch as docs/jetson.md shows.")


@hookimpl
def sevod_checks() -> list[Check]:
    return [check_platform]
