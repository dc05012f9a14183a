from dataclasses import replace

import numpy as np
import pytest

from sevod.api import Box
from sevod.core.cycle import Cycle
from sevod.core.settings import Settings, Timing, Unattended
from sevod.core.terms import Kit, Refused, State
from sevod_robots.robot_a import ROBOT_A
from tests.support.bench import DEMONSTRATION, REST, TOOL, Bench


def test_a_whole_cycle_under_one_id():
    bench = Bench(autostart=True)
    bench.until(lambda: bench.verdicts)
    bench.run(2)
    assert bench.states == ["navigate", "stop", "detect", "grasp", "navigate"]
    assert bench.verdicts == ["placed"]
    assert [event.fields.get("grasp") for event in bench.events] == [None, *["t-1"] * 4, None]
    assert bench.driving


def test_it_boots_into_idle_unless_told_otherwise():
    bench = Bench()
    bench.run(3)
    assert (bench.states, bench.driving, bench.commands) == (["idle"], False, [])


def test_the_arm_waits_two_seconds_of_stillness_and_one_of_confirmation():
    bench = Bench(autostart=True)
    bench.bottle = False
    bench.run(1)
    bench.bottle = True
    bench.until(lambda: bench.speed == 0)
    still = bench.now
    bench.until(State.DETECT)
    assert bench.now - still == pytest.approx(2, abs=0.11)
    bench.until(State.GRASP)
    assert 3 <= bench.now - still < 3.3


@pytest.mark.parametrize(("bottle", "person", "why"), [(False, False, "no bottle"), (True, True, "person")])
def test_no_confirmed_target_no_motion(bottle, person, why):
    bench = Bench()
    bench.bottle, bench.person = bottle, person
    bench.cycle.grasp()
    bench.until(State.IDLE)
    assert bench.commands == []
    assert why in next(event.fields["why"] for event in bench.events if event.name == "no_grasp")
    assert bench.cycle.counts["attempted"] == 0


def test_after_its_tries_it_drives_on_and_rearms_only_once_the_zone_has_cleared():
    bench = Bench(autostart=True)
    bench.graspable = False
    bench.until(lambda: len(bench.verdicts) == 2)
    bench.run(10)
    assert (bench.verdicts, bench.state, bench.driving) == (["missed"] * 2, State.NAVIGATE, True)
    bench.bottle = False
    bench.run(1)
    bench.bottle = True
    bench.until(State.STOP, 1)


def test_the_base_stops_when_looks_stop_coming():
    bench = Bench(autostart=True)
    bench.bottle = False
    bench.run(1)
    assert bench.driving
    bench.seeing = False
    bench.run(0.6)
    assert not bench.driving


def test_a_slip_is_a_drop():
    bench = Bench()
    bench.carrying()
    bench.graspable = False
    bench.until(State.IDLE)
    assert bench.verdicts == ["dropped"]


def test_letting_go_anywhere_else_is_a_drop():
    bench = Bench()
    bench.policy = DEMONSTRATION * [0, 1, 1, 1, 1, 1]
    bench.cycle.grasp()
    bench.until(State.IDLE)
    assert bench.verdicts == ["dropped"]


def test_the_cameras_overrule_a_gripper_that_carried_something_else():
    bench = Bench()
    bench.carrying()
    bench.until(lambda: not bench.gripped)
    bench.bottle = True
    bench.until(State.IDLE)
    assert bench.verdicts == ["missed"]


@pytest.mark.parametrize(("policy", "why"), [(REST[None], "never moved"), (DEMONSTRATION[:40], "in time")])
def test_a_policy_that_never_finishes_times_out_and_parks(policy, why):
    bench = Bench(timing=Timing(grasp_timeout=10))
    bench.policy = policy
    bench.cycle.grasp()
    bench.until(State.PARK)
    assert why in bench.cycle.why
    bench.until(State.IDLE)
    assert bench.verdicts == ["timeout"]
    assert bench.pose == pytest.approx(REST)


@pytest.mark.parametrize("interrupt", ["stop", "close"])
def test_an_interrupted_grasp_sets_the_bottle_down_before_it_folds(interrupt):
    bench = Bench()
    bench.carrying()
    bench.run(0.7)
    getattr(bench.cycle, interrupt)()
    bench.until(lambda: not bench.gripped)
    assert TOOL(bench.pose)[:3] == pytest.approx([0.36, 0.02, 0.07], abs=0.015)
    bench.until(State.IDLE)
    assert bench.powered or bench.pose == pytest.approx(REST)
    bench.run(0.2)
    assert (bench.verdicts, bench.powered, bench.cycle.finished) == (
        ["aborted"],
        interrupt == "stop",
        interrupt == "close",
    )


