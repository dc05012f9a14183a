"""The set-up commands as processes, on the wired robot."""

import json
import os
import pty
import re
import subprocess
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
import pytest

from sevod.api import Context, Scene, SevodError
from sevod.commission.doctor import fastest_speed
from sevod.commission.moves import check_motion
from sevod.commission.operator import Operator, Stops
from sevod.commission.pictures import compare_views
from sevod.commission.zones import take_zones
from sevod.config.load import load_setup
from sevod.core.gate import Look
from sevod_models import platform
from sevod_models.yolo import plugin as yolo
from sevod_robots.robot_a import ROBOT_A
from sevod_sim.world import MujocoWorld
from tests.support.bench import SHAPE, thing
from tests.support.processes import BIN, run, sevoctl
from tests.wire.robot import BUTTON, WiredRobot
from tests.wire.servos import REST
from tests.wire.virtual import VirtualRobot


@pytest.fixture
def robot(pi_library):
    scene = Scene("similar", 9001, start_in_reach=True)
    with tempfile.TemporaryDirectory() as folder, WiredRobot(Path(folder), pi_library, scene) as robot:
        yield robot
        assert robot.judge.broken == []


def choices(robot):
    """What differs from Robot A's own hardware, apart from which camera is which."""
    settings = [f"{key}.board=pi" for key in ("light", "estop")]
    settings += ["chassis.type=serial", f"chassis.port={robot.base.path}", "arm.calibration=follower.json"]
    settings += [f"detector.weights={robot.tables['detector']['weights']}"]
    settings += [f"cameras.{name}.{key}" for name in robot.cameras for key in ("width=320", "height=240", "fps=15")]
    return ["setup", "--config", robot.config, "--robot", "robot-a", *(f"--set={each}" for each in settings)]


def test_setup_without_prompts_never_guesses_a_role_and_has_a_dry_run(robot):
    unsure = run("sevoctl", *choices(robot), "--dry-run", env=robot.env)
    assert unsure.returncode == 1
    assert f"--set cameras.front.device={robot.cameras['side'].link}" in unsure.stderr

    roles = [f"--set=cameras.{name}.device={robot.cameras[name].link}" for name in ("front", "side")]
    plan = sevoctl(*choices(robot), *roles, "--dry-run", env=robot.env)
    assert plan["tables"]["cameras"]["detection"]["device"] == str(robot.cameras["detection"].link)
    assert "systemctl enable sevod.service" in plan["service"]
    assert (robot.config.exists(), robot.servos.writes) == (False, [])

    sevoctl(*choices(robot), *roles, "--no-service", env=robot.env)
    written = tomllib.loads(robot.config.read_text())
    assert written["rest_pose"] == pytest.approx(REST, abs=0.5)
    assert (written["arm"]["port"], written["unattended"]["low_voltage"]) == (str(robot.servos.path), 10.6)
    assert "is valid" in run("sevod", "--config", robot.config, "--check", env=robot.env).stdout

    robot.config.write_text(mine := "# mine\ntries = 3\n" + robot.config.read_text())
    sevoctl("setup", "--config", robot.config, "--set", "estop=", "--no-service", env=robot.env)
    assert tomllib.loads(robot.config.read_text()) == {k: v for k, v in written.items() if k != "estop"} | {"tries": 3}
    assert Path(f"{robot.config}.1.bak").read_text() == mine


def test_setup_at_a_terminal_shows_each_camera_and_takes_the_answers(robot):
    keyboard, terminal = pty.openpty()
    command = [BIN / "sevoctl", *map(str, choices(robot)), "--no-service", "--set=zones={}"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=robot.env) as process:
        os.close(terminal)
        os.write(keyboard, b"1\n7\n2\n1\n1\n0.07\n\n")
        screen = b""
        with pytest.raises(OSError, match="Input/output error"):
            while True:
                screen += os.read(keyboard, 65536)
    os.close(keyboard)
    assert process.returncode == 0, screen[-500:]
    assert screen.decode().count("▀") == 3 * 64 * 24
    written = tomllib.loads(robot.config.read_text())
    assert (written["cameras"]["front"]["device"], written["body"]) == (
        str(robot.cameras["side"].link),
        {"arm_height": 0.07},
    )


def test_the_doctor_borrows_the_devices_from_a_running_daemon_and_gives_them_back(robot):
    with robot.start() as daemon:
        daemon.until("idle")
        done = run(
            "sevoctl", "doctor", "--config", robot.config, "--socket", daemon.socket, "--move", "--json", env=robot.env
        )
        findings = {each["check"]: each for each in json.loads(done.stdout)["findings"]}
        # The emulated cameras share two cores with everything else, so their rate is not asserted.
        assert [each for name, each in findings.items() if each["ok"] is False and "rate" not in name] == []
        wanted = {"arm gripper", "front access", "LED", "side aim", "detection detection", "front mount", "stop line"}
        assert all(findings[name]["ok"] for name in wanted)
        assert "MJPG 320x240" in findings["side rate"]["detail"]
        assert daemon.until("idle")["faults"] == 0
        assert daemon.interrupt() == 0


