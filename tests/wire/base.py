"""A base that speaks the serial heartbeat, and the rules that the two wires must keep together."""

import math
import time

import numpy as np

from sevod.core.limits import Limiter
from sevod.core.settings import Settings
from sevod_robots.robot_a import ROBOT_A
from tests.wire.port import Port
from tests.wire.servos import REST

TIMEOUT = 0.15
_NOISE = 0.3  # degrees that are lost between goals and encoder steps


class IdealBase:
    _until = -math.inf

    def permit(self, drive):
        if drive:
            self._until = time.monotonic() + TIMEOUT + 0.1

    def moving(self):
        return time.monotonic() < self._until


class Base(Port):
    def __init__(self, path, body=None):
        self.body, self.watchers, self.odometry = body or IdealBase(), [], True
        self.last_go = self.permitted_until = self._reported = -math.inf
        super().__init__(path)

    def receive(self, data):
        *lines, rest = data.split(b"\n")
        self._reported = -math.inf
        for line in filter(None, lines):
            now, go = time.monotonic(), line == b"GO"
            self.permitted_until = now + TIMEOUT if go else min(now, self.permitted_until)
            self.body.permit(go)
            if go:
                self.last_go = now
                for watcher in self.watchers:
                    watcher(now)
        return rest

    def pump(self):
        super().pump()
        with self.lock:
            if self._master is not None and not self.silent and time.monotonic() - self._reported >= 0.03:
                self._reported = time.monotonic()
                self.send(b"OK\r\n" if not self.odometry else b"MOVING\r\n" if self.body.moving() else b"STILL\r\n")


class Judge:
    """Sees only what arrives on the wires, and notes each broken rule."""

    def __init__(self, servos, base):
        self._servos, self._base, self._limiter = servos, base, Limiter(ROBOT_A, Settings())
        self.broken, self.last_move, self.forbidden_from = [], -math.inf, math.inf
        servos.watchers.append(self._written)
        base.watchers.append(self._permitted)

    def _require(self, kept, rule):
        if not kept:
            self.broken.append(rule)

    def _at_rest(self, pose):
        return np.abs(pose - REST)[:-1].max() <= 8 + _NOISE

    def _permitted(self, now):
        self._require(self._at_rest(self._servos.pose), "the base may drive with the arm away from rest")
        self._require(now < self.forbidden_from, "the base may drive under estop")

    def _written(self, now, old_goal, was_powered, pose):
        goal, powered = self._servos.goal, self._servos.powered
        if sum(powered) < sum(was_powered):
            self._require(self._at_rest(pose), "torque went off away from rest")
        if sum(powered) > sum(was_powered):
            self._require(np.abs(goal - pose)[:-1].max() < 5, "torque came on towards another pose")
        elif any(powered) and np.abs(goal - old_goal).max() > _NOISE:
            # A hold asks for where the arm was when it was last read, and leaves the gripper alone.
            if abs(goal[-1] - old_goal[-1]) <= _NOISE and np.abs(goal - pose)[:-1].max() <= 1:
                return
            self.last_move = now
            self._require(np.abs(goal - old_goal).max() <= 5 + _NOISE, "a goal jumped")
            self._require(self._limiter.intrusion(goal) < 0.002, "a goal is in the floor or the cart")
            self._require(
                now > self._base.permitted_until and not self._base.body.moving(), "arm and base moved together"
            )
            self._require(now < self.forbidden_from, "the arm moved under estop")