def test_under_estop_nothing_moves_until_reset():
    bench = Bench(auto_resume=True)
    bench.carrying()
    pose = bench.pose
    bench.cycle.estop()
    bench.tick()
    assert bench.command.goal[:-1] == pytest.approx(pose[:-1])
    bench.commands.clear()
    bench.cycle.stop()
    for command in (bench.cycle.navigate, bench.cycle.grasp, bench.cycle.teleop):
        with pytest.raises(Refused, match="emergency stop"):
            command()
    bench.run(5)
    assert (bench.commands, bench.gripped, bench.state) == ([], True, State.FAULT)
    bench.cycle.reset()
    bench.until(State.IDLE)
    bench.run(1)
    assert bench.states[-3:] == ["fault", "park", "idle"]


def test_shutting_down_under_estop_leaves_the_arm_as_it_is():
    bench = Bench()
    bench.carrying()
    pose = bench.pose
    bench.cycle.estop()
    bench.tick()
    assert bench.command.goal[:-1] == pytest.approx(pose[:-1])
    bench.commands.clear()
    bench.cycle.close()
    bench.run(1)
    assert (bench.commands, bench.cycle.finished) == ([], True)


def test_shutting_down_parks_even_without_a_camera():
    bench = Bench()
    bench.carrying()
    bench.cycle.set_fault("front", "unplugged")
    bench.run(1)
    bench.cycle.close()
    bench.until(lambda: bench.cycle.finished)
    assert bench.pose == pytest.approx(REST)


@pytest.mark.parametrize(("auto_resume", "after"), [(False, State.IDLE), (True, State.NAVIGATE)])
def test_a_fault_that_clears_parks_and_drives_on_only_with_auto_resume(auto_resume, after):
    bench = Bench(autostart=True, auto_resume=auto_resume)
    bench.until(lambda: bench.gripped)
    bench.cycle.set_fault("detector", "died")
    bench.run(1)
    assert (bench.state, bench.cycle.why, bench.gripped) == (State.FAULT, "detector: died", True)
    bench.cycle.set_fault("detector", None)
    bench.until(State.PARK, 0.1)
    bench.run(15)
    assert bench.state is after


@pytest.mark.parametrize("boot_fault", [False, True])
@pytest.mark.parametrize("powered", [False, True])
def test_a_start_away_from_rest_waits_for_reset_and_does_not_jump(powered, boot_fault):
    bench = Bench(DEMONSTRATION[60], powered, ready=False, autostart=True, auto_resume=True)
    bench.cycle.set_fault("front", "not plugged in yet" if boot_fault else None)
    bench.run(1)
    bench.cycle.set_fault("front", None)
    bench.cycle.ready()
    bench.run(3)
    assert (bench.state, bench.commands) == (State.FAULT, [])
    bench.cycle.reset()
    bench.until(State.IDLE)
    if not powered:
        assert np.array_equal(bench.commands[0][1], DEMONSTRATION[60])
        assert bench.commands[1] == ("torque", True)


@pytest.mark.parametrize(
    ("trouble", "why"),
    [({"pushed": True}, "base moved"), ({"jammed": True}, "from its goal"), ({"temperature": np.full(6, 70)}, "70 C")],
)
def test_a_motion_fault_freezes_the_arm_keeps_the_grip_and_latches(trouble, why):
    bench = Bench()
    bench.carrying()
    vars(bench).update(trouble)
    bench.until(State.FAULT, 2)
    assert why in bench.cycle.why
    assert bench.goal[:-1] == pytest.approx(bench.pose[:-1])
    bench.pushed, bench.jammed, bench.temperature = False, False, None
    bench.commands.clear()
    bench.run(3)
    assert (bench.state, bench.commands, bench.gripped) == (State.FAULT, [], True)


def test_a_base_that_will_not_stop_is_a_fault():
    bench = Bench()
    bench.pushed = True
    bench.run(0.1)
    bench.cycle.grasp()
    bench.until(State.FAULT, 8)
    assert "did not stop" in bench.cycle.why


@pytest.mark.parametrize("busy", ["driving", "gripped"])
def test_a_lapsed_lease_stops_the_base_and_holds_the_arm(busy):
    bench = Bench(autostart=True)
    bench.bottle = busy == "gripped"
    bench.until(lambda: getattr(bench, busy))
    bench.supervised = False
    bench.run(0.17)
    bench.commands.clear()
    bench.run(2)
    assert (bench.driving, bench.commands) == (False, [])


def test_release_is_refused_in_motion_and_latches_after_a_stop():
    bench = Bench()
    bench.carrying()
    with pytest.raises(Refused):
        bench.cycle.release()
    bench.cycle.estop()
    bench.cycle.release()
    bench.run(1)
    assert (bench.powered, bench.state) == (False, State.FAULT)


