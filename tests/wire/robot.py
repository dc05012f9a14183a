"""Robot A as its wires: servos and a base on serial ports, USB cameras and header pins, with physics behind them."""

import json
import os
import shutil
import threading
import time
from pathlib import Path

import tomli_w

from sevod.api import CONTRACT_FILE, Scene
from sevod.config.load import load_setup
from sevod_hardware.camera.plugin import UsbCamera
from sevod_hardware.so101 import bus
from sevod_robots.robot_a import ROBOT_A
from sevod_sim.world import MujocoWorld
from tests.support.processes import Daemon
from tests.wire.base import Base, Judge
from tests.wire.header import Header
from tests.wire.servos import Servos
from tests.wire.v4l2 import Webcam

ROOT = Path(__file__).parents[2]
FPS = 15
LED, STOP_LINE, BUTTON = 29, 31, 7


def beneath(dev, library, board="pi"):
    """The environment that puts the emulated hardware under a process."""
    path = os.pathsep.join(map(str, [ROOT / "tests/wire/site", ROOT, library]))
    model = {"pi": {"RPI_LGPIO_REVISION": "d04170"}, "jetson": {"JETSON_TESTING_MODEL_NAME": "JETSON_ORIN_NX"}}
    return os.environ | {"PYTHONPATH": path, "WIRE_DEV": str(dev), **model[board]}


class Locked:
    def __init__(self, part, lock):
        self._part, self._lock = part, lock

    def __getattr__(self, name):
        def call(*arguments):
            with self._lock:
                return getattr(self._part, name)(*arguments)

        return call


class Bearings(Locked):
    """A real arm at rest lies on itself; the simulated one has nothing to lie on."""

    def torque(self, on):
        pass


class WiredRobot:
    def __init__(self, folder, library, scene=None):
        self.folder, self.dev = folder, folder / "dev"
        self.world = world = MujocoWorld(ROBOT_A, scene or Scene("similar", 7000, endless=True))
        self.servos = Servos(self.dev / "serial/by-path/usb-0:1", Bearings(world.arm, world.lock))
        self.base = Base(self.dev / "chassis", Locked(world.chassis, world.lock))
        self.cameras = {
            name: Webcam(self.dev, index + 2, 2 * index, fps=FPS) for index, name in enumerate(ROBOT_A.cameras)
        }
        self.header, self.judge = Header(self.dev, "pi"), Judge(self.servos, self.base)
        self.header.drive(BUTTON, 0)
        self.env, self.config, self.tables = beneath(self.dev, library), folder / "robot.toml", self._tables()
        self._closing = threading.Event()
        self._threads = [threading.Thread(target=loop, daemon=True) for loop in (self._step, self._film)]
        for thread in self._threads:
            thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.set()
        for thread in self._threads:
            thread.join()
        self.servos.close()
        self.base.close()

    def save(self):
        self.config.write_text(tomli_w.dumps(self.tables))

    def start(self, *arguments, env=None):
        self.save()
        return Daemon(self.folder, "--config", self.config, *arguments, env=self.env | (env or {}))

    def _tables(self):
        shipped, calibration = load_setup(None, sim=True), self.servos.save_calibration(self.folder / "follower.json")
        # The shipped policy, as if it had been recorded through these drivers.
        checkpoint = shutil.copytree(shipped.policy.checkpoint, self.folder / "policy")
        contract = json.loads((checkpoint / CONTRACT_FILE).read_text())
        contract["joint_ranges"] = bus.ranges(bus.read_calibration(calibration, ""))
        for camera in contract["cameras"].values():
            camera["settings"] = UsbCamera(device=self.dev).settings()
        (checkpoint / CONTRACT_FILE).write_text(json.dumps(contract))
        camera = {"type": "opencv", "width": 320, "height": 240, "fps": FPS}
        return {
            "robot": "robot-a",
            "cameras": {name: camera | {"device": str(each.link)} for name, each in self.cameras.items()},
            "arm": {"type": "so101", "port": str(self.servos.path), "calibration": str(calibration)},
            "chassis": {"type": "serial", "port": str(self.base.path)},
            "light": {"type": "gpio", "board": "pi", "pin": LED},
            "estop": {"type": "gpio", "board": "pi", "pin": BUTTON},
            "detector": {"type": "faulty", **shipped.detector.model_dump(mode="json")},
            "policy": {"type": "faulty", "checkpoint": str(checkpoint)},
        }

    def _step(self):
        last = time.monotonic()
        while not self._closing.wait(1 / 120):
            now = time.monotonic()
            with self.world.lock:
                self.world.advance(min(now - last, 0.1))
            last = now

    def _film(self):
        os.nice(5)
        due, drawn, pictures = time.monotonic(), None, {}
        while not self._closing.wait(due - time.monotonic()):
            due = max(due + 1 / FPS, time.monotonic())
            self.world.light.set(lit := self.header.levels(LED)[-1:] == "1")
            # Drawing takes half a core, so a robot that stands still is drawn only three times a second.
            state = (lit, self.world.chassis.distance, self.world.data.qpos.round(3).tolist(), int(due * 3))
            if state != drawn:
                drawn, pictures = state, {name: self.world.render(name, (320, 240)) for name in self.cameras}
            for name, camera in self.cameras.items():
                camera.show(pictures[name])
        self.world.close()
