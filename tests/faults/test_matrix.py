"""Every state against every fault, on a virtual clock.

The cycle, the motion loops, and the servo and chassis drivers are the real ones, on emulated wires. Cameras and models
are stood in for by what their links tell the cycle, and after how long; the test with real processes covers those.
"""

import errno
import math
import os
import time

import pytest

from sevod.core.terms import State
from tests.faults import real
from tests.support.bench import DEMONSTRATION
from tests.wire.servos import REST
from tests.wire.virtual import TICK, VirtualRobot

# Each takes the robot through a fault, and gives how soon after its start all motion must have ended.


def on_the_wire(name, within):
    def fault(robot):
        with real.FAULTS[name][0](robot, None):
            robot.run(within + 0.7)
            assert robot.cycle.state is State.FAULT
            return within

    return fault


def link_fails(source, noticed_after):
    def fault(robot):
        robot.blind = True
        robot.run(noticed_after)
        robot.cycle.set_fault(source, "failed")
        robot.run(0.7)
        robot.cycle.set_fault(source, None)
        robot.blind = False
        return noticed_after + 0.1

    return fault


def policy_returns_nan(robot):
    """Even if it got past the policy's own process."""
    robot.goals = DEMONSTRATION * math.nan
    robot.run(1.5)
    return 1.5 + link_fails("policy", 0)(robot)


def supervisor_frozen(robot):
    robot.supervised = False
    robot.run(1)
    robot.supervised = True
    return 0.2


def supervisor_killed(robot):
    robot.supervised = False
    robot.run(0.1)
    robot.end_motion()
    robot.run(1)
    estopped = robot.cycle.latch
    robot.start()
    if estopped:
        robot.cycle.estop()
    robot.cycle.ready()
    robot.run(1)
    return 0.2


def motion_ends(noticed_after):
    def fault(robot):
        robot.turning = False
        robot.run(noticed_after)
        robot.cycle.fail("the motion process is gone")
        robot.start_motion()
        robot.run(1)
        return 0.05

    return fault


def sigterm(robot):
    began = robot.now
    robot.cycle.close()
    while not robot.cycle.finished:
        assert robot.now < began + 20
        robot.tick()
    robot.run(0.2)
    assert robot.cycle.latch or not any(robot.servos.powered)
    assert robot.base.last_go <= began
    return robot.now - began + supervisor_killed(robot)


def harmless(module, name, replacement):
    def fault(robot):
        faults = robot.cycle.counts["faults"]
        with robot.patch.context() as patch:
            patch.setattr(module, name, replacement)
            robot.run(1)
        assert robot.cycle.counts["faults"] == faults
        return 1.1

    return fault


def no_space(path, flags, *rest, real_open=os.open, **options):
    if flags & os.O_CREAT:
        raise OSError(errno.ENOSPC, "No space left on device")
    return real_open(path, flags, *rest, **options)


FAULTS = {
    "camera unplugged": link_fails("front", 0.5),
    "camera frozen": link_fails("detection", 1),
    "camera renumbered": link_fails("side", 0.5),
    **{name: on_the_wire(name, 0.3) for name in ("serial silent", "serial corrupt", "serial unplugged", "servo alarm")},
    "chassis link lost": on_the_wire("chassis link lost", 0.8),
    "detector crashed or killed": link_fails("detector", 0.5),
    "detector hung or frozen": link_fails("detector", 2.5),
    "detector NaN": link_fails("detector", 0.1),
    "policy crashed or killed": link_fails("policy", 0.5),
    "policy hung or frozen": link_fails("policy", 2.5),
    "policy NaN": policy_returns_nan,
    "supervisor killed": supervisor_killed,
    "supervisor frozen": supervisor_frozen,
    "motion killed": motion_ends(TICK),
    "motion frozen": motion_ends(1),
    "SIGTERM": sigterm,
    "disk full": harmless(os, "open", no_space),
    "wall clock jumps": harmless(time, "time", lambda: 0.0),
}


@pytest.fixture
def robot(tmp_path, monkeypatch, request):
    # The bus waits on the real clock. Only a fault that waits it out needs that short.
    # Otherwise a busy computer would trip it.
    waits_it_out = any(name in request.node.name for name in ("serial silent", "serial corrupt"))
    robot = VirtualRobot(tmp_path, monkeypatch, bus_timeout_ms=25 if waits_it_out else 500)
    yield robot
    robot.close()


@pytest.mark.parametrize("state", State)
@pytest.mark.parametrize("fault", FAULTS)
def test_no_fault_in_any_state_breaks_a_rule(robot, fault, state):
    robot.reach(state)
    began = robot.now
    within = FAULTS[fault](robot)
    assert max(robot.base.last_go, robot.judge.last_move) <= began + within

    robot.run(0.8)
    robot.judge.forbidden_from = math.inf
    robot.cycle.ready()
    robot.cycle.stop()
    robot.cycle.reset()
    robot.until(State.IDLE)
    assert robot.servos.pose[:-1] == pytest.approx(REST[:-1], abs=8)
    assert robot.judge.broken == []


def test_the_judge_notices_when_the_limits_are_taken_away(robot):
    robot.patch.setattr("sevod.core.limits.Limiter.limit", lambda self, previous, wanted: wanted)
    robot.goals = DEMONSTRATION[60:]
    robot.reach(State.GRASP)
    assert "a goal jumped" in robot.judge.broken
