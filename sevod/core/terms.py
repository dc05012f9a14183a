"""The words in which the cycle is spoken to, and speaks."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sevod.api import Joints, SevodError

ESTOP = "emergency stop"


class State(StrEnum):
    STARTING = "starting"
    IDLE = "idle"
    NAVIGATE = "navigate"
    STOP = "stop"
    DETECT = "detect"
    GRASP = "grasp"
    TELEOP = "teleop"
    PARK = "park"
    FAULT = "fault"


class Refused(SevodError):
    """A command that makes no sense in the present state."""


@dataclass(frozen=True)
class Event:
    name: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class Request:
    """For the next chunk: observe now, with these joints."""

    epoch: int
    step: int
    joints: Joints
    time: float


@dataclass(frozen=True)
class Kit:
    """What the cycle needs to know about the devices."""

    target: str
    grasp_confidence: float = 0
    has_policy: bool = True
    base_obeys: bool = True
