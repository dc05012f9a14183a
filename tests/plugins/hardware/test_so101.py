import io
import json
import sys
import threading
from contextlib import closing

import numpy as np
import pytest

from sevod import testing
from sevod.api import Context, SevodError
from sevod.core.terms import State
from sevod_hardware import nodes
from sevod_hardware.so101.plugin import So101Arm, So101Leader, check_servos
from sevod_robots.so101 import SO101
from tests.support.bench import DEMONSTRATION
from tests.wire.servos import GOAL, REST, STATUS, TEMPERATURE, TORQUE, VOLTAGE, IdealArm, Servos, checksummed
from tests.wire.virtual import VirtualRobot

RAISED = DEMONSTRATION[120]


@pytest.fixture
def servos(tmp_path):
    with closing(Servos(tmp_path / "serial/by-path/usb-0:1")) as servos:
        yield servos


@pytest.fixture
def driver(servos, tmp_path):
    return So101Arm(port=servos.path, calibration=servos.save_calibration(tmp_path / "follower.json"))


@pytest.fixture
def robot(tmp_path, monkeypatch):
    with closing(VirtualRobot(tmp_path, monkeypatch)) as robot:
        yield robot
        assert robot.judge.broken == []


def opened(driver):
    return closing(driver.open(Context("arm", driver.calibration.parent)))


class TestFollower(testing.ArmChecks):
    pass


class TestLeader(testing.LeaderChecks):
    @pytest.fixture
    def driver(self, driver):
        return So101Leader(**dict(driver))


def test_the_emulator_speaks_the_vendors_example_packets():
    assert checksummed(1, 4, 2, 0x38, 2) == bytes.fromhex("FFFF0104023802BE")
    assert checksummed(1, 4, 0, 0x18, 5) == bytes.fromhex("FFFF0104001805DD")


def test_lerobots_own_follower_reads_the_same_pose_from_the_same_file_and_sets_the_same_gains(servos, driver):
    from lerobot.robots.so_follower import SOFollower, SOFollowerRobotConfig

    with opened(driver) as arm:
        ours = arm.read().position
        arm.write(ours)  # or LeRobot's connect would send the arm to the servos' old goal
    settings = {number: bytes(memory[:40]) + bytes(memory[41:42]) for number, memory in servos.memory.items()}
    stock = SOFollower(
        SOFollowerRobotConfig(port=str(servos.path), id="follower", calibration_dir=driver.calibration.parent)
    )
    stock.connect(calibrate=False)
    assert list(stock.get_observation().values()) == pytest.approx(ours.tolist(), abs=0.1)
    stock.disconnect()
    assert {number: bytes(memory[:40]) + bytes(memory[41:42]) for number, memory in servos.memory.items()} == settings
    assert ours == pytest.approx(REST, abs=0.1)
    assert driver.ranges(SO101)["shoulder_pan"] == pytest.approx((-110, 110), abs=0.1)


def test_opening_a_raised_arm_touches_neither_torque_nor_goal_and_writes_its_settings_once(tmp_path):
    with closing(Servos(tmp_path / "port", IdealArm(RAISED), powered=True)) as servos:
        driver = So101Arm(port=servos.path, calibration=servos.save_calibration(tmp_path / "follower.json"))
        with opened(driver) as arm:
            assert arm.held_goal() == pytest.approx(RAISED, abs=0.1)
        assert not {TORQUE, GOAL} & {address for _, address in servos.writes}
        servos.writes.clear()
        with opened(driver):
            assert servos.writes == []


def test_one_odd_firmware_is_named_and_nothing_is_written(servos, driver):
    servos.put(4, 1, 9)
    with pytest.raises(SevodError, match=r"'wrist_flex': '3\.9'"):
        opened(driver)
    assert servos.writes == []


def test_the_preflight_lists_each_servo(servos, driver):
    servos.put(2, VOLTAGE, 74)
    details = {finding.check: finding.detail for finding in check_servos({"arm": driver}) if finding.ok}
    assert details["arm shoulder_lift"] == "model 777, firmware 3.10, 7.4 V"
    assert len(details) == 7


