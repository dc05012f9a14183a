"""Cameras, the LED and the models: each kept open by a task that reopens it when it fails."""

import mmap
import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
import numpy as np
from anyio import to_thread

from sevod.api import (
    Camera,
    CameraDriver,
    Context,
    Described,
    Device,
    Driver,
    Frame,
    Image,
    Light,
    LightDriver,
    SevodError,
)
from sevod.daemon import workers
from sevod.daemon.health import Meter, describe
from sevod.daemon.spawn import spawn

type Call = Callable[[Any], Awaitable[Any]]

RETRY = (0.2, 0.5, 1.0)
"""Seconds before each attempt to reopen. The last one repeats."""
_PROBE = 0.5  # seconds after which a device that nobody needs is checked anyway
_DEADLINE = 2.0
_SLOWDOWN = 8  # how many times its usual latency a call may take
_OPENING = 20.0
_LOADING = 900.0  # a first start compiles the model, on a small board
_OLDEST_FRAME = 0.5


class Unavailable(SevodError):
    pass


@dataclass
class _Job:
    request: Any
    done: anyio.Event = field(default_factory=anyio.Event)
    result: Any = None
    ok: bool = False


class Link(ABC):
    """Calls run one at a time inside the link's own task, so a caller that is cancelled cannot break it."""

    essential = False
    """If it has never opened, trying again is no use."""

    def __init__(self, name: str) -> None:
        self.name, self.meter = name, Meter()
        self._submit, self._jobs = anyio.create_memory_object_stream[_Job]()
        self._usual = 0.0

    @abstractmethod
    def _open(self) -> AbstractAsyncContextManager[Call]:
        """Its function is called with None to check that the device is alive."""

    async def call(self, request: Any) -> Any:
        job = _Job(request)
        while self.meter.opened and not job.done.is_set():
            with anyio.move_on_after(_PROBE) as waiting:
                await self._submit.send(job)
            if not waiting.cancelled_caught:
                await job.done.wait()
        if not job.ok:
            raise Unavailable(f"{self.name} is not available: {self.meter.health().detail}. See `sevoctl status`.")
        return job.result

    async def keep(self) -> None:
        failures, worked = 0, False
        with self._submit, self._jobs:
            while True:
                try:
                    async with self._open() as call:
                        await self._timed(call, None)
                        self.meter.problem, self.meter.opened, failures, worked = None, True, 0, True
                        await self._serve(call)
                except Exception as error:
                    if describe(error) != self.meter.problem:
                        self.meter.failed(error)
                    if self.essential and not worked:
                        raise SevodError(f"The {self.name} could not start: {self.meter.problem}") from error
                await anyio.sleep(RETRY[min(failures, len(RETRY) - 1)])
                failures += 1

    async def _serve(self, call: Call) -> None:
        while True:
            job = _Job(None)
            with anyio.move_on_after(_PROBE):
                job = await self._jobs.receive()
            try:
                job.result, job.ok = await self._timed(call, job.request), True
            except Exception as error:
                # Now, and not after the clean-up, which may be slow.
                self.meter.failed(error)
                return
            finally:
                job.done.set()

    async def _timed(self, call: Call, request: Any) -> Any:
        began, deadline = time.monotonic(), max(_DEADLINE, _SLOWDOWN * (self.meter.latency or self._usual))
        with anyio.move_on_after(deadline):
            result = await call(request)
            if request is not None or not self.essential:
                self.meter.record(began)
            return result
        raise SevodError(f"no answer in {deadline:.1f} s")


class DeviceLink[D: Device](Link):
    def __init__(self, driver: Driver[D], context: Context) -> None:
        super().__init__(context.name)
        self._driver, self._context = driver, context

    @abstractmethod
    def _use(self, device: D, request: Any) -> Any: ...

    def _leave(self, device: D) -> None:
        device.close()

    @asynccontextmanager
    async def _open(self) -> AsyncIterator[Call]:
        with anyio.fail_after(_OPENING):
            device = await to_thread.run_sync(self._driver.open, self._context, abandon_on_cancel=True)
        self.meter.describer = device if isinstance(device, Described) else None
        try:
            yield lambda request: to_thread.run_sync(self._use, device, request, abandon_on_cancel=True)
        finally:
            with anyio.move_on_after(1, shield=True), suppress(Exception):
                await to_thread.run_sync(self._leave, device, abandon_on_cancel=True)


class CameraLink(DeviceLink[Camera]):
    """Reads on demand, so that a camera that nobody looks at costs next to nothing."""

    def __init__(self, driver: CameraDriver, context: Context) -> None:
        super().__init__(driver, context)
        self.shape = (driver.height, driver.width, 3)
        self.meter.note = f"{driver.width}x{driver.height}"
        self._latest = 0.0

    async def frame(self) -> Frame:
        frame: Frame = await self.call(True)
        return frame

    def _use(self, device: Camera, request: Any) -> Frame:
        asked, frame = time.monotonic(), device.read()
        if frame.image.shape != self.shape or frame.image.dtype != np.uint8:
            raise SevodError(f"gave a {frame.image.dtype} picture of shape {frame.image.shape}, not {self.shape}")
        if frame.taken <= max(self._latest, asked - _OLDEST_FRAME):
            raise SevodError("gives no new pictures")
        self._latest = frame.taken
        return frame


class LightLink(DeviceLink[Light]):
    def __init__(self, driver: LightDriver, context: Context, on: bool) -> None:
        super().__init__(driver, context)
        self.on = on

    async def switch(self, on: bool) -> None:
        self.on = on
        await self.call(True)

    def _use(self, device: Light, request: Any) -> None:
        device.set(self.on)

    def _leave(self, device: Light) -> None:
        try:
            device.set(False)
        finally:
            device.close()


class ModelLink(Link):
    """A model in a child process. Pictures reach it through memory that has no name, and so cannot be left behind."""

    essential = True

    def __init__(self, name: str, capacity: int, run: Callable[..., None], *arguments: Any) -> None:
        super().__init__(name)
        self._capacity, self._run, self._arguments = capacity, run, arguments

    async def infer(self, images: Mapping[str, Image], extra: Any = None) -> Any:
        return await self.call((images, extra))

    @asynccontextmanager
    async def _open(self) -> AsyncIterator[Call]:
        async def call(request: tuple[Mapping[str, Image], Any] | None) -> Any:
            if request is None:
                await child.send(None)
            else:
                layout = {name: image.shape for name, image in request[0].items()}
                for name, slot in workers.pictures(memory, layout).items():
                    slot[:] = request[0][name]
                await child.send((layout, request[1]))
            return await child.receive()

        with os.fdopen(os.memfd_create(self.name), "r+b") as file:
            file.truncate(self._capacity)
            memory, fd = mmap.mmap(file.fileno(), 0), file.fileno()
            async with spawn(self.name, self._run, fd, *self._arguments, fds=[fd]) as child:
                with anyio.fail_after(_LOADING):
                    self.meter.note, self._usual = await child.receive()
                yield call
