"""Follows one grasp and judges it from the gripper and the cameras. A policy never says that it is done."""

import math
from collections.abc import Mapping
from enum import StrEnum

from sevod.api import Kinematics, Robot
from sevod.core.gate import Look, Spot, near
from sevod.core.messages import Report

_LIFT = 0.02  # metres that the tool must rise with its jaws closed on something
_HOME = 0.3  # seconds back at rest


class Verdict(StrEnum):
    PLACED = "placed"
    MISSED = "missed"
    DROPPED = "dropped"
    TIMEOUT = "timeout"
    ABORTED = "aborted"


class Judge:
    def __init__(self, robot: Robot, label: str, spots: Mapping[str, Spot]) -> None:
        """`spots` is where each camera saw the target before the arm moved."""
        self._robot, self._kinematics, self._label, self._spots = robot, Kinematics(robot), label, spots
        self.left_rest = self.returned = False
        self.returned_at = -math.inf
        self._lowest: float | None = None
        self._carrying = False
        self._gripper = Verdict.MISSED, "the jaws never lifted anything"
        self._still_there: dict[str, bool] = {}

    def follow(self, report: Report) -> None:
        if not report.at_rest and not self.returned:
            self.left_rest, self.returned_at = True, report.time
        self.returned |= self.left_rest and report.time - self.returned_at >= _HOME
        tool = self._kinematics.tool(report.joints)[:3]
        if report.holding:
            self._lowest = min(tool[2], math.inf if self._lowest is None else self._lowest)
            self._carrying |= tool[2] - self._lowest > _LIFT
            return
        if self._carrying and report.slipped:
            self._gripper = Verdict.DROPPED, f"the {self._label} slipped out of the jaws"
        elif self._carrying and self._robot.place.depth(tool) < 0:
            self._gripper = Verdict.DROPPED, "the jaws opened away from the place"
        elif self._carrying:
            self._gripper = Verdict.PLACED, f"the {self._label} was let go at the place"
        self._lowest, self._carrying = None, False

    def add(self, look: Look) -> None:
        if look.camera in self._spots and self.returned and look.taken > self.returned_at:
            feet = look.targets_in(self._robot.reach_zones[look.camera], self._label)
            self._still_there[look.camera] = near(self._spots[look.camera], feet)

    def dropped(self) -> str | None:
        """How the target was dropped, as soon as it has been."""
        verdict, why = self._gripper
        return why if verdict is Verdict.DROPPED else None

    def verdict(self) -> tuple[Verdict, str] | None:
        """None until the arm is back and each camera has had a clear view."""
        if not self.returned or self._still_there.keys() != self._spots.keys():
            return None
        if self._gripper[0] is Verdict.PLACED and all(self._still_there.values()):
            return Verdict.MISSED, f"the {self._label} still stands where it was"
        return self._gripper