def test_another_calibration_names_the_joints_and_the_command_and_never_prompts(servos, driver, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    servos.put(3, 31, 7, 2)
    with pytest.raises(SevodError, match=r"^elbow_flex on .* Run `sevoctl calibrate`"):
        opened(driver)
    assert servos.writes == []
    driver.calibration.unlink()
    with pytest.raises(SevodError, match="Run `sevoctl calibrate`"):
        driver.ranges(SO101)


def test_a_leader_on_the_followers_port_is_noticed(driver, tmp_path):
    with closing(Servos(tmp_path / "other", homing=200)) as leader:
        leader.save_calibration(tmp_path / "leader.json")
        with pytest.raises(SevodError, match=r"calibrated in .*leader\.json\. Swap"):
            opened(driver.model_copy(update={"port": leader.path}))
        assert leader.writes == []


def test_only_ports_with_servos_are_discovered(servos, tmp_path, monkeypatch):
    monkeypatch.setattr(nodes, "DEV", tmp_path)
    with closing(Servos(servos.path.with_name("usb-0:2"))) as other:
        other.silent = True
        assert So101Arm.discover() == [{"port": str(servos.path)}]


def test_the_wrong_supply_is_named_with_its_volts_and_motion_is_refused(robot):
    for address, value in {STATUS: 0x01, VOLTAGE: 124, 14: 80}.items():
        robot.servos.put(2, address, value)
    robot.cycle.ready()
    for _ in range(2):
        robot.run(1)
        assert "shoulder_lift reports voltage trouble: it gets 12.4 V and takes 4.0 to 8.0 V" in robot.cycle.why
        robot.cycle.reset()
    assert not any(robot.servos.powered)


def test_a_hot_servo_is_a_fault_but_a_squeezing_gripper_is_not(robot):
    robot.reach(State.GRASP)
    robot.servos.put(6, STATUS, 0x20)
    robot.run(0.5)
    assert robot.cycle.state is State.GRASP
    robot.servos.put(2, TEMPERATURE, 68)
    robot.run(0.5)
    assert "shoulder_lift is at 68 C" in robot.cycle.why


def test_an_overloaded_servo_shows_in_the_status_and_does_not_spoil_the_shutdown(robot):
    robot.reach(State.IDLE)
    robot.servos.put(3, STATUS, 0x20)
    robot.until(State.FAULT)
    assert "elbow_flex reports overload" in robot.loops.figures().devices["arm"].detail
    robot.cycle.close()
    robot.run(0.2)
    assert not any(robot.servos.powered)


def test_servos_that_lose_power_for_a_moment_latch_a_fault(robot):
    robot.reach(State.GRASP)
    for number in range(1, 7):
        robot.servos.put(number, TORQUE, 0)
    robot.run(2)
    assert ("lost its torque" in robot.cycle.why, any(robot.servos.powered)) == (True, False)
    robot.cycle.reset()
    robot.until(State.IDLE)


@pytest.mark.parametrize("goal_powers", [False, True])
def test_an_arm_that_was_moved_by_hand_does_not_snap_back(robot, goal_powers):
    robot.servos._goal_powers = goal_powers
    robot.reach(State.IDLE)
    robot.cycle.release()
    robot.run(0.5)
    robot.servos.body.pose = RAISED
    robot.run(1.5)
    assert not any(robot.servos.powered)
    robot.cycle.reset()
    robot.until(State.IDLE)


@pytest.mark.parametrize("trouble", ["lose_goals", "silent"])
def test_torque_stays_off_if_the_goal_or_the_reading_is_lost(robot, trouble):
    robot.reach(State.STARTING)
    setattr(robot.servos, trouble, True)
    robot.cycle.ready()
    robot.run(1)
    assert not any(robot.servos.powered)


def test_a_servo_that_stops_short_still_parks(robot):
    robot.servos.body.sticks = 2
    robot.reach(State.PARK)
    robot.until(State.IDLE)
    assert 1 < np.abs(robot.servos.pose - REST).max() < 3


def test_a_blocked_serial_call_does_not_hold_up_the_chassis(robot):
    robot.reach(State.NAVIGATE)
    base, arm = robot.loops.all
    blocked, arm._device.read = threading.Event(), lambda: blocked.wait()
    thread = threading.Thread(target=arm.turn)
    thread.start()
    for _ in range(40):
        robot.now += 1 / 30
        robot.cycle.patience = 100
        vitals = robot.loops.answer(robot.cycle.tick(robot.now))
        base.turn()
        robot.base.pump()
    blocked.set()
    thread.join()
    assert robot.base.last_go < robot.now - 1
    assert vitals.overdue > 1
    assert vitals.progress < robot.now - 1


@pytest.mark.parametrize("sweeps", [True, False])
def test_calibration_is_lerobots_and_a_failed_one_changes_nothing(servos, driver, monkeypatch, sweeps):
    poses = [REST, REST - 20, REST + 30] if sweeps else [REST]

    def enter_pressed():
        servos.body.pose = poses.pop() if poses else None
        done = servos.body.pose is None
        servos.body.pose = REST if done else servos.body.pose
        return done

    monkeypatch.setattr(sys, "stdin", io.StringIO("\n"))
    monkeypatch.setattr("lerobot.motors.motors_bus.enter_pressed", enter_pressed)
    before = driver.calibration.read_text()
    if sweeps:
        driver.calibrate()
        assert driver.ranges(SO101)["shoulder_pan"] == pytest.approx((-25, 25), abs=0.1)
        assert json.loads(driver.calibration.read_text())["wrist_roll"]["range_max"] == 4095
    else:
        with pytest.raises(SevodError, match="Nothing has changed"):
            driver.calibrate()
        assert driver.calibration.read_text() == before
    with opened(driver) as arm:
        assert arm.held_goal() is None


@pytest.mark.parametrize("command", ["release", "reset"])
def test_with_one_servo_tripped_release_frees_the_rest_and_reset_keeps_the_grip(tmp_path, monkeypatch, command):
    with closing(VirtualRobot(tmp_path, monkeypatch)) as robot:
        body = robot.servos.body
        body.write = lambda goal: setattr(body, "pose", np.append(goal[:-1], max(goal[-1], 33)))
        robot.reach(State.GRASP)
        robot.run(3.5)
        robot.servos.put(2, TORQUE, 0)
        robot.until(State.FAULT)
        getattr(robot.cycle, command)()
        robot.run(0.3)
        assert robot.servos.powered == [command == "reset"] * 6
        assert robot.servos.goal[-1] < 5
