"""What the cycle, the motion loop and the senses say to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from sevod.api import Frame, Joints


class ArmMode(Enum):
    FREEZE = auto()
    """Keep the last goal, and the torque as it is."""
    REST = auto()
    """Keep still with the torque on."""
    POLICY = auto()
    WAIT = auto()
    """Stay still, and keep the policy's goals for later."""
    LEADER = auto()
    HOLD = auto()
    """Keep still, with the leader at hand."""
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
    with_leader: bool
    """The arm has eased all the way to the leader's pose."""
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


@dataclass(frozen=True)
class Tick:
    """One turn of the motion loop: what it read, and the goal that the servos had afterwards."""

    time: float
    joints: Joints
    goal: Joints


@dataclass(frozen=True)
class Sighting:
    camera: str
    frame: Frame


@dataclass(frozen=True)
class Thought:
    """What a policy was given, before the overlay, and what it answered."""

    time: float
    frames: Mapping[str, Frame]
    joints: Joints
    seed: int
    goals: Joints
