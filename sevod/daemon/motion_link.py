"""The supervisor's end of the motion process: passes it leases, and replaces it if it stalls."""

import time
from collections import deque
from contextlib import suppress
from dataclasses import replace

import anyio
from anyio import to_thread

from sevod.api import Context, SevodError
from sevod.config.setup import Setup
from sevod.core.cycle import Cycle
from sevod.core.messages import Chunk, Order
from sevod.daemon.health import describe
from sevod.daemon.motion_loops import make_safe
from sevod.daemon.motion_process import Figures, Vitals, run_motion
from sevod.daemon.spawn import Child, spawn
from sevod.daemon.traffic import Traffic

_STALL = 1.0
_STARTING = 30.0
_FIGURES_EVERY = 0.5


class MotionLink:
    def __init__(self, setup: Setup, context: Context, cycle: Cycle, traffic: Traffic) -> None:
        self._setup, self._context, self._cycle, self._traffic = setup, context, cycle, traffic
        self._outbox: deque[Order | Chunk] = deque(maxlen=64)
        self._posted = anyio.Event()
        self._first_start_until = time.monotonic() + _STARTING
        self.vitals: Vitals | None = None
        self.figures: Figures | None = None

    @property
    def progressing(self) -> bool:
        if time.monotonic() < self._first_start_until:
            return True
        return self.vitals is not None and time.monotonic() - self.vitals.progress < _STALL / 2

    def post(self, message: Order | Chunk) -> None:
        self._outbox.append(message)
        self._posted.set()

    async def keep(self) -> None:
        while True:
            try:
                async with spawn("motion", run_motion, self._setup, self._context) as child:
                    await self._converse(child)
            except Exception as error:
                self._lost(describe(error))
            with anyio.move_on_after(_STALL), suppress(Exception):
                await to_thread.run_sync(self._stop_the_base, abandon_on_cancel=True)
            await anyio.sleep(0.2)

    async def _converse(self, child: Child) -> None:
        patience, measured, opened = _STARTING, 0.0, False
        while True:
            while not self._outbox:
                self._posted = anyio.Event()
                await self._posted.wait()
            with anyio.move_on_after(patience) as waiting:
                await child.send(self._outbox.popleft())
                self.vitals = vitals = await child.receive()
                if time.monotonic() - measured > _FIGURES_EVERY or vitals.opened != opened:
                    await child.send(None)
                    self.figures, measured = await child.receive(), time.monotonic()
            if waiting.cancelled_caught or vitals.overdue > _STALL:
                child.process.kill()
                raise SevodError("the motion loop stalled")
            patience, opened = _STALL, vitals.opened
            if vitals.opened:
                self._first_start_until = 0
            vitals.tell(self._cycle)
            for tick in vitals.ticks:
                self._traffic.tell(tick)

    def _lost(self, why: str) -> None:
        self.vitals = self.figures = None
        self._outbox.clear()
        self._cycle.fail(why)
        self._cycle.set_fault("motion", "restarting")

    def _stop_the_base(self) -> None:
        """The servos hold their last goal by themselves."""
        make_safe(self._setup.chassis.open(replace(self._context, name="chassis")))
