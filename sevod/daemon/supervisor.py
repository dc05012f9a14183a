"""Runs the cycle in real time, with a task for each thing that it needs."""

import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime

import anyio
import structlog
from anyio.abc import TaskGroup, TaskStatus

from sevod.api import SPECTATOR, Context, PolicyDriver, Scene, SevodError
from sevod.config.setup import Setup
from sevod.core.cycle import Cycle
from sevod.core.terms import Event, State
from sevod.daemon import workers
from sevod.daemon.journal import Journal
from sevod.daemon.led import Led
from sevod.daemon.links.devices import LightLink
from sevod.daemon.links.link import Link
from sevod.daemon.links.models import PolicyLink
from sevod.daemon.motion_link import MotionLink
from sevod.daemon.senses import Senses
from sevod.daemon.spawn import Child, spawn
from sevod.daemon.systemd import Notifier
from sevod.daemon.traffic import Traffic

log = structlog.get_logger()

_EVENTS_KEPT = 2000
_LAST_ORDERS = 0.15  # seconds for the final order to reach the servos


class Supervisor:
    def __init__(self, setup: Setup, context: Context) -> None:
        self.setup, self.context, self.started = setup, context, time.monotonic()
        run = secrets.token_hex(3)
        self.cycle = Cycle(setup.robot, setup.settings, setup.kit(), run)
        self.events, self.traffic = Journal(_EVENTS_KEPT), Traffic()
        self.senses = Senses(setup, context, self.cycle, self.traffic)
        light = LightLink(setup.light, replace(context, name="light"), setup.settings.led)
        self.led, self.notifier = Led(light, self.cycle, setup.settings), Notifier()
        self.motion = MotionLink(setup, context, self.cycle, self.traffic)
        self.views = [*setup.cameras, *([SPECTATOR] if setup.simulator else [])]
        self._errors_seen: dict[str, int] = {}
        self._simulator: Child | None = None
        self._staged = anyio.Event()

    @property
    def links(self) -> list[Link]:
        return [*self.senses.links, self.led.link]

    async def run(self) -> None:
        """Until the cycle has been closed and has finished."""
        # Two groups, so that the simulator outlives the devices that talk to it.
        async with anyio.create_task_group() as world:
            async with anyio.create_task_group() as tasks:
                self._tasks = tasks
                tasks.start_soon(self._open_devices, world, tasks)
                while not self.cycle.finished:
                    self.tick()
                    if request := self.cycle.request():
                        tasks.start_soon(self.senses.think, request, self.motion.post)
                    await anyio.sleep(1 / self.setup.settings.fps)
                self.tick()
                await anyio.sleep(_LAST_ORDERS)
                tasks.cancel_scope.cancel()
            world.cancel_scope.cancel()

    def tick(self) -> None:
        """Renew the leases. They come from here alone, so they lapse if this loop stops making progress."""
        for link in self.links:
            self.cycle.set_fault(link.name, link.meter.problem)
            if link.meter.errors > self._errors_seen.get(link.name, 0):
                self._errors_seen[link.name] = link.meter.errors
                self.publish(Event("device_failed", {"device": link.name, "why": link.meter.problem}))
        if self.motion.vitals and self.motion.vitals.opened and all(link.meter.opened for link in self.links):
            self.cycle.ready()
        self.motion.post(self.cycle.tick(time.monotonic()))
        events, self.cycle.events = self.cycle.events, []
        for event in events:
            self.publish(event)
        cycle = self.cycle
        self.notifier.tick(f"{cycle.state}: {cycle.why}", cycle.state is State.STARTING, self.motion.progressing)

    def refit(self, setup: Setup) -> None:
        self.setup = setup
        self.cycle.refit(setup.robot, setup.kit())
        self.cycle.set_fault("policy", None)
        self._errors_seen.pop("policy", None)

    @asynccontextmanager
    async def trying(self, driver: PolicyDriver | None) -> AsyncIterator[PolicyLink | None]:
        """A policy that has loaded and answered, beside the one in use. It stays only if the senses take it."""

        async def keep(link: PolicyLink) -> None:
            try:
                await link.keep()
            except SevodError as error:
                failures.append(error)

        link, failures = PolicyLink(driver, self.context, self.setup.robot) if driver else None, list[SevodError]()
        try:
            if link:
                self._tasks.start_soon(keep, link)
            # A server may be away for now; its link then has a problem, which keeps the robot in `fault`.
            while link and not link.meter.opened and (link.essential or not link.meter.problem):
                if failures:
                    raise failures[0]
                await anyio.sleep(0.05)
            yield link
        finally:
            if link and link not in self.links:
                link.retire()

    async def restage(self, scene: Scene) -> None:
        """Where a person would set a scene up, a simulated robot has it done."""
        if self._simulator:
            self._staged = anyio.Event()
            with self.cycle.kept_idle("the simulator is setting a scene up"):
                await self._simulator.send(scene)
                await self._staged.wait()

    def lend(self) -> None:
        """Once `run` has closed the devices."""
        self.cycle.state, self.cycle.why = State.STARTING, "the devices are lent to a set-up command"
        self.motion.figures = None
        for link in self.links:
            link.meter.opened = False

    async def _open_devices(self, world: TaskGroup, tasks: TaskGroup) -> None:
        # The models are slowest, and need no simulator.
        for link in self.links:
            if link.essential:
                tasks.start_soon(link.keep)
        if self.setup.simulator:
            await world.start(self._simulate)
        for task in (self.motion.keep, self.senses.watch, self.senses.watch_the_base, self.led.keep):
            tasks.start_soon(task)
        for link in self.links:
            if not link.essential:
                tasks.start_soon(link.keep)

    async def _simulate(self, task_status: TaskStatus[None]) -> None:
        """The world cannot be brought back, so its end is the daemon's."""
        setup = self.setup
        # A robot that will wait to be told starts with something to grasp.
        scene = Scene(setup.sim.setting, setup.sim.seed, start_in_reach=not setup.settings.autostart, endless=True)
        opening = (setup.simulator, setup.robot, scene, self.context.simulator)
        async with spawn("simulator", workers.run_simulator, *opening) as child:
            await child.receive()
            task_status.started()
            self._simulator = child
            try:
                while await child.receive():
                    self._staged.set()
            finally:
                self._simulator = None
                self._staged.set()

    def publish(self, event: Event) -> None:
        fields = event.fields
        if self.cycle.grasp_id and event.name == "device_failed":
            fields = fields | {"grasp": self.cycle.grasp_id}
        now = datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
        self.events.append({"event": event.name, **fields, "timestamp": now})
        if event.name == "device_failed" or fields.get("state") == State.FAULT:
            log.error(event.name, **fields)
        elif event.name == "no_grasp" or fields.get("verdict", "placed") != "placed":
            log.warning(event.name, **fields)
        else:
            log.info(event.name, **fields)
