"""The motion process's threads: one for each device, so that none waits for another."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from sevod.api import Arm, Button, Chassis, Context, Described, Device, Driver, Joints, Leader
from sevod.core.messages import ArmMode, Tick
from sevod.core.motion import Motion
from sevod.daemon.health import Meter, describe

_FORGIVEN = 0.2  # seconds of failed calls that are ridden out: a servo bus drops a reply now and then
_REOPEN = 0.5
_OPENING = 20.0
_TIMED = 9000  # ticks behind the lateness figures


class Loop[D: Device](ABC):
    def __init__(self, driver: Driver[D], context: Context, rate: int, motion: Motion, lock: threading.Lock) -> None:
        self._driver, self._context, self._period, self._motion, self._lock = driver, context, 1 / rate, motion, lock
        self.name, self.meter = context.name, Meter()
        self.lateness: deque[float] = deque(maxlen=_TIMED)
        self.due = self.deadline = self.turned = self._worked = time.monotonic()
        self._device: D | None = None

    @abstractmethod
    def _step(self, device: D) -> None: ...

    def run(self, closing: threading.Event) -> None:
        while not closing.wait(self.due - time.monotonic()):
            self.turn()
        self.leave()

    def turn(self) -> None:
        """One tick, or one attempt to open the device."""
        try:
            if self._device is None:
                self.deadline = time.monotonic() + _OPENING
                self._device = self._driver.open(self._context)
                self.meter.describer = self._device if isinstance(self._device, Described) else None
                self.due = self._worked = time.monotonic()
            else:
                self._tick(self._device)
        except Exception as error:
            self.meter.failed(error)
            self.leave()
            self.due = time.monotonic() + _REOPEN
        self.deadline, self.turned = self.due, time.monotonic()

    def leave(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(Exception):
                self._leave(device)

    def _leave(self, device: D) -> None:
        device.close()

    def _tick(self, device: D) -> None:
        began = time.monotonic()
        self.lateness.append(began - self.due)
        try:
            self._step(device)
            self.meter.record(began)
            self.meter.problem, self.meter.opened, self._worked = None, True, began
        except Exception:
            if time.monotonic() - self._worked > _FORGIVEN:
                raise
            self.meter.errors += 1
        # Missed ticks are skipped: catching up would break the speed limit.
        self.due += self._period * math.ceil((time.monotonic() - self.due) / self._period + 0.25)


class BaseLoop(Loop[Chassis]):
    def _step(self, device: Chassis) -> None:
        drive = False
        try:
            moving = device.moving()
            with self._lock:
                drive = self._motion.base_tick(time.monotonic(), moving)
        finally:
            device.permit(drive)

    def _leave(self, device: Chassis) -> None:
        make_safe(device)


class ButtonLoop(Loop[Button]):
    presses = 0

    def _step(self, device: Button) -> None:
        pressed = True  # also if it cannot be read
        try:
            pressed = device.pressed()
        finally:
            if pressed and not self._motion.button_pressed:
                self.presses += 1
            with self._lock:
                self._motion.press(pressed)


class ArmLoop(Loop[Arm]):
    leader_driver: Driver[Leader] | None = None
    leader_problem: str | None = None
    mode = ArmMode.FREEZE
    _leader: Leader | None = None
    _attached = False

    @cached_property
    def ticks(self) -> deque[Tick]:
        """For the supervisor to take."""
        return deque(maxlen=100)

    def _step(self, device: Arm) -> None:
        leader, reading = self._leader_pose(), device.read()
        held_goal = None if self._attached else device.held_goal()
        with self._lock:
            if not self._attached:
                self._motion.attach(reading, held_goal)
            command = self._motion.arm_tick(time.monotonic(), reading, leader)
        # If this fails, only the servos know their goal and torque; going on from ours would make the arm jump.
        self._attached = False
        command.send(device)
        self._attached = True
        self.ticks.append(self._motion.latest())

    def _leader_pose(self) -> Joints | None:
        """The leader is open only while it is followed, so that a robot can work with it unplugged."""
        try:
            if self.mode in (ArmMode.LEADER, ArmMode.HOLD) and self.leader_driver:
                if not self._leader and not self.leader_problem:
                    self.deadline = time.monotonic() + _OPENING
                    self._leader = self.leader_driver.open(replace(self._context, name="leader"))
                return self._leader.read() if self._leader and self.mode is ArmMode.LEADER else None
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
