"""The real daemon and client, as processes, on the simulated robot."""

import itertools
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest

from sevod.client import RemoteError
from sevod_robots.so101 import SO101
from tests.support.processes import BIN, Daemon, run, sevoctl, wait_for


def raised(status):
    """Swinging towards the place, with the bottle."""
    return abs(status["joints"].get("shoulder_pan", 0)) > 25


def gone(processes):
    return not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in processes)


def shared_memory_of(*processes):
    """Other programs use /dev/shm too. By inode, because a semaphore is mapped before it gets its name."""
    lines = [line for each in processes for line in Path(f"/proc/{each.pid}/maps").read_text().splitlines()]
    return {int(line.split()[4]) for line in lines if " /dev/shm/" in line}


@pytest.fixture
def idle(sockets):
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        daemon.until("idle")
        yield daemon


def test_it_drives_stops_confirms_grasps_places_and_drives_on(sockets):
    """Robot A does the same on its wires, in tests/faults."""
    with Daemon(sockets, "--sim", "--robot", "robot-b") as daemon:
        daemon.until(lambda status: status["grasps"]["placed"] and status["state"] == "navigate")
        status = sevoctl("status", "--socket", daemon.socket)
        assert (status["robot"], status["faults"]) == ("robot-b", 0)
        assert {name for name, device in status["devices"].items() if device["ok"]} == set(status["devices"])
        for process in (daemon.process, *daemon.children().values()):
            assert "libtorch" not in Path(f"/proc/{process.pid}/maps").read_text()
        assert sevoctl("--socket", daemon.socket, "stop")["state"] == "idle"
        assert daemon.interrupt() == 0
    log = daemon.log()
    assert [line["state"] for line in log if "state" in line][:5] == ["navigate", "stop", "detect", "grasp", "navigate"]
    assert len({line["grasp"] for line in log[2:6]}) == 1


def test_sevoctl_from_a_second_terminal(idle, tmp_path):
    env = os.environ | {"SEVOD_SOCKET": str(idle.socket)}
    assert "idle: ready" in run("sevoctl", "status", env=env).stdout
    assert any(found["in_reach_zone"] for found in sevoctl("detect", env=env)["cameras"]["front"])
    assert "bottle" in run("sevoctl", "detect", env=env).stdout

    def front(*options):
        return cv2.imread(sevoctl("snapshot", tmp_path, *options, env=env)["files"]["front"]).astype(int)

    lit, painted = front("--raw"), front()
    assert ((painted - lit)[..., 1] > 30).sum() > 500
    assert sevoctl("led", "OFF", env=env) == {"on": False}
    assert lit[..., 2].mean() > front("--raw", "--camera", "front")[..., 2].mean() + 3
    assert "Did you mean 'front'" in run("sevoctl", "snapshot", "--camera", "frnt", env=env).stderr

    with subprocess.Popen([BIN / "sevoctl", "logs", "-f", "--json"], env=env, stdout=subprocess.PIPE) as tail:
        try:
            reply = sevoctl("grasp", env=env)
            assert (reply["verdict"], idle.client.status()["state"], idle.client.led()) == ("placed", "idle", True)
            followed = itertools.takewhile(lambda line: line["event"] != "verdict", map(json.loads, tail.stdout))
            assert [line["state"] for line in followed if "grasp" in line] == ["stop", "detect", "grasp"]
        finally:
            tail.kill()

    again = run("sevoctl", "grasp", env=env)
    assert (again.returncode, again.stdout.startswith("no grasp: front: no bottle")) == (1, True)
    assert len(run("sevoctl", "logs", "--grasp", reply["grasp"], "--since", "5m", env=env).stdout.splitlines()) == 4
    assert [line["event"] for line in idle.client.logs(level="warning")] == ["no_grasp"]
    assert list(idle.client.logs(since=time.time() + 60)) == []
    assert json.loads(run("sevoctl", "events", "-n", "1", "--json", env=env).stdout)["state"] == "idle"
    assert "robot:robot-b" in run("sevoctl", "plugins", env=env).stdout

    second = subprocess.run(idle.command, capture_output=True, text=True)
    assert (second.returncode, "already running" in second.stderr) == (1, True)

    assert "--yes" in run("sevoctl", "release", env=env, stdin=subprocess.DEVNULL).stderr
    with pytest.raises(RemoteError, match="Support it"):
        idle.client.release(confirm=False)
    assert sevoctl("release", "--yes", env=env)["state"] == "fault"
    idle.until(lambda status: abs(status["joints"]["wrist_flex"] - SO101.rest[3]) > 3)
    assert sevoctl("reset", env=env)["state"] == "idle"


