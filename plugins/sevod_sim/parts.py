"""The simulated robot's servos, base and LED, as the devices that sevod drives."""

from typing import Any

import numpy as np

from sevod.api import CHASSIS_LEASE, ArmReading, Joints, Robot
from sevod_sim.scene import route
from sevod_sim.scene.robot import JAW_RANGE

_ENCODER_STEP = 360 / 4096
_STILL = 0.003  # metres a second


class Part:
    def close(self) -> None:
        """The world owns everything."""


class Servos(Part):
    def __init__(self, model: Any, data: Any, robot: Robot) -> None:
        self._model, self._data = model, data
        self._angles = [model.joint(joint.name).qposadr[0] for joint in robot.arm.joints]
        self._servos = [model.actuator(joint.name).id for joint in robot.arm.joints]
        self._force = model.actuator_forcerange[self._servos].copy()
        self._scale = np.append(np.full(len(self._angles) - 1, np.pi / 180), (JAW_RANGE[1] - JAW_RANGE[0]) / 100)
        self._zero = np.append(np.zeros(len(self._angles) - 1), JAW_RANGE[0])
        self._powered = True
        self.pose(np.array(robot.arm.rest, np.float64))

    def pose(self, pose: Joints) -> None:
        """Put the arm somewhere at once, to set up a scene."""
        self._data.qpos[self._angles] = pose * self._scale + self._zero
        self.write(pose)

    def read(self) -> ArmReading:
        exact = (self._data.qpos[self._angles] - self._zero) / self._scale
        return ArmReading(np.round(exact / _ENCODER_STEP) * _ENCODER_STEP)

    def held_goal(self) -> Joints | None:
        return (self._data.ctrl[self._servos] - self._zero) / self._scale if self._powered else None

    def write(self, goal: Joints) -> None:
        self._data.ctrl[self._servos] = goal * self._scale + self._zero

    def torque(self, on: bool) -> None:
        self._powered = on
        self._model.actuator_forcerange[self._servos] = self._force * (1 if on else 1e-9)


class Base(Part):
    """Drives along the route while it has permission, and takes time to speed up and to brake."""

    def __init__(self, data: Any, start: float) -> None:
        self._data, self._start = data, start
        self._joint, self._motor = data.joint("route"), data.actuator("route")
        self._permitted_until = self._speed = 0.0
        self.pushed = False

    @property
    def distance(self) -> float:
        return self._start + float(self._joint.qpos[0]) * route.RADIUS

    def permit(self, drive: bool) -> None:
        self._permitted_until = self._data.time + CHASSIS_LEASE if drive else 0

    def moving(self) -> bool:
        return abs(float(self._joint.qvel[0])) * route.RADIUS > _STILL

    def advance(self, seconds: float) -> None:
        wanted = route.SPEED if self.pushed or self._data.time < self._permitted_until else 0
        change = route.ACCELERATION * seconds
        self._speed += min(max(wanted - self._speed, -change), change)
        self._motor.ctrl[0] = self._speed / route.RADIUS


class Led(Part):
    def __init__(self, model: Any) -> None:
        self._model = model
        self.set(False)

    def set(self, on: bool) -> None:
        self.on = self._model.light("led").active[0] = on
        self._model.material("led").emission[0] = on
