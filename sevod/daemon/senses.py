"""Cameras, detector, overlay and policy, run only as often as the cycle needs them."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import anyio
import numpy as np

from sevod.api import Context, Frame, Mask
from sevod.config.setup import Setup
from sevod.core import stillness
from sevod.core.cycle import LOOK_PERIOD, Cycle
from sevod.core.gate import Look
from sevod.core.messages import Chunk
from sevod.core.overlay import policy_view, target_mask
from sevod.core.terms import Request
from sevod.daemon import workers
from sevod.daemon.links import CameraLink, Link, ModelLink, Unavailable

_LEAST_PATIENCE = 0.5


class Senses:
    def __init__(self, setup: Setup, context: Context, cycle: Cycle) -> None:
        self._setup, self._cycle = setup, cycle
        self.cameras = {name: CameraLink(driver, replace(context, name=name)) for name, driver in setup.cameras.items()}
        largest = max((camera.shape for camera in self.cameras.values()), key=math.prod)
        opening = (setup.detector, replace(context, name="detector"), {"frame": largest})
        self._detector = ModelLink("detector", math.prod(largest), workers.run_detector, *opening)
        self.links: list[Link] = [*self.cameras.values(), self._detector]
        if setup.policy:
            self._contract = setup.policy.contract()
            assert self._contract.input_size
            shape = (*self._contract.input_size[::-1], 3)
            example = (dict.fromkeys(self._contract.cameras, shape), np.array(setup.robot.arm.rest, np.float64))
            capacity, named = math.prod(shape) * len(self._contract.cameras), replace(context, name="policy")
            self._policy = ModelLink("policy", capacity, workers.run_policy, setup.policy, named, example)
            self.links.append(self._policy)

    async def look(self, cameras: Iterable[str]) -> list[tuple[Frame, Look]]:
        """All the frames are taken before any is searched, so that they show the same moment."""
        frames = {camera: await self.cameras[camera].frame() for camera in cameras}
        return [(frame, await self.search(camera, frame)) for camera, frame in frames.items()]

    async def search(self, camera: str, frame: Frame) -> Look:
        return Look(camera, frame.taken, frame.image.shape, await self._detector.infer({"frame": frame.image}))

    def mask(self, look: Look) -> Mask:
        return target_mask(look.detections, self._setup.detector.target, look.shape)

    async def watch(self) -> None:
        """Feed the trigger, the gate and the verdict. A device that fails gives no look; it gives a fault."""
        while True:
            began, watched = anyio.current_time(), self._cycle.watched
            with suppress(Unavailable):
                for _, look in await self.look(watched):
                    self._cycle.see(look)
            slowest_camera = max(camera.meter.latency or 0 for camera in self.cameras.values())
            round_trip = len(watched) * (slowest_camera + (self._detector.meter.latency or 0))
            self._cycle.patience = max(_LEAST_PATIENCE, 3 * round_trip)
            await anyio.sleep_until(began + (LOOK_PERIOD if watched else LOOK_PERIOD / 4))

    async def watch_the_base(self) -> None:
        """Where there is no odometry."""
        while True:
            began, report = anyio.current_time(), self._cycle.report
            if report and not report.odometry:
                with suppress(Unavailable):
                    cameras = self._setup.robot.policy_cameras
                    self._cycle.stillness.add({name: (await self.cameras[name].frame()).image for name in cameras})
            await anyio.sleep_until(began + stillness.PERIOD)

    async def think(self, request: Request, deliver: Callable[[Chunk], None]) -> None:
        with suppress(Unavailable):
            seen = await self.look(self._contract.cameras)
            images = {look.camera: policy_view(frame.image, self.mask(look), self._contract) for frame, look in seen}
            goals = await self._policy.infer(images, request.joints)
            deliver(self._cycle.answer(request, goals, time.monotonic()))
