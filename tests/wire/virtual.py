"""The cycle and the real motion loops and drivers on emulated wires, turned by hand on a virtual clock."""

import math
import time

import numpy as np
import serial  # noqa: F401 (imported now, so that its time-outs keep the real clock)
from lerobot.motors import SerialMotorsBus

from sevod.api import Context
from sevod.config.load import setup_from
from sevod.config.plugins import load_plugins
from sevod.config.source import Source
from sevod.core.cycle import Cycle
from sevod.core.gate import Look
from sevod.core.terms import Kit, State
from sevod.daemon.motion_process import Loops
from sevod_hardware.chassis import odometry
from sevod_robots.robot_a import ROBOT_A
from tests.support.bench import DEMONSTRATION, SHAPE, middle, thing
from tests.wire.base import Base, Judge
from tests.wire.servos import IdealArm, Servos

PLUGINS = load_plugins()
TICK = 1 / 30


class VirtualRobot:
    def __init__(self, folder, monkeypatch, bus_timeout_ms=25):
        self.now, self.patch = 1000.0, monkeypatch
        monkeypatch.setattr(time, "monotonic", lambda: self.now)
        monkeypatch.setattr(odometry, "_FIRST_WORD", 0.2)  # waited for on the real clock
        monkeypatch.setattr(SerialMotorsBus, "default_timeout", bus_timeout_ms)
        self.servos, self.base = Servos(folder / "arm"), Base(folder / "base")
        self.leader = Servos(folder / "leader", IdealArm(DEMONSTRATION[60]), homing=200)
        self.judge = Judge(self.servos, self.base)
        arms = {
            name: {"type": "so101", "port": name, "calibration": str(servos.save_calibration(folder / f"{name}.json"))}
            for name, servos in {"arm": self.servos, "leader": self.leader}.items()
        }
        tables = {
            "robot": "robot-a",
            "cameras": {name: {"type": "opencv", "device": name} for name in ROBOT_A.cameras},
            "chassis": {"type": "serial", "port": "base"},
            "light": {"type": "manual"},
            "detector": {"type": "yolo", "weights": "arm.json"},
            "timing": {"settle": 0.6},
            **arms,
        }
        self.setup = setup_from(Source(folder / "robot.toml"), tables, PLUGINS)
        self._context, self.loops = Context("", folder), None
        self.bottle, self.blind, self.goals = False, False, DEMONSTRATION
        self.start()

    def start(self):
        self.cycle, self.supervised = Cycle(self.setup.robot, self.setup.settings, Kit("bottle"), "m"), True
        self.start_motion()

    def start_motion(self):
        self.end_motion()
        self.loops, self.turning = Loops(self.setup, self._context), True

    def end_motion(self):
        """As the kernel does: the ports close, and nothing more is sent."""
        for loop in self.loops.all if self.loops else ():
            for device in filter(None, [loop._device, getattr(loop, "_leader", None)]):
                device.close()
        self.loops, self.turning = None, False

    def close(self):
        self.end_motion()
        for port in (self.servos, self.leader, self.base):
            port.close()

    def tick(self):
        self.now += TICK
        cycle = self.cycle
        if self.supervised:
            for camera in () if self.blind else cycle.watched:
                foot = middle(ROBOT_A.reach_zones.get(camera, ROBOT_A.trigger_zone))
                cycle.see(Look(camera, self.now, SHAPE, [thing(foot)] * self.bottle))
            order = cycle.tick(self.now)
            if self.turning:
                self.loops.answer(order).tell(cycle)
                if not self.blind and (request := cycle.request()):
                    goals = self.goals.take(np.arange(request.step, request.step + 40), axis=0, mode="clip")
                    self.loops.answer(cycle.answer(request, goals, self.now))
        for loop in self.loops.all if self.turning else ():
            if loop.due <= self.now + 1e-6:
                loop.turn()
                self.servos.pump()
                self.base.pump()

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick()

    def until(self, state):
        deadline = self.now + 20
        while self.cycle.state is not state:
            assert self.now < deadline, f"{self.cycle.state}: {self.cycle.why}"
            self.tick()

    def reach(self, state):
        self.run(0.3)
        if state is State.STARTING:
            return
        self.cycle.ready()
        self.until(State.IDLE)
        self.run(0.1)
        if state in (State.NAVIGATE, State.STOP):
            self.cycle.navigate()
            self.run(0.5)
            self.bottle = state is State.STOP
        elif state in (State.DETECT, State.GRASP):
            self.bottle = True
            self.cycle.grasp()
        elif state is not State.IDLE:
            self.cycle.teleop()
            self.run(0.7)
            {State.PARK: self.cycle.stop, State.FAULT: self.cycle.estop}.get(state, lambda: None)()
            self.judge.forbidden_from = self.now if state is State.FAULT else math.inf
        self.until(state)
        self.run(0.7 if state is State.GRASP else 0.1)
