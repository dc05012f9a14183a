"""The built-in devices, through the kit that third parties get; and that the kit catches bad ones."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import pytest

from sevod import testing
from sevod.api import Context, Frame
from sevod.config.load import load_setup
from sevod.paths import cache_dir
from tests.support.processes import wait_for

SERVE = """
import sys, pathlib, sevod.api, sevod.config.load
setup = sevod.config.load.load_setup(None, sim=True)
setup.simulator.serve(setup.robot, sevod.api.Scene("train", 0), pathlib.Path(sys.argv[1]))
sys.stdin.read()
"""


@pytest.fixture(scope="module")
def simulator():
    with tempfile.TemporaryDirectory() as folder:
        address = Path(folder) / "sim"
        with subprocess.Popen([sys.executable, "-c", SERVE, address], stdin=subprocess.PIPE) as process:
            wait_for(address.exists)
            yield address
            process.kill()


class BuiltIn:
    @pytest.fixture
    def context(self, simulator):
        return Context(self.name, cache_dir(), 2, simulator)

    @pytest.fixture
    def driver(self):
        return load_setup(None, sim=True).drivers()[self.name]


class TestCamera(BuiltIn, testing.CameraChecks):
    name = "front"


class TestLight(BuiltIn, testing.LightChecks):
    name = "light"


class TestChassis(BuiltIn, testing.ChassisChecks):
    name, may_drive = "chassis", True


class TestArm(BuiltIn, testing.ArmChecks):
    name = "arm"


class TestLeader(BuiltIn, testing.LeaderChecks):
    name = "leader"


class TestDetector(BuiltIn, testing.DetectorChecks):
    name = "detector"

    @pytest.fixture
    def picture(self):
        return cv2.imread(
            load_setup(None, sim=True).policy.checkpoint / "sevo_reference/side.jpg", cv2.IMREAD_COLOR_RGB
        )


class TestPolicy(BuiltIn, testing.PolicyChecks):
    name = "policy"


def test_the_kit_catches_a_camera_that_queues_its_frames():
    class Queued:
        taken = time.monotonic()

        def read(self):
            self.taken += 1 / 30
            return Frame(np.zeros((4, 4, 3), np.uint8), self.taken)

    with pytest.raises(AssertionError, match="stale"):
        testing.CameraChecks().test_a_slow_reader_gets_the_newest_frame(Queued())


def test_the_kit_catches_a_chassis_without_a_lease():
    class Runaway:
        def moving(self):
            return False

        def permit(self, drive):
            self.moving = lambda: drive

    with pytest.raises(AssertionError, match="without permission"):
        TestChassis().test_permission_lapses_unless_it_is_renewed(Runaway())
