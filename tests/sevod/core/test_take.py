from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevod.core.gate import Look
from sevod.core.take import Phase
from sevod.core.terms import State
from sevod_robots.robot_a import ROBOT_A
from tests.support.bench import DEMONSTRATION, REST, SHAPE, Bench, middle, thing

AWAY = DEMONSTRATION[25]


def begin(null=False, leader=REST, bottle=True):
    bench = Bench()
    bench.leader, bench.bottle = leader, bottle
    return bench, bench.cycle.demonstrate(null)


def test_the_arm_eases_to_the_leader_and_is_let_go_only_after_a_second_of_overlay():
    bench, take = begin(leader=AWAY, bottle=False)
    bench.until(lambda: take.phase is Phase.WAITING)
    steps = np.abs(np.diff([goal for kind, goal in bench.commands if kind == "goal"], axis=0))
    assert np.abs(bench.pose - AWAY).max() < 3
    assert steps.max() <= 3

    bench.tick()
    held, bench.leader = bench.pose.copy(), DEMONSTRATION[45]
    bench.run(3)
    bench.bottle, shown = True, bench.now
    bench.until(lambda: not np.array_equal(bench.pose, held))
    assert take.phase is Phase.MOVING
    assert 1 <= bench.now - shown < 1.3
    bench.run(0.1)
    assert 0 < np.abs(bench.pose - held).max() < 12  # it eases again, since the leader was moved meanwhile


def test_a_take_ends_by_itself_when_the_arm_is_back():
    bench, take = begin()
    bench.until(lambda: take.phase is Phase.MOVING)
    bench.run(2)
    assert take.phase is Phase.MOVING
    for bench.leader in DEMONSTRATION:
        bench.tick()
    bench.until(State.IDLE, seconds=2)
    assert (take.spoiled, take.began < take.ended) == (False, True)


@pytest.mark.parametrize("leader", [REST, AWAY])
def test_a_take_in_which_the_arm_never_moved_is_spoiled(leader):
    bench, take = begin(leader=leader)
    bench.until(lambda: take.phase is Phase.MOVING)
    bench.run(1)
    take.end(bench.now)
    assert (take.spoiled, take.why) == (True, "the arm never moved")


def test_in_a_null_take_the_arm_stays_still_whatever_the_leader_does():
    bench, take = begin(null=True, leader=AWAY, bottle=False)
    bench.until(State.IDLE)
    assert np.array_equal(bench.pose, REST)
    assert not any(np.abs(goal - REST).max() for kind, goal in bench.commands if kind == "goal")
    assert (take.spoiled, round(take.ended - take.began)) == (False, 3)


def test_a_take_that_is_not_what_was_planned_is_spoiled():
    for null, why in ((True, "a null episode must have none"), (False, "the overlay did not show")):
        bench, take = begin(null=null, bottle=null)
        bench.until(State.IDLE)
        assert take.spoiled
        assert why in take.why


def test_a_slow_detector_still_finds_a_bottle_in_a_null_take():
    bench, take = begin(null=True, bottle=False)
    bench.cycle.patience, zones = 6, ROBOT_A.reach_zones
    with mock.patch.object(bench.cycle, "see"):
        for _ in range(2):
            bench.run(2)
            for camera, zone in zones.items():
                take.see(Look(camera, bench.now, SHAPE, [thing(middle(zone))]))
        bench.run(0.1)
    assert "must have none" in take.why


@settings(max_examples=25)
@given(st.integers(0, 120), st.sampled_from(["stop", "estop", "close"]))
def test_whatever_interrupts_a_take_spoils_it_and_ends_the_following(ticks, command):
    bench, take = begin()
    for tick in range(ticks):
        bench.leader = DEMONSTRATION[max(0, tick - 45)]
        bench.tick()
    getattr(bench.cycle, command)()
    bench.run(0.1)
    assert (take.spoiled, take.phase, bench.cycle.working) == (True, Phase.OVER, False)
    assert bench.state is not State.TELEOP


def test_a_leader_that_folds_further_than_the_arm_can_is_caught_up_with():
    bench, take = begin(leader=np.array([REST[0], ROBOT_A.arm.joints[1].range[0] - 5, *REST[2:]]))
    bench.until(lambda: take.phase is Phase.MOVING, 3)


@pytest.mark.parametrize("reading", [np.inf, -np.inf, np.nan])
def test_a_leader_that_reads_no_finite_number_moves_nothing(reading):
    bench, _ = begin(leader=np.array([reading, *REST[1:]]))
    bench.run(1)
    assert bench.pose == pytest.approx(REST)
