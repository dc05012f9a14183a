"""Cameras, detector, overlay and policy, run only as often as somebody needs them."""

import math
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import anyio

from sevod.api import Context, Detection, Frame, Mask
from sevod.config.setup import Setup
from sevod.core import stillness
from sevod.core.cycle import LOOK_PERIOD, Cycle
from sevod.core.gate import Look
from sevod.core.messages import Chunk, Sighting, Thought
from sevod.core.overlay import policy_view, target_mask
from sevod.core.terms import Request
from sevod.daemon import workers
from sevod.daemon.links.devices import CameraLink
from sevod.daemon.links.link import Link, Unavailable
from sevod.daemon.links.models import ModelLink, PolicyLink
from sevod.daemon.traffic import Traffic

_LEAST_PATIENCE = 0.5
_EAGER = 0.9  # of a period; asking a little early leaves the pace to the camera


class Senses:
    def __init__(self, setup: Setup, context: Context, cycle: Cycle, traffic: Traffic) -> None:
        self._setup, self._cycle, self._traffic = setup, cycle, traffic
        self.cameras = {name: CameraLink(driver, replace(context, name=name)) for name, driver in setup.cameras.items()}
        largest = max((camera.shape for camera in self.cameras.values()), key=math.prod)
        opening = (setup.detector, replace(context, name="detector"), {"frame": largest})
        self._detector = ModelLink("detector", math.prod(largest), workers.run_detector, *opening)
        self._policy = PolicyLink(setup.policy, context, setup.robot) if setup.policy else None

    @property
    def links(self) -> list[Link]:
        return [*self.cameras.values(), self._detector, *filter(None, [self._policy])]

    @property
    def policy_label(self) -> str | None:
        return self._policy.label if self._policy else None

    def use(self, policy: PolicyLink | None) -> None:
        if self._policy:
            self._policy.retire()
        self._policy = policy

    async def frame(self, camera: str) -> Frame:
        frame = await self.cameras[camera].frame()
        self._traffic.tell(Sighting(camera, frame))
        return frame

    async def look(self, cameras: Iterable[str]) -> list[tuple[Frame, Look]]:
        """All the frames are taken before any is searched, so that they show the same moment."""
        frames, seen = {camera: await self.frame(camera) for camera in cameras}, []
        for camera, frame in frames.items():
            seen.append((frame, Look(camera, frame.taken, frame.image.shape, await self._search(frame))))
            self._traffic.tell(seen[-1][1])
        return seen

    async def mask_of(self, frame: Frame) -> Mask:
        return target_mask(await self._search(frame), self._setup.detector.target, frame.image.shape)

    @asynccontextmanager
    async def streaming(self, cameras: Iterable[str], fps: float) -> AsyncIterator[None]:
        """Keeps frames flowing through the traffic."""

        async def stream(camera: str) -> None:
            while True:
                began = anyio.current_time()
                with suppress(Unavailable):
                    await self.frame(camera)
                await anyio.sleep_until(began + _EAGER / min(fps, self._setup.cameras[camera].fps))

        async with anyio.create_task_group() as streams:
            for camera in cameras:
                streams.start_soon(stream, camera)
            yield
            streams.cancel_scope.cancel()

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
                    self._cycle.stillness.add({name: (await self.frame(name)).image for name in cameras})
            await anyio.sleep_until(began + stillness.PERIOD)

    async def think(self, request: Request, deliver: Callable[[Chunk], None]) -> None:
        policy = self._policy
        assert policy
        with suppress(Unavailable):
            seen, target = await self.look(policy.contract.cameras), self._setup.detector.target
            images = {
                look.camera: policy_view(frame.image, target_mask(look.detections, target, look.shape), policy.contract)
                for frame, look in seen
            }
            goals = await policy.infer(images, (request.joints, seed := secrets.randbits(32)))
            deliver(self._cycle.answer(request, goals, time.monotonic()))
            self._traffic.tell(
                Thought(request.time, {look.camera: frame for frame, look in seen}, request.joints, seed, goals)
            )

    async def _search(self, frame: Frame) -> Sequence[Detection]:
        found: Sequence[Detection] = await self._detector.infer({"frame": frame.image})
        return found
