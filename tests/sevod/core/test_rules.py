"""The safety rules, checked on every tick of random histories."""

from contextlib import suppress

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sevod.core.limits import Limiter
from sevod.core.terms import Refused, State
from sevod_robots.robot_a import ROBOT_A
from tests.support.bench import DEMONSTRATION, REST, Bench

COMMANDS = ["navigate", "grasp", "grasp", "stop", "estop", "reset", "reset", "teleop", "close"]
SWITCHES = ["bottle", "person", "pushed", "supervised", "seeing", "graspable"]
LOW, HIGH = np.array([joint.range for joint in ROBOT_A.arm.joints]).T
WILD = np.random.default_rng(0).uniform(-400, 400, (8, 6)).repeat(25, axis=0)


@given(
    st.sampled_from([DEMONSTRATION, WILD]),
    st.lists(
        st.tuples(st.sampled_from([*COMMANDS, *SWITCHES, "fault"]), st.sampled_from([1, 2, 20, 130])), max_size=14
    ),
)
def test_no_history_breaks_a_rule(policy, history):
    bench = Bench(autostart=True, auto_resume=True)
    bench.policy, limiter, estopped = policy, Limiter(ROBOT_A, bench.settings), False
    for action, ticks in [("nothing", 120), *history]:
        if action in SWITCHES:
            setattr(bench, action, not getattr(bench, action))
        elif action == "fault":
            bench.cycle.set_fault("front", None if bench.cycle.faults else "unplugged")
        elif action in COMMANDS and bench.supervised:
            estopped = action == "estop" or (estopped and action != "reset")
            with suppress(Refused):
                getattr(bench.cycle, action)()
        for _ in range(ticks):
            goal, pose, rolling, powered = bench.goal, bench.pose, bench.speed > 0, bench.powered
            bench.tick()
            moved, at_rest = not np.array_equal(goal, bench.goal), np.abs(pose - REST)[:-1].max() <= 8
            assert not (moved and (rolling or bench.driving))
            assert not (estopped and (moved or bench.driving))
            assert not moved or bench.state in (State.GRASP, State.PARK)
            assert not bench.driving or (at_rest and bench.state is State.NAVIGATE)
            assert bench.powered or not powered or at_rest
            assert np.abs(bench.goal - goal).max() <= 5 + 1e-9
            assert (bench.goal >= LOW).all() and (bench.goal <= HIGH).all()
            assert not moved or limiter.intrusion(bench.goal) <= 0
