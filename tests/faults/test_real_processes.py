"""The real daemon and its real drivers on emulated wires, with physics behind them."""

import re
import signal
import socket
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from sevod.client import RemoteError
from tests.faults.real import FAULTS, button, recover
from tests.support.processes import run, sevoctl, wait_for
from tests.wire.robot import LED, WiredRobot
from tests.wire.servos import REST


class Rig:
    def __init__(self, robot):
        self.robot, self.systemd = robot, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.systemd.bind(str(robot.folder / "notify"))
        self.systemd.setblocking(False)
        self.start()

    def start(self):
        # As under systemd: a home that cannot be written to, and a watchdog.
        self.daemon = self.robot.start(
            env={"NOTIFY_SOCKET": self.systemd.getsockname(), "WATCHDOG_USEC": "800000", "HOME": "/proc/none"}
        )
        self.daemon.until(lambda status: all(device["ok"] for device in status["devices"].values()))

    def notifications(self):
        lines = []
        while True:
            try:
                lines += self.systemd.recv(4096).decode().split("\n")
            except BlockingIOError:
                return lines

    def driving(self):
        self.daemon.client.navigate()
        wait_for(lambda: time.monotonic() < self.robot.base.permitted_until, 40, self.daemon.client.status)

    def carrying(self):
        self.daemon.client.navigate()
        wait_for(lambda: self.robot.servos.pose[0] > 25, 40, self.daemon.client.status)

    def everything_is_held(self):
        time.sleep(0.3)
        since = time.monotonic()
        time.sleep(0.4)
        return self.robot.base.last_go < since and self.robot.judge.last_move < since


@pytest.fixture(scope="module")
def shared(pi_library):
    with tempfile.TemporaryDirectory() as folder, WiredRobot(Path(folder), pi_library) as robot:
        robot.tables["unattended"] = {"failures": 100}
        rig = Rig(robot)
        yield rig
        with rig.daemon, rig.systemd:
            pass


@pytest.fixture
def rig(shared):
    recover(shared.daemon)
    yield shared
    broken, shared.robot.judge.broken = shared.robot.judge.broken, []
    assert broken == []


def test_a_whole_grasp_through_the_real_drivers_despite_dropped_replies(rig):
    wait_for(lambda: "READY=1" in rig.notifications(), 5)
    rig.robot.servos.drop_every = 50
    rig.daemon.client.navigate()
    status = rig.daemon.until(lambda status: status["grasps"]["attempted"] and status["state"] != "grasp")
    rig.robot.servos.drop_every = 0
    assert (status["grasps"]["placed"], rig.robot.world.truth().placed, status["faults"]) == (1, 1, 0)
    assert status["devices"]["arm"]["errors"] > 0
    assert "12.1 V" in status["devices"]["arm"]["detail"]
    assert "MJPG 320x240" in status["devices"]["front"]["detail"]
    assert not (rig.robot.dev / "network-used").exists()


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_holds_the_robot_and_is_recovered_from(rig, name):
    fault, why = FAULTS[name]
    rig.driving()
    with fault(rig.robot, rig.daemon):
        if why is None:
            faults = rig.daemon.client.status()["faults"]
            assert rig.daemon.client.stop()["state"] == "idle"
            rig.daemon.client.navigate()
            time.sleep(1)
            assert rig.daemon.client.status()["faults"] == faults
            assert rig.daemon.client.estop()["state"] == "fault"
        else:
            assert re.search(why, rig.daemon.until("fault", 40)["why"])
            assert rig.everything_is_held()
    recover(rig.daemon)
    assert all(camera.controls["auto_white_balance"] == 0 for camera in rig.robot.cameras.values())


def test_the_button_latches_and_cannot_be_reset_while_pressed(rig):
    rig.carrying()
    with button(rig.robot):
        rig.daemon.until("fault")
        with pytest.raises(RemoteError, match="button is pressed"):
            rig.daemon.client.reset()
    assert rig.everything_is_held()
    assert (rig.robot.folder / "state/estop").exists()


def test_the_watchdog_is_fed_only_while_the_motion_loop_makes_progress(rig):
    rig.notifications()
    wait_for(lambda: "WATCHDOG=1" in rig.notifications(), 5)
    rig.daemon.children()["motion"].suspend()
    time.sleep(0.6)
    rig.notifications()
    time.sleep(0.3)
    assert "WATCHDOG=1" not in rig.notifications()
    rig.daemon.until("fault")


def test_a_frozen_then_killed_supervisor_leaves_the_arm_holding_and_a_restart_does_not_drop_it(rig):
    rig.carrying()
    supervisor, children = psutil.Process(rig.daemon.process.pid), list(rig.daemon.children().values())
    supervisor.suspend()
    assert rig.everything_is_held()
    supervisor.kill()
    rig.daemon.process.wait()
    wait_for(lambda: all(not each.is_running() or each.status() == "zombie" for each in children), 10)
    assert rig.robot.header.levels(LED)[-1] == "1"
    assert run("sevod", "--config", rig.robot.config, "--make-safe", env=rig.robot.env).returncode == 0
    assert rig.robot.header.levels(LED)[-1] == "0"

    offline = run("sevoctl", "logs", "--state-dir", rig.robot.folder / "state", "-n", 1)
    assert "is confirmed" in offline.stdout
    rig.start()
    assert "away from rest at the start" in rig.daemon.until("fault")["why"]
    assert all(rig.robot.servos.powered)
    since = sevoctl("status", "--since", "12h", "--socket", rig.daemon.socket)["since"]
    assert (since["starts"], since["crashes"]) == (2, 1)
    assert any(line["event"] == "state" for line in list(rig.daemon.client.logs(last=5000))[:3])
    recover(rig.daemon)


def test_sigterm_in_mid_air_parks_before_any_torque_goes_off(rig):
    rig.carrying()
    rig.daemon.process.send_signal(signal.SIGTERM)
    assert rig.daemon.process.wait(40) == 0
    assert rig.robot.servos.pose == pytest.approx(REST, abs=2)
    assert not any(rig.robot.servos.powered)
    assert rig.robot.header.levels(LED)[-1] == "0"
    rig.start()


def test_with_motion_stuck_status_answers_and_sigterm_still_ends_it(rig):
    (motion := rig.daemon.children()["motion"]).suspend()
    assert rig.daemon.client.status()["robot"] == "robot-a"
    rig.daemon.process.send_signal(signal.SIGTERM)
    assert rig.daemon.process.wait(30) == 0
    assert not motion.is_running()
