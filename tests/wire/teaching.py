"""Robot B's wires for a recording: two arms, and three 640x480 MJPG cameras that play stills at 30 fps."""

import resource
import threading
import time
from contextlib import closing, contextmanager

import cv2
import numpy as np
import tomli_w

from sevod.api import Scene
from sevod.config.load import load_setup
from sevod_robots.robot_b import ROBOT_B
from sevod_sim.world import MujocoWorld
from tests.support.processes import Daemon
from tests.wire.base import Base
from tests.wire.header import Header
from tests.wire.robot import LED, beneath
from tests.wire.servos import Servos
from tests.wire.v4l2 import Webcam

SIZE, FPS = (640, 480), 30


class TeachingRobot:
    def __init__(self, folder, library):
        self.folder, dev = folder, folder / "dev"
        self.follower, self.leader = (Servos(dev / f"serial/by-path/usb-0:{port}") for port in (1, 9))
        self.base, self.header, self.env = Base(dev / "chassis"), Header(dev, "pi"), beneath(dev, library)
        self.cameras = {name: Webcam(dev, at + 2, 2 * at, size=SIZE) for at, name in enumerate(ROBOT_B.cameras)}
        grain = np.random.default_rng(0).integers(0, 8, (5, *SIZE[::-1], 3), np.uint8)
        with closing(MujocoWorld(ROBOT_B, Scene("train", 0, start_in_reach=True))) as world:
            world.light.set(True)
            stills = {name: world.render(name, SIZE)[..., ::-1].copy() for name in self.cameras}
        self.jpegs = {
            name: [cv2.imencode(".jpg", cv2.add(still, each))[1].tobytes() for each in grain]
            for name, still in stills.items()
        }
        self.goals, self._silent_until, self._closing = [], {}, threading.Event()
        self.follower.body.write = self._follow
        self._filming = threading.Thread(target=self._film, daemon=True)
        self._filming.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._filming.join()
        for port in (self.follower, self.leader, self.base):
            port.close()

    def start(self, env=None):
        arms = {
            kind: {
                "type": "so101",
                "port": str(servos.path),
                "calibration": str(servos.save_calibration(self.folder / kind)),
            }
            for kind, servos in (("arm", self.follower), ("leader", self.leader))
        }
        tables = {
            "robot": "robot-b",
            "cameras": {name: {"type": "opencv", "device": str(each.link)} for name, each in self.cameras.items()},
            "chassis": {"type": "serial", "port": str(self.base.path)},
            "light": {"type": "gpio", "board": "pi", "pin": LED},
            "detector": {"type": "faulty", **load_setup(None, sim=True).detector.model_dump(mode="json")},
        }
        (config := self.folder / "robot.toml").write_text(tomli_w.dumps(tables | arms))
        return Daemon(self.folder, "--config", config, env=self.env | (env or {}))

    def lead(self, poses):
        for pose in poses:
            self.leader.body.pose = pose.copy()
            time.sleep(1 / FPS)

    def stutter(self, camera, seconds):
        self._silent_until[camera] = time.monotonic() + seconds

    @contextmanager
    def files_limited_to(self, daemon, size):
        unlimited = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))
        yield
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, unlimited)

    def _follow(self, goal):
        self.follower.body.pose = goal
        self.goals.append(goal)

    def _film(self):
        due, shot = time.monotonic(), 0
        while not self._closing.wait(due - time.monotonic()):
            due, shot = max(due + 1 / FPS, time.monotonic()), shot + 1
            for name, camera in self.cameras.items():
                if time.monotonic() > self._silent_until.get(name, 0):
                    camera.send(self.jpegs[name][shot % len(self.jpegs[name])])
