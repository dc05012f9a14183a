from dataclasses import replace
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from sevod.api import Box, Kinematics
from sevod.core.limits import Limiter
from sevod.core.settings import Settings
from sevod_robots.robot_a import ROBOT_A
from tests.support.bench import DEMONSTRATION, REST

WALL = Box(low=(0, 0.15, 0), high=(0.6, 0.6, 0.6))
ROBOT = replace(ROBOT_A, keep_out=(*ROBOT_A.keep_out, WALL))
LIMITER = Limiter(ROBOT, Settings())
LOW, HIGH = np.array([joint.range for joint in ROBOT.arm.joints]).T


@given(st.lists(arrays(float, 6, elements=st.floats(-200, 200) | st.floats()), min_size=1, max_size=3))
def test_any_goal_comes_out_finite_in_range_slow_and_clear(wishes):
    goal = REST
    for wanted in np.repeat(wishes, 30, axis=0):
        previous, goal = goal, LIMITER.limit(goal, wanted)
        hull = Kinematics(ROBOT).hull(goal)
        assert (goal >= LOW).all() and (goal <= HIGH).all()
        assert np.abs(goal - previous).max() <= 5 + 1e-9
        assert hull[:, 2].min() >= 0.005
        assert WALL.depth(hull) <= 0


def test_a_good_demonstration_passes_unchanged():
    assert all(np.allclose(LIMITER.limit(a, b), b) for a, b in pairwise(DEMONSTRATION))


def test_an_arm_inside_a_box_may_leave_but_not_go_deeper():
    inside = DEMONSTRATION[70] + [-45, 0, 0, 0, 0, 0]
    pan = np.array([3, 0, 0, 0, 0, 0])
    assert LIMITER.intrusion(inside) > 0
    assert np.allclose(LIMITER.limit(inside, inside + pan), inside + pan)
    assert np.allclose(LIMITER.limit(inside, inside - pan), inside)
