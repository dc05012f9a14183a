"""Lends the devices to `sevoctl setup`, `calibrate` or `doctor`, so that those work while the service runs."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

import anyio

from sevod.control.protocol import Message, Stream
from sevod.core.cycle import Cycle
from sevod.daemon.supervisor import Supervisor


@dataclass
class Loan:
    asked: bool = False
    _cancelled: bool = False
    _freed: anyio.Event = field(default_factory=anyio.Event)
    _returned: anyio.Event = field(default_factory=anyio.Event)

    async def ask(self, cycle: Cycle, state_dir: Path) -> Stream:
        async def until_the_client_leaves() -> AsyncIterator[Message]:
            try:
                while True:
                    await anyio.sleep(1)
                    yield {}
            finally:
                self._returned.set()

        self.asked = True
        cycle.close()
        try:
            await self._freed.wait()
        except BaseException:
            self._returned.set()
            raise
        return Stream({"state_dir": str(state_dir)}, until_the_client_leaves())

    def cancel(self) -> None:
        self._cancelled = True
        self._returned.set()

    async def hand_over(self, supervisor: Supervisor) -> bool:
        """Once the supervisor has closed the devices. True if they were lent and have come back."""
        if not self.asked:
            return False
        supervisor.lend()
        self._freed.set()
        while not self._returned.is_set():
            supervisor.notifier.tick(supervisor.cycle.why, starting=False, progressing=True)
            await anyio.sleep(0.05)
        return not self._cancelled