def test_the_doctor_sees_through_writes_that_do_nothing(robot):
    robot.tables["light"]["pin"] = 33
    robot.tables["chassis"] = {"type": "gpio", "board": "pi", "pin": 31, "signal": "pulse"}
    cameras = robot.tables["cameras"]
    cameras["front"], cameras["side"] = cameras["side"], cameras["front"]
    cameras["detection"]["fps"] = 30
    robot.cameras["detection"].unplug()
    robot.cameras["detection"]._abilities["fps"] = 30
    robot.cameras["detection"].plug(4)
    robot.save()
    done = run("sevoctl", "doctor", "--config", robot.config, "--move", env=robot.env)
    failures = [
        line[6:26].strip() for line in done.stdout.splitlines() if line.startswith("FAIL") and " rate " not in line
    ]
    assert (done.returncode, failures) == (1, ["LED", "front aim", "side aim", "stop line"]), done.stdout
    assert re.search(r"FAIL +detection rate .* of 30 fps .* MJPG 320x240", done.stdout)
    assert robot.header.levels(31).count("01") > 10
    assert robot.header.levels(BUTTON) == "0"


@pytest.mark.parametrize(("bump", "ok"), [(0, True), (12, False)])
def test_a_bumped_camera_is_told_in_another_room_by_the_robots_own_body(bump, ok):
    references = load_setup(None, sim=True).policy.references()
    recorded = {name: cv2.imread(references / f"{name}.jpg", cv2.IMREAD_COLOR_RGB) for name in ("front", "side")}
    world = MujocoWorld(ROBOT_A, Scene("similar", 9001))
    now = {name: np.roll(world.render(name, (320, 240)), -bump, axis=1) for name in recorded}
    world.close()
    assert [finding.ok for finding in compare_views(now, recorded)] == [ok, ok]


def test_zones_are_the_outline_of_where_the_target_was_stood():
    class Placing(Operator):
        def wait(self, instruction):
            spots.pop(0)

    spots = [None, (0.3, 0.8), (0.7, 0.8), (0.6, 0.6), (0.4, 0.6), (0.45, 0.4), (0.55, 0.4)]
    zones = take_zones(ROBOT_A, "bottle", lambda camera: Look(camera, 0, SHAPE, [thing(spots[0])]), Placing(True))
    assert sorted(zones["reach"]["side"]) == [[0.3, 0.8], [0.4, 0.6], [0.6, 0.6], [0.7, 0.8]]
    assert min(y for _, y in zones["trigger"]) == 0.4


def test_the_fastest_speed_uses_up_the_room():
    speed = fastest_speed(room=0.14, delay=0.5, braking=0.4)
    assert speed * 0.5 + speed**2 / 0.8 == pytest.approx(0.14)


def test_a_jetson_whose_torch_cannot_compute_fails_the_preflight(tmp_path, monkeypatch):
    def no_kernel(*_, **__):
        raise RuntimeError("no kernel image is available")

    (tmp_path / "release").write_text("# R36 (release), REVISION: 4.3\n")
    monkeypatch.setattr(platform, "_JETSON_RELEASE", tmp_path / "release")
    monkeypatch.setattr("torch.ones", no_kernel)
    versions, cuda = platform.check_platform({})
    assert ("Jetson Linux R36" in versions.detail, cuda.ok, cuda.detail) == (
        True,
        False,
        "no kernel image is available",
    )


def test_the_detector_is_downloaded_whole_or_not_at_all(tmp_path, monkeypatch):
    driver = yolo.Yolo(weights=tmp_path / "yolov8n-seg.pt")
    monkeypatch.setattr(yolo, "_DOWNLOAD", (tmp_path / "release").as_uri())
    with pytest.raises(SevodError, match="Copy it to"):
        driver.download()
    assert not driver.weights.exists()
    (tmp_path / "release").write_text("weights")
    driver.download()
    assert driver.weights.read_text() == "weights"


def test_the_doctors_moves_end_on_an_emergency_stop(tmp_path, monkeypatch):
    def pictures():
        (tmp_path / "estop").touch()
        return {}

    with closing(VirtualRobot(tmp_path, monkeypatch)) as robot:
        monkeypatch.undo()
        with pytest.raises(SevodError, match="emergency stop"):
            list(check_motion(robot.setup, Context("", tmp_path), pictures, Stops([tmp_path])))
        assert (robot.judge.last_move < 0, robot.base.last_go < 0) == (True, True)
        assert robot.servos.pose == pytest.approx(REST, abs=0.2)
