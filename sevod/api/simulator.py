"""What sevod asks of a simulator. Only the scripted teacher, labels and scoring may read its truth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from sevod.api.devices import Arm, Chassis, Device, Light
from sevod.api.robot import Robot
from sevod.api.values import Image, Joints

SIMULATED = "sim"
"""The driver type of every simulated twin."""
SPECTATOR = "spectator"
"""A view of the robot from outside, which no real robot has."""

type Setting = Literal["varied", "train", "similar", "extreme"]
type Mishap = Literal["miss", "drop"]


@dataclass(frozen=True)
class Scene:
    setting: Setting
    seed: int
    start_in_reach: bool = False
    """Otherwise the first object stands a short drive ahead."""
    target: bool = True
    """Otherwise decoys stand where the target would."""
    endless: bool = False
    """Keep the route stocked with targets."""
    mishap: Mishap | None = None
    staging: Mapping[str, str] = field(default_factory=dict)
    """Conditions from a recording's plan, in place of the room's own."""
    new_shapes: bool = False
    """Targets of shapes that no demonstration has."""
    hands: bool = False
    """A hand or a yellow object may be where the target would."""


@dataclass(frozen=True)
class Truth:
    target_in_reach: bool
    arrived: bool
    """The base has driven far enough to have the scene's first object in reach."""
    outcome: Literal["placed", "missed", "dropped"]
    """What has become of the first target so far."""
    placed: int


class World(Device, Protocol):
    """One scene, stepped by its caller."""

    @property
    def arm(self) -> Arm: ...

    @property
    def chassis(self) -> Chassis: ...

    @property
    def light(self) -> Light: ...

    def advance(self, seconds: float) -> None: ...

    def render(self, camera: str, size: tuple[int, int]) -> Image: ...

    def truth(self) -> Truth: ...

    def demonstration(self, fps: int) -> Joints:
        """The scripted teacher's goals, one row per tick, from rest back to rest."""

    def conditions(self) -> dict[str, str]:
        """The scene in words, for a recording."""


class Stage(Device, Protocol):
    def restage(self, scene: Scene) -> None:
        """Put the robot, at rest, into another scene."""

    def truth(self) -> Truth: ...


class Simulator(Protocol):
    """Pickled into the simulator's process."""

    def models(self, robot: Robot) -> Mapping[str, Mapping[str, Any]]:
        """The `detector` and `policy` config tables to use where the config has none."""

    def world(self, robot: Robot, scene: Scene) -> World: ...

    def serve(self, robot: Robot, scene: Scene, address: Path) -> Stage:
        """Run a world in real time on background threads, for the twins that connect to `address`."""
