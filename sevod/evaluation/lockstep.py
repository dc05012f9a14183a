"""Drives the daemon's own core against a simulated world, one tick at a time, on the world's clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sevod import paths
from sevod.api import Context, Detector, Image, Joints, Mask, Observation, Policy, Scene, World
from sevod.config.setup import Setup
from sevod.core.chunks import checked
from sevod.core.cycle import LOOK_PERIOD, Cycle
from sevod.core.gate import Look
from sevod.core.motion import Motion
from sevod.core.overlay import policy_view, target_mask
from sevod.core.terms import Event, Request

_THINKING = 0.1  # seconds from a request to its chunk, about what the real-time daemon takes


@dataclass
class Rig:
    """A simulated robot's set-up with its models, which are loaded on first use and serve many scenes."""

    setup: Setup
    threads: int = 1

    @cached_property
    def detector(self) -> Detector:
        return self.setup.detector.open(Context("detector", paths.cache_dir(), self.threads))

    @cached_property
    def policy(self) -> Policy:
        assert self.setup.policy
        return self.setup.policy.open(Context("policy", paths.cache_dir(), self.threads))

    def mask(self, image: Image) -> Mask:
        return target_mask(self.detector.detect(image), self.setup.detector.target, image.shape)


class Lockstep:
    def __init__(self, rig: Rig, scene: Scene) -> None:
        self._rig, setup = rig, rig.setup
        assert setup.simulator
        self.world: World = setup.simulator.world(setup.robot, scene)
        settings = setup.settings.model_copy(update={"autostart": False})
        self.cycle = Cycle(setup.robot, settings, setup.kit(), f"sim{scene.seed}")
        self.motion = Motion(setup.robot, settings)
        self._contract = setup.policy.contract() if setup.policy else None
        self._fps, self._ticks = settings.fps, 0
        self._thought: tuple[Request, Joints] | None = None
        self._drawn: dict[tuple[str, int], Image] = {}
        self.world.light.set(settings.led)
        self.motion.attach(self.world.arm.read(), self.world.arm.held_goal())
        self.cycle.ready()
        self.tick()
        self.tick()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.world.close()

    @property
    def now(self) -> float:
        return self._ticks / self._fps

    def run(self, seconds: float) -> Iterator[list[Event]]:
        """Each tick's events."""
        for _ in range(round(seconds * self._fps)):
            yield self.tick()

    def tick(self, leader: Joints | None = None) -> list[Event]:
        cycle, motion, world, now = self.cycle, self.motion, self.world, self.now
        if self._ticks % max(1, round(LOOK_PERIOD * self._fps)) == 0:
            for camera in cycle.watched:
                cycle.see(self.look(camera))
        motion.obey(cycle.tick(now))
        if request := cycle.request():
            self._thought = request, self._predict(request)
        if self._thought and now - self._thought[0].time >= _THINKING - 1e-6:
            motion.enqueue(cycle.answer(*self._thought, now))
            self._thought = None
        world.chassis.permit(motion.base_tick(now, world.chassis.moving()))
        motion.arm_tick(now, world.arm.read(), leader).send(world.arm)
        if report := motion.report():
            cycle.hear(report)
        world.advance(1 / self._fps)
        self._ticks += 1
        events, cycle.events = cycle.events, []
        return events

    def picture(self, camera: str) -> Image:
        if (camera, self._ticks) not in self._drawn:
            driver = self._rig.setup.cameras[camera]
            self._drawn = {key: image for key, image in self._drawn.items() if key[1] == self._ticks}
            self._drawn[camera, self._ticks] = self.world.render(camera, (driver.width, driver.height))
        return self._drawn[camera, self._ticks]

    def look(self, camera: str) -> Look:
        image = self.picture(camera)
        return Look(camera, self.now, image.shape, self._rig.detector.detect(image))

    def masked(self, camera: str) -> tuple[Image, Mask]:
        image = self.picture(camera)
        return image, self._rig.mask(image)

    def _predict(self, request: Request) -> Joints:
        assert self._contract
        images = {camera: policy_view(*self.masked(camera), self._contract) for camera in self._contract.cameras}
        return checked(self._rig.policy.predict(Observation(images, request.joints, self._ticks)), len(request.joints))
