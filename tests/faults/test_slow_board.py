from concurrent.futures import ThreadPoolExecutor

from sevod.api import Scene
from tests.wire.robot import LED, STOP_LINE, WiredRobot


def test_a_board_as_slow_as_a_pi_with_no_odometry_still_grasps(sockets, pi_library):
    with WiredRobot(sockets, pi_library, Scene("similar", 9001, start_in_reach=True)) as robot:
        robot.tables["chassis"] = {"type": "gpio", "board": "pi", "pin": STOP_LINE, "signal": "pulse"}
        robot.tables["unattended"] = {"led_off_after": 1}
        with robot.start(env={"DETECTOR_DELAY": "0.25", "POLICY_DELAY": "0.6"}) as daemon:
            daemon.until(lambda status: status["state"] == "idle" and not status["led"])
            assert daemon.client.grasp()["verdict"] == "placed"
            status = daemon.client.status()
            assert (status["motion"]["gaps"] > 2, robot.world.truth().placed) == (True, 1)
            assert status["devices"]["policy"]["latency_ms"] > 600
            assert "01" in robot.header.levels(LED).lstrip("0")
        assert set(robot.header.levels(STOP_LINE)) == {"0"}
        assert robot.judge.broken == []


def test_viewers_leave_half_of_a_slow_detectors_time_to_the_robot(sockets, pi_library):
    with (
        WiredRobot(sockets, pi_library, Scene("similar", 9001)) as robot,
        robot.start(env={"DETECTOR_DELAY": "0.2"}) as daemon,
        ThreadPoolExecutor() as viewers,
    ):
        daemon.until("idle")
        pictures = viewers.map(lambda camera: daemon.client.call("preview", {"camera": camera}), ["front", "side"] * 2)
        taken = sorted(picture["taken"] for picture in pictures)
        assert taken[-1] - taken[0] > 3 * 2 * 0.2 - 0.15
