"""The data that crosses the plugin boundary."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BaseModel, ConfigDict, Strict, ValidationInfo

type Image = NDArray[np.uint8]
"""Height x width x 3, RGB. Shared between readers, so never drawn on."""
type Mask = NDArray[np.bool_]
type Joints = NDArray[np.float64]
"""One value per joint, in degrees from mid-range. The gripper comes last, from 0 (shut) to 100 (open)."""
type Point = tuple[float, float, float]


class Model(BaseModel):
    """Base of every config table and stored record. Read from JSON, so that a list can fill a tuple."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / os.path.expanduser(path)).absolute()  # noqa: PTH111 (pathlib's raises on `~typo`)


ConfigPath = Annotated[Path, Strict(False), AfterValidator(_beside_config)]
"""A path in a config file. A relative one starts at that file's folder."""


@dataclass(frozen=True)
class Frame:
    image: Image
    taken: float
    """`time.monotonic()` at capture."""
    jpeg: bytes | None = None
    """What `image` was decoded from, if the camera sent a JPEG of this size."""


@dataclass(frozen=True)
class Detection:
    label: str
    score: float
    box: tuple[int, int, int, int]
    """Left, top, right, bottom in the frame's pixels; right and bottom are exclusive."""
    mask: Mask
    """Covers the box alone."""


@dataclass(frozen=True)
class ArmReading:
    position: Joints
    temperature: Joints | None = None
    """Degrees Celsius. This and the rest are None where the servos do not report them."""
    voltage: float | None = None
    torque: Mask | None = None
    """Whether each servo's torque is on."""
    alarm: str | None = None
    """A servo's own complaint. It freezes the robot until `reset`."""


@dataclass(frozen=True)
class Observation:
    images: Mapping[str, Image]
    """By camera name, already overlaid and at the contract's input size."""
    joints: Joints
    seed: int | None = None
    """For a policy that starts from noise, so that its answer can be had again."""


@dataclass(frozen=True)
class Finding:
    """One line of `sevoctl doctor`."""

    check: str
    ok: bool | None
    """None if it could not be checked."""
    detail: str
    fix: str = ""
