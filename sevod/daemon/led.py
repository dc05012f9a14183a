"""Keeps the LED as the policy needs it while the robot works, and off when it has long been idle."""

import time
from contextlib import suppress

import anyio

from sevod.core.cycle import Cycle
from sevod.core.settings import Settings
from sevod.core.terms import State
from sevod.daemon.links.devices import LightLink
from sevod.daemon.links.link import Unavailable

_POLL = 0.05


class Led:
    def __init__(self, link: LightLink, cycle: Cycle, settings: Settings) -> None:
        self.link, self._cycle, self._settings = link, cycle, settings
        self._chosen, self._active = settings.led, time.monotonic()

    async def choose(self, on: bool) -> None:
        """Until the robot next works."""
        self._chosen, self._active = on, time.monotonic()
        await self.link.switch(on)

    async def keep(self) -> None:
        while True:
            if self._cycle.working:
                self._chosen = self._settings.led
            if self._cycle.state not in (State.IDLE, State.FAULT):
                self._active = time.monotonic()
            wanted = self._chosen and time.monotonic() - self._active < self._settings.unattended.led_off_after
            if wanted != self.link.on:
                with suppress(Unavailable):
                    await self.link.switch(wanted)
            await anyio.sleep(_POLL)
