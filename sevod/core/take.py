"""One demonstration: ease to the leader, hold until the overlay has shown, follow, and end back at rest."""

import math
from enum import StrEnum

import numpy as np

from sevod.api import Joints, Robot
from sevod.core.gate import Gate, Look
from sevod.core.messages import ArmMode, Report
from sevod.core.settings import Settings

_NULL_LENGTH = 3.0
_HOME = 0.5  # seconds back at rest that end it
_PATIENCE = 30.0  # for the leader, and for the overlay
_LONGEST = 180.0
_MOVED = 5.0  # degrees


class Phase(StrEnum):
    EASING = "easing"
    WAITING = "waiting"
    MOVING = "moving"
    OVER = "over"


class Take:
    def __init__(self, robot: Robot, settings: Settings, target: str, null: bool, now: float) -> None:
        self._robot, self._confirm, self._target, self.null = robot, settings.timing.confirm, target, null
        self.phase, self.why = Phase.EASING, "easing to the leader's pose"
        self.began = self.ended = math.inf
        """What lies between is the episode."""
        self.spoiled = False
        self._entered, self._away = now, math.inf
        self._start: Joints | None = None
        self._moved = False
        self._gate = self._new_gate(now)

    @property
    def arm(self) -> ArmMode:
        held = self.null or self.phase in (Phase.WAITING, Phase.OVER)
        return ArmMode.HOLD if held else ArmMode.LEADER

    @property
    def instruction(self) -> str:
        if self.phase is Phase.MOVING:
            return f"Go. {self._robot.task.capitalize()} Then bring the arm back to rest."
        return f"Hold the leader still: {self.why}." if self.phase is not Phase.OVER else "Wait."

    def see(self, look: Look) -> None:
        self._gate.add(look)

    def advance(self, report: Report, now: float, patience: float) -> None:
        """`patience` is how old a look may be."""
        spent = now - self._entered
        if self.phase is Phase.EASING and (self.null or report.with_leader):
            self.began, self._gate = now, self._new_gate(now)
            self._enter(Phase.WAITING, "staying still" if self.null else "waiting for the overlay", now)
        elif self.phase is Phase.WAITING and self.null:
            if self._gate.open:
                self.spoil(f"a {self._target} is in reach, and a null episode must have none", now)
            elif spent >= max(_NULL_LENGTH, patience):  # a slow detector must have had its say
                self.end(now)
        elif self.phase is Phase.WAITING and self._gate.open and self._gate.age(now) <= patience:
            self._enter(Phase.MOVING, "following the leader", now)
        elif self.phase is Phase.MOVING:
            self._start = report.goal if self._start is None else self._start
            self._moved |= bool(np.abs(report.goal - self._start).max() > _MOVED)
            self._away = self._away if report.at_rest else now
            if now - self._away >= _HOME:
                self.end(now)
            elif spent > _LONGEST:
                self.spoil(f"it went on for more than {_LONGEST:.0f} s", now)
        elif self.phase is Phase.WAITING and spent > _PATIENCE:
            self.spoil(f"the overlay did not show ({self._gate.objection})", now)
        elif self.phase is Phase.EASING and spent > _PATIENCE:
            self.spoil("the arm cannot reach the leader's pose; put the leader at rest", now)

    def end(self, now: float) -> None:
        # It would teach a policy to stay still in front of its target.
        if not self.null and (self._away == math.inf or not self._moved):
            return self.spoil("the arm never moved", now)
        self.ended = now
        self._enter(Phase.OVER, "the episode is over", now)

    def spoil(self, why: str, now: float) -> None:
        if self.phase is not Phase.OVER:
            self.ended, self.spoiled = now, True
            self._enter(Phase.OVER, why, now)

    def _enter(self, phase: Phase, why: str, now: float) -> None:
        self.phase, self.why, self._entered = phase, why, now

    def _new_gate(self, now: float) -> Gate:
        """Two looks at a target, however it stands, are enough to spoil a null episode."""
        duration = 0 if self.null else self._confirm
        return Gate(self._robot.reach_zones, self._target, duration, now, steady=not self.null)
