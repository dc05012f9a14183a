"""The doctor's checks that move something. They go through the daemon's own motion loops and limits."""

import time
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from sevod.api import Context, Finding, Image, SevodError
from sevod.commission.operator import Stops
from sevod.config.setup import Setup
from sevod.core.cycle import LEASE
from sevod.core.messages import ArmMode, Chunk, Order, Report
from sevod.core.stillness import MOST, SOME, changed_share
from sevod.daemon.motion_process import Loops

_SWING = 7.0  # degrees of pan: within the tolerance of rest
_DRIVE, _BRAKE = 1.0, 2.0  # seconds

type Pictures = Callable[[], Mapping[str, Image]]


class _Mover:
    def __init__(self, loops: Loops, stops: Stops) -> None:
        self.loops, self._stops, self.epoch = loops, stops, 0

    def hold(self, seconds: float, arm: ArmMode, drive: bool = False) -> Report:
        deadline, report = time.monotonic() + seconds, None
        while (now := time.monotonic()) < deadline or not report:
            if cause := self._stops.cause():
                self.loops.answer(Order(expires=0))
                raise SevodError(f"{cause}; run `sevoctl reset` when it is safe")
            vitals = self.loops.answer(Order(now + LEASE, self.epoch, drive, arm))
            if vitals.button:
                self._stops.press()
            report = vitals.report if vitals.opened else None
            if problem := next(filter(None, [*vitals.problems.values(), report and report.problem]), None):
                raise SevodError(str(problem))
            time.sleep(0.01)
        return report


def check_motion(setup: Setup, context: Context, pictures: Pictures, stops: Stops) -> Iterator[Finding]:
    loops = Loops(setup, context)
    with loops.running():
        mover = _Mover(loops, stops)
        report = mover.hold(0, ArmMode.FREEZE)
        if not report.at_rest or report.base_moving:
            raise SevodError("the arm is away from rest, or the base is moving. Park the robot first.")
        try:
            yield from _check_mounts(setup, mover, pictures)
            if setup.chassis.obeys:
                yield _check_stop_line(mover, pictures)
        finally:
            mover.hold(0.3, ArmMode.SLEEP)


def _check_mounts(setup: Setup, mover: _Mover, pictures: Pictures) -> Iterator[Finding]:
    start, before = mover.hold(0.3, ArmMode.REST).goal, pictures()
    swung = start + np.eye(len(start))[0] * _SWING * (-1 if start[0] > setup.robot.arm.rest[0] else 1)
    mover.epoch += 1
    mover.hold(0, ArmMode.POLICY)
    mover.loops.answer(Chunk(mover.epoch, 0, np.linspace(start, swung, setup.settings.fps // 2)))
    mover.hold(1, ArmMode.POLICY)
    after = pictures()
    mover.epoch += 1
    mover.hold(1, ArmMode.PARK)
    for name in setup.robot.policy_cameras:
        share = changed_share(before[name], after[name])
        fixed = share <= MOST or setup.cameras[name].mount == "wrist"
        yield Finding(f"{name} mount", fixed, f"{share:.0%} of it moved with the arm", "Fix it to the cart.")


def _check_stop_line(mover: _Mover, pictures: Pictures) -> Finding:
    """A write to a pin can succeed and do nothing, so only motion that is seen counts."""

    def moves(drive: bool) -> bool:
        before, report, after = pictures(), mover.hold(0.3, ArmMode.REST, drive), pictures()
        seen = max(changed_share(before[name], after[name]) for name in before) > SOME
        return report.base_moving if report.odometry else seen

    mover.epoch += 1
    mover.hold(_DRIVE, ArmMode.REST, drive=True)
    drove = moves(drive=True)
    mover.hold(_BRAKE, ArmMode.REST)
    if moves(drive=False):
        return Finding("stop line", False, "the base drove on without permission", "Check the wiring and polarity.")
    fix = "Give its planner somewhere to go; check the wiring and, on a Jetson, the pinmux."
    return Finding("stop line", drove, "the base drove and stopped" if drove else "the base never moved", fix)
