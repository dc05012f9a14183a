"""Devices that run on the supervisor's own threads."""

import time
from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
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
    Light,
    LightDriver,
    SevodError,
)
from sevod.daemon.links.link import Call, Link

_OPENING = 20.0
_OLDEST_FRAME = 0.5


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
