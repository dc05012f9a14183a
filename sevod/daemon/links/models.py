"""Models, each in a child process."""

import math
import mmap
import os
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

import anyio
import numpy as np

from sevod.api import (
    Context,
    Image,
    PolicyDriver,
    Robot,
)
from sevod.daemon import workers
from sevod.daemon.links.link import Call, Link
from sevod.daemon.spawn import spawn

_LOADING = 3600.0  # a first start compiles the model, on a small board


class ModelLink(Link):
    """Pictures reach it through memory that has no name, and so cannot be left behind."""

    essential, probes_count = True, False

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
                self.meter.forget_calls()  # it may have come back slower, as a server on another device does
                yield call


class PolicyLink(ModelLink):
    def __init__(self, driver: PolicyDriver, context: Context, robot: Robot) -> None:
        self.contract, self.essential, self._life = driver.contract(), not driver.remote, anyio.CancelScope()
        self.label = driver.label()
        assert self.contract.input_size
        layout = dict.fromkeys(self.contract.cameras, (*self.contract.input_size[::-1], 3))
        opening = (driver, replace(context, name="policy"), (layout, (np.array(robot.arm.rest, np.float64), 0)))
        super().__init__("policy", sum(map(math.prod, layout.values())), workers.run_policy, *opening)

    async def keep(self) -> None:
        with self._life:
            await super().keep()

    def retire(self) -> None:
        self._life.cancel()
