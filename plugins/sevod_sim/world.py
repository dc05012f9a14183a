"""One scene with its physics."""

import threading

import mujoco
import numpy as np

from sevod.api import Image, Joints, Robot, Scene, Truth
from sevod_sim import teacher
from sevod_sim.parts import Base, Led, Servos
from sevod_sim.referee import Referee
from sevod_sim.render import Renderer
from sevod_sim.scene.build import build
from sevod_sim.scene.shapes import turned

_SLICE = 5  # physics steps between updates of the base, the people and the referee


class MujocoWorld:
    def __init__(self, robot: Robot, scene: Scene, for_labels: bool = False) -> None:
        self._robot = robot
        self.built = build(robot, scene, for_labels)
        self.model = self.built.model
        self.data = mujoco.MjData(self.model)
        self.lock = threading.Lock()
        """Held by whoever touches the physics from more than one thread."""
        self.arm = Servos(self.model, self.data, robot)
        self.chassis = Base(self.data, self.built.start)
        self.light = Led(self.model)
        self.renderer = Renderer(self.model, self.data, self.lock)
        self._referee = Referee(robot, scene, self.built, self.data)
        self._owed = 0.0
        self.move_people()
        mujoco.mj_forward(self.model, self.data)

    def advance(self, seconds: float) -> None:
        span = _SLICE * self.model.opt.timestep
        self._owed += seconds
        while self._owed > span - 1e-9:
            self._owed -= span
            self.chassis.advance(span)
            mujoco.mj_step(self.model, self.data, _SLICE)
            self._referee.watch(self.chassis.distance)
            self.move_people()

    def move_people(self) -> None:
        for walker in self.built.walkers:
            for name, (position, heading) in walker.poses(self.data.time).items():
                self.put(name, position, heading)

    def put(self, name: str, position: Joints, heading: float) -> None:
        """Move something that physics does not: a person, the hand or a decoy."""
        index = self.model.body(name).mocapid[0]
        self.data.mocap_pos[index], self.data.mocap_quat[index] = position, turned(heading)

    def render(self, camera: str, size: tuple[int, int]) -> Image:
        return self.renderer.picture(camera, size)

    def truth(self) -> Truth:
        return self._referee.truth(self.chassis.distance)

    def demonstration(self, fps: int) -> Joints:
        bottle = self._referee.within_reach()
        if bottle is None:
            return np.array([self._robot.arm.rest], np.float64)
        return teacher.demonstrate(self._robot, bottle, fps, self.built.random)

    def conditions(self) -> dict[str, str]:
        return self.built.conditions

    def close(self) -> None:
        self.renderer.close()
