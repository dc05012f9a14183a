"""Opens a device, serves calls to it, and opens it again when it fails."""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any

import anyio

from sevod.api import (
    SevodError,
)
from sevod.daemon.health import Meter, describe

type Call = Callable[[Any], Awaitable[Any]]

RETRY = (0.2, 0.5, 1.0)
"""Seconds before each attempt to reopen. The last one repeats."""
_PROBE = 0.5  # seconds after which a device that nobody needs is checked anyway
_DEADLINE = 2.0
_SLOWDOWN = 8  # how many times its usual latency a call may take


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
    probes_count = True
    """Whether checking that it is alive takes as long as using it."""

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
            try:
                with anyio.move_on_after(_PROBE) as waiting:
                    await self._submit.send(job)
            except (anyio.BrokenResourceError, anyio.ClosedResourceError):  # its task has ended
                await anyio.lowlevel.checkpoint()
                break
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
            if request is not None or self.probes_count:
                self.meter.record(began)
            return result
        raise SevodError(f"no answer in {deadline:.1f} s")
