"""Each device's simulated twin: a line to the simulator's process."""

import time
from multiprocessing.connection import Client
from typing import Any

import numpy as np
from pydantic import Field

from sevod.api import (
    SIMULATED,
    ArmDriver,
    ArmReading,
    CameraDriver,
    ChassisDriver,
    Context,
    Frame,
    Joints,
    LeaderDriver,
    LightDriver,
    SevodError,
)

_TEACHER_FPS = 30
_PUT_DOWN = 0.5  # seconds unread


class Twin:
    def __init__(self, context: Context, part: str) -> None:
        if context.simulator is None:
            raise SevodError("a simulated device needs the simulator; start it with `sevod --sim`")
        self._connection, self._part = Client(str(context.simulator), "AF_UNIX"), part

    def call(self, method: str, *arguments: Any) -> Any:
        try:
            self._connection.send((self._part, method, arguments))
            reply = self._connection.recv()
        except (EOFError, OSError) as error:
            raise SevodError("the simulator has gone") from error
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        self._connection.close()


class CameraTwin(Twin):
    def __init__(self, context: Context, size: tuple[int, int]) -> None:
        super().__init__(context, "camera")
        self._name, self._size = context.name, size

    def read(self) -> Frame:
        frame: Frame = self.call("read", self._name, self._size)
        return frame


class LightTwin(Twin):
    def set(self, on: bool) -> None:
        self.call("set", on)


class ChassisTwin(Twin):
    def permit(self, drive: bool) -> None:
        self.call("permit", drive)

    def moving(self) -> bool:
        return bool(self.call("moving"))


class ArmTwin(Twin):
    def read(self) -> ArmReading:
        reading: ArmReading = self.call("read")
        return reading

    def held_goal(self) -> Joints | None:
        goal: Joints | None = self.call("held_goal")
        return goal

    def write(self, goal: Joints) -> None:
        self.call("write", goal)

    def torque(self, on: bool) -> None:
        self.call("torque", on)


class TeacherTwin(Twin):
    """A leader arm moved by the scripted teacher: one demonstration each time that it is picked up."""

    _read_at = _began = 0.0

    def read(self) -> Joints:
        now = time.monotonic()
        if now - self._read_at > _PUT_DOWN:
            self._goals: Joints = self.call("demonstration", _TEACHER_FPS)
            self._began = now
        self._read_at = now
        return np.array(self._goals[min(round((now - self._began) * _TEACHER_FPS), len(self._goals) - 1)])


class SimCamera(CameraDriver):
    type = SIMULATED
    width: int = Field(320, ge=16, le=4096)
    height: int = Field(240, ge=16, le=4096)

    def open(self, context: Context) -> CameraTwin:
        return CameraTwin(context, (self.width, self.height))


class SimLight(LightDriver):
    type = SIMULATED

    def open(self, context: Context) -> LightTwin:
        return LightTwin(context, "light")


class SimChassis(ChassisDriver):
    type = SIMULATED

    def open(self, context: Context) -> ChassisTwin:
        return ChassisTwin(context, "chassis")


class SimArm(ArmDriver):
    type = SIMULATED

    def open(self, context: Context) -> ArmTwin:
        return ArmTwin(context, "arm")


class SimLeader(LeaderDriver):
    type = SIMULATED

    def open(self, context: Context) -> TeacherTwin:
        return TeacherTwin(context, "world")
