"""The arm in the policy's hands, from a confirmed target to a verdict."""

from typing import NamedTuple

from sevod.api import Robot
from sevod.core.gate import Gate
from sevod.core.messages import ArmMode, Report
from sevod.core.settings import Settings
from sevod.core.start import Start
from sevod.core.verdict import Judge, Verdict

_FROZEN_POLICY = 6.0  # seconds of goals after which a policy that has not left rest never will


class Ending(NamedTuple):
    verdict: Verdict
    why: str
    parked: bool = False


class Grasp:
    def __init__(self, robot: Robot, settings: Settings, target: str, confirmed: Gate) -> None:
        self._fps, self._timing, self._target = settings.fps, settings.timing, target
        self.start, self.judge, self._asked = Start(confirmed), Judge(robot, target, confirmed.spots), 0

    @property
    def arm(self) -> ArmMode:
        # The policy ends near rest; parking folds the last few degrees.
        return ArmMode.PARK if self.judge.returned else ArmMode.WAIT if self.start.held else ArmMode.POLICY

    def asks(self, report: Report, lead: int, now: float) -> bool:
        """True once for each chunk that it needs, `lead` goals before the last one runs out."""
        if self.judge.returned or self._asked > report.chunks or report.goals_left > lead:
            return False
        self._asked += 1
        if not (self.judge.left_rest or report.goals_left):
            self.start.ask(now)
        return True

    def advance(self, report: Report, now: float, patience: float) -> Ending | None:
        judge, spent = self.judge, report.step / self._fps
        self.start.advance(now, patience)
        if (gate := self.start.gate) and gate.overdue(now, self._timing.detect_timeout, patience):
            return Ending(Verdict.ABORTED, f"while the policy thought: {gate.objection or 'the pictures are too old'}")
        if judge.returned and report.holding:
            return Ending(Verdict.MISSED, f"the arm came back still holding the {self._target}")
        if dropped := judge.dropped():
            # The target is no longer where the gate confirmed it, so the policy may not go after it.
            return Ending(Verdict.DROPPED, dropped)
        if report.parked and (judged := judge.verdict()):
            return Ending(*judged, parked=True)
        if judge.returned and now - judge.returned_at > self._timing.park_timeout:
            return Ending(Verdict.TIMEOUT, "the arm did not settle at rest")
        if not judge.left_rest and spent > _FROZEN_POLICY:
            return Ending(Verdict.TIMEOUT, "the policy never moved the arm from rest")
        if spent > self._timing.grasp_timeout:
            return Ending(Verdict.TIMEOUT, "the policy did not bring the arm back in time")
        return None
