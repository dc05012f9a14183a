"""What each method of the control socket does."""

import base64
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, Literal

import anyio
import cv2
import structlog
from anyio import to_thread
from pydantic import Field

from sevod import records
from sevod.api import SPECTATOR, Image, Model
from sevod.client import Found, GraspReply, StateReply, Status
from sevod.config.plugins import Plugin
from sevod.config.source import suggest
from sevod.control.protocol import Method, Stream
from sevod.core.gate import Look
from sevod.core.overlay import apply_overlay
from sevod.core.terms import ESTOP, Refused, State
from sevod.daemon.journal import Journal, Record
from sevod.daemon.latch import Latch
from sevod.daemon.led import WORKING
from sevod.daemon.loan import Loan
from sevod.daemon.status import status
from sevod.daemon.supervisor import Supervisor

_RELAPSE = 0.3  # seconds in which a cause that is still there shows itself again
_SPECTATOR_SIZE = {"width": 960, "height": 540}


class NoParams(Model):
    pass


class StatusParams(Model):
    since: float | None = None


class ReleaseParams(Model):
    confirm: bool = False


class LedParams(Model):
    on: bool | None = None


class SnapshotParams(Model):
    cameras: list[str] = Field(default_factory=list, max_length=16)
    raw: bool = False


class EventsParams(Model):
    follow: bool = False
    last: int = Field(100, ge=0, le=5000)


class LogsParams(EventsParams):
    level: Literal["debug", "info", "warning", "error"] = "info"
    since: float = 0
    grasp: str | None = None


