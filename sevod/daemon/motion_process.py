"""The only process that writes to the servos and the chassis."""

import gc
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

from sevod.api import Context, Joints
from sevod.config.setup import Setup
from sevod.core.cycle import Cycle
from sevod.core.messages import Chunk, Order, Report, Tick
from sevod.core.motion import Motion
from sevod.daemon.health import Health
from sevod.daemon.motion_loops import ArmLoop, BaseLoop, ButtonLoop, Loop

_BUTTON_RATE = 200


@dataclass(frozen=True)
class Vitals:
    """The answer to each order."""

    report: Report | None
    problems: dict[str, str | None]
    opened: bool
    button: bool
    """The emergency-stop button is pressed, or has been since the last answer."""
    overdue: float
    """By how long the slowest thread has missed its deadline."""
    progress: float
    """When the slowest thread last finished a turn."""
    ticks: list[Tick]
    """Since the last answer."""

    def tell(self, cycle: Cycle) -> None:
        if self.button:
            cycle.estop()
        for device, problem in self.problems.items():
            cycle.set_fault(device, problem)
        if self.report and self.opened:
            cycle.set_fault("motion", None)
            cycle.hear(self.report)


@dataclass(frozen=True)
class Figures:
    devices: dict[str, Health]
    temperatures: Joints | None
    gaps: int
    late_p99_ms: float
    late_max_ms: float


class Loops:
    def __init__(self, setup: Setup, context: Context) -> None:
        self._motion, self._lock, fps = Motion(setup.robot, setup.settings), threading.Lock(), setup.settings.fps
        shared = (self._motion, self._lock)
        self._arm = ArmLoop(setup.arm, replace(context, name="arm"), fps, *shared)
        self._arm.leader_driver, self._ticks = setup.leader, self._arm.ticks
        self._button = setup.estop and ButtonLoop(setup.estop, replace(context, name="estop"), _BUTTON_RATE, *shared)
        base = BaseLoop(setup.chassis, replace(context, name="chassis"), fps, *shared)
        self.all: list[Loop[Any]] = [*([self._button] if self._button else []), base, self._arm]
        self._presses, self._last_tick = 0, 1.5 / fps

    @contextmanager
    def running(self) -> Iterator[None]:
        closing = threading.Event()
        threads = [threading.Thread(target=loop.run, args=(closing,), daemon=True) for loop in self.all]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            # With nobody to renew it, the lease is over now. One more tick halts the arm where it is.
            self.answer(Order(expires=0, epoch=-1))
            time.sleep(self._last_tick)
            closing.set()
            for thread in threads:
                thread.join(0.1)

    def answer(self, message: Order | Chunk) -> Vitals:
        with self._lock:
            if isinstance(message, Order):
                self._motion.obey(message)
                self._arm.mode = message.arm
            else:
                self._motion.enqueue(message)
            report = self._motion.report()
        reported, self._presses = self._presses, self._button.presses if self._button else 0
        return Vitals(
            report,
            problems={loop.name: loop.meter.problem for loop in self.all} | {"leader": self._arm.leader_problem},
            opened=all(loop.meter.opened for loop in self.all),
            button=self._motion.button_pressed or self._presses > reported,
            overdue=time.monotonic() - min(loop.deadline for loop in self.all),
            progress=min(loop.turned for loop in self.all),
            ticks=[self._ticks.popleft() for _ in range(len(self._ticks))],
        )

    def figures(self) -> Figures:
        late = np.percentile(list(self._arm.lateness) or [0], (99, 100)) * 1000
        healths = {loop.name: loop.meter.health() for loop in self.all}
        return Figures(healths, self._motion.temperatures, self._motion.gaps, *late.round(2).tolist())


def run_motion(connection: Connection, setup: Setup, context: Context) -> None:
    loops = Loops(setup, context)
    sys.setswitchinterval(0.0005)
    gc.freeze()
    with loops.running():
        while True:
            message = connection.recv()
            connection.send(loops.figures() if message is None else loops.answer(message))