def test_without_a_policy_it_says_what_to_add():
    with pytest.raises(Refused, match=r"\[policy\]"):
        Cycle(ROBOT_A, Settings(), Kit("bottle", has_policy=False), run="t").grasp()


def test_a_push_before_the_first_chunk_is_a_fault_too():
    bench = Bench()
    bench.cycle.request = lambda: None
    bench.cycle.grasp()
    bench.until(State.GRASP)
    bench.pushed = True
    bench.until(State.FAULT, 0.2)
    assert bench.verdicts == ["aborted"]


def test_a_release_happens_now_or_never():
    bench = Bench(DEMONSTRATION[60])
    bench.cycle.set_fault("arm", "silent")
    with pytest.raises(Refused, match="cut its power"):
        bench.cycle.release()
    bench.cycle.set_fault("arm", None)
    bench.cycle.release()
    bench.now += 5
    bench.run(1)
    assert bench.powered


def test_an_arm_that_is_reconnected_in_mid_air_waits_for_reset():
    bench = Bench(auto_resume=True)
    bench.carrying()
    bench.cycle.set_fault("arm", "unplugged")
    bench.run(1)
    bench.cycle.set_fault("arm", None)
    bench.run(3)
    assert (bench.state, bench.gripped) == (State.FAULT, True)


def test_a_late_detector_is_a_fault_not_an_empty_scene():
    bench = Bench(autostart=True)
    bench.until(State.DETECT)
    bench.seeing = False
    bench.until(State.FAULT, 7)
    assert "too late" in bench.cycle.why


def test_permission_to_drive_restarts_the_wait_for_stillness():
    bench = Bench()
    bench.bottle = False
    bench.run(3)
    bench.cycle.navigate()
    bench.until(lambda: bench.driving)
    bench.cycle.grasp()
    bench.run(1.9)
    assert bench.state is State.STOP


def test_auto_resume_does_not_retry_one_bottle_for_ever():
    bench = Bench(autostart=True, auto_resume=True)
    for _ in range(40 * 30):
        bench.cycle.set_fault("policy", "crashed" if bench.state is State.GRASP else None)
        bench.tick()
    assert (bench.verdicts, bench.state) == (["aborted"] * 2, State.NAVIGATE)


@pytest.mark.parametrize("tick", [40, 60, 85])
def test_parking_finds_its_way_under_a_shelf(tick):
    shelf = Box(low=(0.3, -1, 0.2), high=(1, 1, 1))
    bench = Bench(DEMONSTRATION[tick], robot=replace(ROBOT_A, keep_out=(shelf,)))
    bench.bottle = False
    bench.cycle.reset()
    bench.until(State.IDLE, 20)
    assert bench.pose == pytest.approx(REST, abs=0.1)


def test_a_pushed_cart_that_does_not_stop_just_loses_the_bottle():
    bench = Bench(kit=Kit("bottle", base_obeys=False), autostart=True)
    bench.pushed = True
    bench.run(12)
    assert (bench.states, bench.commands) == (["navigate", "stop", "navigate"], [])


def test_a_target_below_the_grasp_confidence_starts_no_grasp():
    bench = Bench(kit=Kit("bottle", grasp_confidence=0.95))
    bench.cycle.grasp()
    bench.until(State.IDLE)
    assert bench.commands == []


@pytest.mark.parametrize(
    ("unattended", "change", "why"),
    [
        ({"failures": 2}, {"graspable": False}, "2 grasps in a row failed"),
        ({"capacity": 1}, {}, "the basket is full"),
        ({"low_voltage": 11.0}, {"bottle": False, "voltage": 10.5}, "only 10.5 V"),
    ],
)
def test_unattended_it_goes_idle_until_a_person_says_navigate(unattended, change, why):
    bench = Bench(autostart=True, auto_resume=True, unattended=Unattended(**unattended))
    vars(bench).update(change)
    bench.until(State.IDLE)
    bench.run(3)
    assert (bench.state, why in bench.cycle.why) == (State.IDLE, True)
    bench.bottle, bench.voltage = False, 12
    bench.cycle.navigate()
    bench.run(3)
    assert bench.driving


def test_a_park_that_cannot_finish_ends_in_a_fault_with_the_torque_on():
    bench = Bench(timing=Timing(park_timeout=0.5))
    bench.carrying()
    bench.cycle.close()
    bench.until(lambda: bench.cycle.finished, 1)
    bench.run(0.2)
    assert ("could not be parked" in bench.cycle.why, bench.powered) == (True, True)
