"""A robot as data. Lengths are metres in the body frame: x forward, y left, z up from the floor under the arm."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import model_validator

from sevod.api.values import Model, Point

type Zone = tuple[tuple[float, float], ...]
"""A polygon in a picture, in fractions of its width and height. A target is in it when its foot is."""


class Box(Model):
    low: Point
    high: Point

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if any(low >= high for low, high in zip(self.low, self.high, strict=True)):
            raise ValueError("each value of `low` must be below the same value of `high`")
        return self

    @property
    def center(self) -> NDArray[np.float64]:
        return np.array([self.low, self.high]).mean(axis=0)  # type: ignore[no-any-return]

    def depth(self, points: ArrayLike) -> float:
        """How far inside the deepest of the points is; negative when all are outside."""
        return float(np.minimum(np.subtract(points, self.low), np.subtract(self.high, points)).min(axis=-1).max())


@dataclass(frozen=True)
class Joint:
    """A hinge about the z axis of its own frame, which is given in the frame of the joint before it."""

    name: str
    origin: Point
    rotation: tuple[float, float, float, float]
    """A quaternion: w, x, y, z."""
    range: tuple[float, float]
    hull: tuple[Point, ...] = ()
    """Points on the link that must stay above the floor and out of the keep-out boxes."""


@dataclass(frozen=True)
class ArmModel:
    joints: tuple[Joint, ...]
    """From the pan joint to the wrist roll, then the gripper."""
    tool: Point
    """The middle of a held target, in the wrist roll's frame, whose -z axis points along the jaws."""
    rest: tuple[float, ...]


@dataclass(frozen=True)
class Mount:
    """Where a camera or the LED is fixed to the body."""

    position: Point
    looks_at: Point
    fov: float = 60.0
    """Vertical field of view in degrees."""
    on_wrist: bool = False
    """For the paper's ablation. The two points are then in the wrist roll's frame."""

    def axes(self) -> NDArray[np.float64]:
        """Rows: right, up, forward."""
        forward = np.subtract(self.looks_at, self.position)
        right = np.cross(forward, (0, 0, 1))
        axes = np.array([right, np.cross(right, forward), forward])
        return axes / np.linalg.norm(axes, axis=1, keepdims=True)  # type: ignore[no-any-return]

    def floor_zone(self, area: Box, foot: float = 0.02) -> Zone:
        """The zone, in a 4:3 picture, of targets that stand in `area` and whose base has the radius `foot`."""
        (x0, y0, _), (x1, y1, _) = area.low, area.high
        corners = np.array([(x0, y0, 0), (x1, y0, 0), (x1, y1, 0), (x0, y1, 0)])
        # A picture shows the near edge of the base, not its middle.
        towards = (np.array(self.position) - corners) * (1, 1, 0)
        corners = corners + foot * towards / np.linalg.norm(towards, axis=1, keepdims=True)
        right, up, forward = self.axes() @ (corners - self.position).T
        scale = 0.5 / math.tan(math.radians(self.fov / 2)) / forward
        points = np.clip([0.5 + right * scale * 3 / 4, 0.5 - up * scale], 0, 1).T.round(3)
        return tuple((float(x), float(y)) for x, y in points)


@dataclass(frozen=True)
class Robot:
    name: str
    summary: str
    arm: ArmModel
    arm_height: float
    cameras: Mapping[str, Mount]
    policy_cameras: tuple[str, ...]
    trigger_camera: str
    trigger_zone: Zone
    reach_zones: Mapping[str, Zone]
    """By policy camera. Each must show the target before a grasp starts."""
    led: Mount
    reach: Box
    """Where a target can be grasped. Its middle height is the height of the grasp."""
    place: Box
    """Letting go with the tool in here counts as placing. Its bottom is the surface that takes the target."""
    keep_out: tuple[Box, ...]
    task: str
    trigger_range: float
    """How far ahead the trigger zone begins."""
    hardware: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The config tables that `sevoctl setup` starts from. `camera` serves every camera."""
