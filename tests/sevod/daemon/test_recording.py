"""Guided recording on the real daemon, through the real drivers."""

import os
import pty
import subprocess
import threading
import time

import numpy as np
import pytest

from sevod.client import RemoteError
from sevod.recording.folder import Recording
from sevod.recording.plan import Plan
from sevod.recording.timing import motion_begins
from tests.support.bench import DEMONSTRATION, REST
from tests.support.processes import BIN, Daemon, run, wait_for
from tests.wire.teaching import TeachingRobot


@pytest.fixture
def robot(sockets, pi_library):
    with TeachingRobot(sockets, pi_library) as wired:
        yield wired


def until(daemon, stage=None, says=""):
    def reached():
        status = daemon.client.record()
        return status if stage in (None, status["stage"]) and says in " ".join(status["instructions"]) else None

    return wait_for(reached, 60, daemon.client.record)


def demonstrate(robot, daemon):
    daemon.client.record("start")
    until(daemon, says="Go.")
    robot.lead([*DEMONSTRATION[:20], *DEMONSTRATION[20::-1]])
    return until(daemon, "review")


def test_an_episode_holds_the_cameras_own_frames_and_the_goals_that_the_servos_got(robot):
    with robot.start() as daemon:
        client = daemon.client
        daemon.until("idle")
        assert "dark floor" in client.record("begin", folder="lesson", episodes=3)["instructions"][0]
        with pytest.raises(RemoteError, match="Cannot keep in the stage set_up"):
            client.record("keep")

        demonstrate(robot, daemon)
        assert client.record("redo")["episode"] == 0
        assert client.record("discard")["episode"] == 1
        client.record("start")
        until(daemon, says="Go.")
        robot.lead(DEMONSTRATION[:15])
        assert client.record("pause")["stage"] == "paused"
        robot.lead([REST])
        daemon.until("idle")
        assert client.record("resume")["saved"] == 0

        demonstrate(robot, daemon)
        with pytest.raises(RemoteError, match="waits for its review"):
            client.record("finish")
        assert daemon.interrupt() == 0

    with robot.start() as daemon:
        daemon.until("idle")
        status = daemon.client.record("begin", folder="lesson")
        assert (status["stage"], status["episode"]) == ("review", 1)
        daemon.client.record("keep")
        time.sleep(0.3)
        with daemon.client.borrow():  # while its masks are being made
            daemon.process.kill()

    with robot.start() as daemon:
        daemon.until(lambda status: status["state"] in ("idle", "fault"))
        assert daemon.client.record("begin", folder="lesson")["episode"] == 0
        daemon.client.record("finish")
        assert until(daemon, "done")["saved"] == 1
        assert [event["episode"] for event in daemon.client.events() if event["event"] == "episode_saved"] == [1]

    (episode,) = Recording.open(robot.folder / "state/recordings/lesson").episodes()
    times, goals = episode.steps["time"], episode.steps["action"]
    assert (episode.about.conditions["floor"], times[motion_begins(episode)] - times[0] >= 1) == ("medium", True)
    assert np.abs(goals - DEMONSTRATION[20]).max(axis=1).min() < 3
    assert all(
        np.abs(np.array(robot.goals) - goal).max(axis=1).min() < 0.2 for goal in goals[motion_begins(episode) + 2 :]
    )
    assert (episode.frame("side", 5).shape, episode.mask("side", 5).any()) == ((480, 640, 3), True)
    first = (episode.folder / "side.mjpeg").read_bytes()[: episode.steps["side.mjpeg"][0]]
    assert first in robot.jpegs["side"]


def test_a_camera_that_stutters_is_flagged_and_a_disk_that_fills_loses_only_the_take(robot):
    with robot.start() as daemon:
        daemon.until("idle")
        daemon.client.record("begin", folder="lesson", episodes=2)
        threading.Timer(0.6, robot.stutter, ("side", 0.3)).start()
        assert any("side dropped frames" in gap for gap in demonstrate(robot, daemon)["gaps"])
        daemon.client.record("keep")
        wait_for(lambda: daemon.client.record()["saved"])

        # The kernel then refuses its writes, as on a full disk.
        with robot.files_limited_to(daemon, 300_000):
            daemon.client.record("start")
            assert "not kept" in until(daemon, "set_up")["note"]
        assert daemon.until("idle")["faults"] == 0
        demonstrate(robot, daemon)
        with robot.files_limited_to(daemon, 1000):
            daemon.client.record("keep")
            daemon.client.record("finish")
            assert "masks must wait" in until(daemon, "done")["note"]
        daemon.client.record("begin", folder="lesson")
        assert until(daemon, "done")["saved"] == 2


def test_the_scripted_teacher_is_recorded_from_a_terminal_and_from_a_pipe(sockets):
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        daemon.until("idle")
        command = ["record", sockets / "lesson", "--episodes", "11", "--socket", daemon.socket]
        order = [shot.number for shot in Plan(episodes=11).shots(led=True)]
        done = run("sevoctl", *command, input="d\n" * order.index(10) + "\r\nK\n")
        assert ("Take every bottle" in done.stderr, "Paused" in done.stderr, done.returncode) == (True, True, 0)

        keyboard, terminal = pty.openpty()
        with subprocess.Popen([BIN / "sevoctl", *command], stdin=terminal, stdout=subprocess.PIPE, text=True) as guide:
            for stage, keys in (("paused", b"\n"), ("set_up", b"\n"), ("review", b"\n"), ("set_up", b"q\n")):
                until(daemon, stage)
                time.sleep(0.5)
                os.write(keyboard, keys)
            assert "holds 2 of 11" in guide.communicate(timeout=90)[0]
    episodes = {episode.about.null: episode for episode in Recording.open(sockets / "lesson").episodes()}
    assert (motion_begins(episodes[True]), episodes[True].mask("side", 0).any()) == (None, False)
    assert motion_begins(episodes[False]) >= 25
    joints, goals = (episodes[False].steps[name] for name in ("joints", "action"))
    carrying = joints[:, -1] - goals[:, -1] > 20  # the jaws are held open by the bottle
    assert np.ptp(joints[carrying, 0]) > 30
