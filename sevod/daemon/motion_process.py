"""The only process that writes to the servos and the chassis. Each has a thread, so neither waits for the other."""

import gc
import math
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection

import numpy as np

from sevod.api import Arm, Chassis, Context, Device, Driver, Joints, Leader
from sevod.config.setup import Setup
from sevod.core.messages import ArmMode, Order, Report
from sevod.core.motion import Motion
from sevod.daemon.health import Health, Meter, describe

_FORGIVEN = 0.2  # seconds of failed calls that are ridden out: a servo bus drops a reply now and then
_REOPEN = 0.5
_OPENING = 20.0
_TIMED = 300  # seconds of ticks behind the lateness figures


@dataclass(frozen=True)
class Vitals:
    """The answer to each order."""

    report: Report | None
    problems: dict[str, str | None]
    opened: bool
    stuck: float
    """For how long the slower thread has been overdue."""


@dataclass(frozen=True)
class Figures:
    devices: dict[str, Health]
    late_p99_ms: float
    late_max_ms: float


class _Loop[D: Device](threading.Thread, ABC):
    def __init__(self, driver: Driver[D], context: Context, fps: int, motion: Motion, lock: threading.Lock) -> None:
        super().__init__(name=context.name, daemon=True)
        self._driver, self._opening, self._period, self._motion, self._lock = driver, context, 1 / fps, motion, lock
        self.meter, self.closing = Meter(), threading.Event()
        self.lateness: deque[float] = deque(maxlen=_TIMED * fps)
        self.due = math.inf

    @abstractmethod
    def _step(self, device: D) -> None: ...

    def _leave(self, device: D) -> None:
        device.close()

    def run(self) -> None:
        while not self.closing.is_set():
            try:
                self.due = time.monotonic() + _OPENING
                device = self._driver.open(self._opening)
                try:
                    self._keep_time(device)
                finally:
                    with suppress(Exception):
                        self._leave(device)
            except Exception as error:
                self.meter.failed(error)
                self.closing.wait(_REOPEN)

    def _keep_time(self, device: D) -> None:
        self.due = worked = time.monotonic()
        while not self.closing.wait(self.due - time.monotonic()):
            began = time.monotonic()
            self.lateness.append(began - self.due)
            try:
                self._step(device)
                self.meter.record(began)
                self.meter.problem, self.meter.opened, worked = None, True, began
            except Exception:
                if time.monotonic() - worked > _FORGIVEN:
                    raise
                self.meter.errors += 1
            # Missed ticks are skipped: catching up would break the speed limit.
            self.due += self._period * math.ceil((time.monotonic() - self.due) / self._period + 0.25)


class _BaseLoop(_Loop[Chassis]):
    def _step(self, device: Chassis) -> None:
        moving = device.moving()
        with self._lock:
            drive = self._motion.base_tick(time.monotonic(), moving)
        device.permit(drive)

    def _leave(self, device: Chassis) -> None:
        make_safe(device)


class _ArmLoop(_Loop[Arm]):
    _attached = False
    leader_driver: Driver[Leader] | None = None
    leader_problem: str | None = None
    following = False
    _leader: Leader | None = None

    def _step(self, device: Arm) -> None:
        reading, leader = device.read(), self._leader_pose()
        held_goal = None if self._attached else device.held_goal()
        with self._lock:
            if not self._attached:
                self._motion.attach(reading, held_goal)
            command = self._motion.arm_tick(time.monotonic(), reading, leader)
        # If a change of torque fails, only the servos know what it is now.
        self._attached = command.torque is None
        command.send(device)
        self._attached = True

    def _leader_pose(self) -> Joints | None:
        """The leader is open only while it is followed, so that a robot can work with it unplugged."""
        try:
            if self.following and self.leader_driver:
                self._leader = self._leader or self.leader_driver.open(replace(self._opening, name="leader"))
                return self._leader.read()
            self.leader_problem = None
            if self._leader:
                leader, self._leader = self._leader, None
                leader.close()
        except Exception as error:
            self.leader_problem = describe(error)
        return None

    def _leave(self, device: Arm) -> None:
        self._attached = False
        device.close()


def make_safe(chassis: Chassis) -> None:
    try:
        chassis.permit(False)
    finally:
        chassis.close()


def run_motion(connection: Connection, setup: Setup, context: Context) -> None:
    motion, lock, fps = Motion(setup.robot, setup.settings), threading.Lock(), setup.settings.fps
    base = _BaseLoop(setup.chassis, replace(context, name="chassis"), fps, motion, lock)
    arm = _ArmLoop(setup.arm, replace(context, name="arm"), fps, motion, lock)
    arm.leader_driver = setup.leader
    loops = (base, arm)
    sys.setswitchinterval(0.0005)
    gc.freeze()
    for loop in loops:
        loop.start()
    try:
        while True:
            message = connection.recv()
            if message is None:
                late = np.percentile(list(arm.lateness) or [0], (99, 100)) * 1000
                connection.send(Figures({loop.name: loop.meter.health() for loop in loops}, *late.round(2).tolist()))
                continue
            with lock:
                if isinstance(message, Order):
                    motion.obey(message)
                    arm.following = message.arm is ArmMode.LEADER
                else:
                    motion.enqueue(message)
                report = motion.report()
            problems = {loop.name: loop.meter.problem for loop in loops} | {"leader": arm.leader_problem}
            stuck = time.monotonic() - min(loop.due for loop in loops)
            connection.send(Vitals(report, problems, all(loop.meter.opened for loop in loops), stuck))
    finally:
        for loop in loops:
            loop.closing.set()
        for loop in loops:
            loop.join(0.1)
