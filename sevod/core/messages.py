"""What the cycle and the motion loop say to each other."""

from dataclasses import dataclass
from enum import Enum, auto

from sevod.api import Joints


class ArmMode(Enum):
    FREEZE = auto()
    """Keep the last goal, and the torque as it is."""
    REST = auto()
    """Keep still with the torque on."""
    POLICY = auto()
    LEADER = auto()
    PARK = auto()
    SLEEP = auto()
    """Torque off, if the arm is at rest."""
    RELEASE = auto()
    """Torque off wherever the arm is: someone is supporting it."""


@dataclass(frozen=True)
class Order:
    """A lease. Once it expires, the base stops and the arm holds."""

    expires: float
    epoch: int = 0
    """Changes with every change of state, so that nothing from an earlier one is acted on."""
    drive: bool = False
    arm: ArmMode = ArmMode.FREEZE
    problems_seen: int = 0
    seen_moving: bool = False
    """What the cameras say of the base, for one that has no odometry."""


@dataclass(frozen=True)
class Chunk:
    epoch: int
    start: int
    """The step at which the policy observed."""
    goals: Joints


@dataclass(frozen=True)
class Report:
    time: float
    epoch: int
    joints: Joints
    goal: Joints
    at_rest: bool
    parked: bool
    base_moving: bool
    odometry: bool
    voltage: float | None
    holding: bool
    slipped: bool
    """The last hold ended with the jaws falling shut, not with their being opened."""
    step: int
    """Policy goals executed in this epoch."""
    goals_left: int
    chunks: int
    """Received in this epoch."""
    problems: int
    """Counts up. Nothing moves until an order has seen them all."""
    problem: str