def test_ctrl_c_in_mid_grasp_parks_and_leaves_nothing_behind(idle):
    idle.client.navigate()
    idle.until(raised)
    children = idle.children()
    mapped = shared_memory_of(idle.process, *children.values())
    os.killpg(idle.process.pid, signal.SIGINT)
    idle.until("park")
    assert idle.interrupt() == 0
    assert set(children) == {"detector", "policy", "simulator", "motion"}
    assert gone(children.values())
    assert [line["why"] for line in idle.log() if "state" in line][-2:] == ["shutting down", "parked"]
    assert not idle.socket.exists()
    assert [entry.name for entry in os.scandir("/dev/shm") if entry.inode() in mapped] == []


def test_estop_freezes_and_survives_a_crash(idle, sockets):
    idle.client.navigate()
    idle.until(raised)
    assert idle.client.estop()["state"] == "fault"
    time.sleep(0.5)
    *frozen, grip = idle.client.status()["joints"].values()
    assert idle.client.stop()["state"] == "fault"
    time.sleep(1)
    *joints, width = idle.client.status()["joints"].values()
    assert joints == pytest.approx(frozen, abs=0.5)
    # The bottle settles a little deeper in the jaws, which neither open nor fall shut.
    assert grip - 5 < width < grip + 0.5
    children = idle.children().values()
    idle.process.kill()
    idle.process.wait()
    wait_for(lambda: gone(children), 10)
    with Daemon(sockets, "--sim") as daemon:
        status = daemon.until(lambda status: all(device["ok"] for device in status["devices"].values()))
        assert (status["state"], status["why"].startswith("emergency stop")) == ("fault", True)
        daemon.client.reset()
        daemon.until("idle")
        assert not (sockets / "state" / "estop").exists()


def test_a_dead_or_frozen_child_is_a_fault_and_is_replaced(idle):
    for name, number, why in [
        ("detector", signal.SIGKILL, "the detector process was killed by signal 9"),
        ("policy", signal.SIGSTOP, "policy: no answer"),
    ]:
        idle.client.navigate()
        idle.children()[name].send_signal(number)
        status = idle.until("fault")
        assert (why in status["why"], status["devices"][name]["ok"]) == (True, False)
        idle.until("idle")
    idle.children()["motion"].suspend()
    assert "stalled" in idle.until("fault")["why"]
    assert idle.until(lambda status: status["devices"]["arm"]["ok"])["state"] == "fault"
    idle.client.reset()
    assert np.allclose(list(idle.until("idle")["joints"].values())[:-1], SO101.rest[:-1], atol=8)
    idle.children()["simulator"].kill()
    assert idle.process.wait(30) == 1
    assert "simulator process was killed" in idle.log()[-1]["why"]


def test_the_arm_follows_a_leader_until_stopped(idle):
    assert idle.client.teleop()["state"] == "teleop"
    idle.until(raised)
    assert idle.client.stop() == {"state": "idle", "why": "parked"}


def test_weights_that_cannot_load_end_the_start_with_their_name(sockets):
    (sockets / "bad.pt").write_text("not a model")
    (sockets / "robot.toml").write_text('[detector]\ntype = "yolo"\nweights = "bad.pt"')
    with Daemon(sockets, "--sim", "--config", sockets / "robot.toml") as daemon:
        assert daemon.process.wait(120) == 1
    assert "bad.pt is not an Ultralytics `.pt` model" in daemon.log()[-1]["why"]


def test_missing_egl_names_the_package(sockets):
    with Daemon(sockets, "--sim", env={"__EGL_VENDOR_LIBRARY_FILENAMES": str(sockets / "none.json")}) as daemon:
        assert daemon.process.wait(60) == 1
    assert "apt-get install libegl1" in daemon.log()[-1]["why"]