class Commands:
    def __init__(self, supervisor: Supervisor, latch: Latch, logs: Journal, plugins: Sequence[Plugin]) -> None:
        self._state_dir, self.loan = latch.state_dir, Loan()
        self._supervisor, self._cycle, self._senses = supervisor, supervisor.cycle, supervisor.senses
        self._setup, self._latch, self._logs, self._plugins = supervisor.setup, latch, logs, plugins
        # Clients take turns at the cameras, so that however many ask, the cycle waits for one at most.
        self._looking = anyio.Lock()

    def methods(self) -> dict[str, Method]:
        plain = (self.lend, self.navigate, self.stop, self.grasp, self.teleop, self.estop, self.reset, self.detect)
        return {method.__name__: Method(NoParams, method) for method in (*plain, self.plugins)} | {
            "status": Method(StatusParams, self.status),
            "release": Method(ReleaseParams, self.release),
            "led": Method(LedParams, self.led),
            "snapshot": Method(SnapshotParams, self.snapshot),
            "events": Method(EventsParams, self.events),
            "logs": Method(LogsParams, self.logs),
        }

    async def status(self, params: StatusParams) -> Status:
        reply = status(self._supervisor)
        if params.since is not None:
            history = records.read(self._state_dir / records.HISTORY)
            reply["since"] = await to_thread.run_sync(records.summarize, history, params.since)
        return reply

    async def lend(self, _: NoParams) -> Stream:
        """Park and close every device for as long as this connection lasts, then start afresh."""
        if self.loan.asked:
            raise Refused("The devices are already lent out. Wait for the other set-up command to finish.")
        return await self.loan.ask(self._cycle, self._state_dir)

    async def navigate(self, _: NoParams) -> StateReply:
        return self._do(self._cycle.navigate)

    async def stop(self, _: NoParams) -> StateReply:
        self._do(self._cycle.stop)
        return await self._settled()

    async def grasp(self, _: NoParams) -> GraspReply:
        start = self._supervisor.events.end
        self._do(self._cycle.grasp)
        attempt = self._cycle.grasp_id
        async for event in self._supervisor.events.follow(start):
            attempt = attempt or event.get("grasp")
            if event["event"] in ("verdict", "no_grasp") and event["grasp"] == attempt:
                break
        return GraspReply(grasp=event["grasp"], verdict=event.get("verdict"), why=event["why"])

    async def teleop(self, _: NoParams) -> StateReply:
        if self._setup.leader is None:
            raise Refused("Cannot teleoperate without a leader arm. Add a [leader] table to the config.")
        return self._do(self._cycle.teleop)

    async def estop(self, _: NoParams) -> StateReply:
        reply = self._do(self._cycle.estop)
        await self._latch.set(ESTOP)
        return reply

    async def reset(self, _: NoParams) -> StateReply:
        if (vitals := self._supervisor.motion.vitals) and vitals.button:
            raise Refused("The emergency-stop button is pressed, or its wire is broken. Release or mend it first.")
        if self.loan.asked:
            raise Refused("The devices are lent out. Wait for the set-up command to finish.")
        with anyio.CancelScope(shield=True):
            if await self._latch.clear():
                self._do(self._cycle.reset)
        await anyio.sleep(_RELAPSE)
        return await self._settled()

    async def release(self, params: ReleaseParams) -> StateReply:
        if not params.confirm:
            raise Refused("The arm will fall. Support it, then ask again with `confirm` set.")
        return self._do(self._cycle.release)

    async def led(self, params: LedParams) -> Record:
        led = self._supervisor.led
        if params.on not in (None, led.link.on):
            if self._cycle.state in WORKING:
                raise Refused("The policy needs the LED as it was trained. Run `sevoctl stop` first.")
            await led.choose(not led.link.on)
        return {"on": led.link.on}

    async def detect(self, _: NoParams) -> Record:
        async with self._looking:
            return {
                "cameras": {look.camera: self._found(look) for _, look in await self._senses.look(self._setup.cameras)}
            }

    async def snapshot(self, params: SnapshotParams) -> Record:
        known = [*self._setup.cameras, *([SPECTATOR] if self._setup.simulator else [])]
        for camera in set(params.cameras) - set(known):
            raise Refused(f"There is no camera {camera!r:.60}. {suggest(camera[:60], known)}")
        async with self._looking:
            return {"cameras": {name: await self._png(name, params.raw) for name in params.cameras or known}}

    async def events(self, params: EventsParams) -> Record | Stream:
        return _tail(self._supervisor.events, params, lambda _: True)

    async def logs(self, params: LogsParams) -> Record | Stream:
        return _tail(self._logs, params, lambda each: records.matches(each, params.level, params.since, params.grasp))

    async def plugins(self, _: NoParams) -> Record:
        return {"plugins": [plugin.describe() for plugin in self._plugins]}

    def _do(self, command: Callable[[], Any]) -> StateReply:
        command()
        self._supervisor.tick()
        structlog.get_logger().debug("command", name=command.__name__)
        return self._state()

    def _state(self) -> StateReply:
        return StateReply(state=self._cycle.state.value, why=self._cycle.why)

    async def _settled(self) -> StateReply:
        cycle, deadline = self._cycle, anyio.current_time() + self._setup.settings.timing.stop_timeout
        while cycle.state is State.PARK or (
            cycle.state is State.IDLE and cycle.report and cycle.report.base_moving and anyio.current_time() < deadline
        ):
            await anyio.sleep(0.05)
        return self._state()

    def _found(self, look: Look) -> list[Found]:
        robot, target, found = self._setup.robot, self._setup.detector.target, []
        for detection in look.detections:
            alone = replace(look, detections=[detection])
            entry = Found(label=detection.label, score=round(detection.score, 3), box=list(detection.box))
            if look.camera == robot.trigger_camera:
                entry["in_trigger_zone"] = bool(alone.targets_in(robot.trigger_zone, target))
            if look.camera in robot.reach_zones:
                entry["in_reach_zone"] = bool(alone.targets_in(robot.reach_zones[look.camera], target))
            found.append(entry)
        return found

    async def _png(self, camera: str, raw: bool) -> str:
        if camera == SPECTATOR:
            image = await to_thread.run_sync(self._spectate, abandon_on_cancel=True)
        else:
            frame = await self._senses.cameras[camera].frame()
            image = frame.image
            if not raw:
                mask = self._senses.mask(await self._senses.search(camera, frame))
                image = apply_overlay(image, mask, self._setup.settings.overlay)
        return await to_thread.run_sync(
            lambda: base64.b64encode(cv2.imencode(".png", image[..., ::-1])[1].data).decode()
        )

    def _spectate(self) -> Image:
        driver = next(iter(self._setup.cameras.values())).model_copy(update=_SPECTATOR_SIZE)
        with closing(driver.open(replace(self._supervisor.context, name=SPECTATOR))) as camera:
            return camera.read().image


def _tail(journal: Journal, params: EventsParams, wanted: Callable[[Record], bool]) -> Record | Stream:
    async def more(start: int) -> AsyncIterator[Record]:
        async for record in journal.follow(start):
            if wanted(record):
                yield record

    kept, end = journal.read(0)
    matching = list(filter(wanted, kept))
    result = {"records": matching[max(0, len(matching) - params.last) :]}
    return Stream(result, more(end)) if params.follow else result
