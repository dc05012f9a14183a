"""The methods that only look."""

import base64
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Literal

import anyio
import cv2
from anyio import to_thread
from pydantic import Field

from sevod import records
from sevod.api import SPECTATOR, Frame, Model
from sevod.client import Found, RecordingStatus, Status
from sevod.config.fingerprint import fingerprint
from sevod.config.plugins import Plugin
from sevod.config.setup import Setup
from sevod.config.source import suggest
from sevod.control.protocol import Method, NoParams, Stream
from sevod.core.gate import Look
from sevod.core.overlay import apply_overlay
from sevod.core.terms import Refused
from sevod.daemon.journal import Journal
from sevod.daemon.status import status
from sevod.daemon.supervisor import Supervisor
from sevod.records import Record

_PHOTO, _PREVIEW = {"width": 960, "height": 540}, {"width": 480, "height": 360}  # of the spectator's view


class StatusParams(Model):
    since: float | None = None


class SnapshotParams(Model):
    cameras: list[str] = Field(default_factory=list, max_length=16)
    raw: bool = False


class PreviewParams(Model):
    camera: str
    raw: bool = False


class EventsParams(Model):
    follow: bool = False
    last: int = Field(100, ge=0, le=5000)


class LogsParams(EventsParams):
    level: Literal["debug", "info", "warning", "error"] = "info"
    since: float = 0
    grasp: str | None = None


class Watcher:
    def __init__(
        self,
        supervisor: Supervisor,
        state_dir: Path,
        logs: Journal,
        plugins: Sequence[Plugin],
        recording: Callable[[], RecordingStatus | None],
    ) -> None:
        self._supervisor, self._senses, self._state_dir = supervisor, supervisor.senses, state_dir
        self._logs, self._plugins, self._recording = logs, plugins, recording
        # Clients take turns at the detector, so that however many ask, the cycle waits for one at most.
        self._looking, self._rested = anyio.Lock(), 0.0
        self._fingerprinted: tuple[Setup, str] | None = None

    def methods(self) -> dict[str, Method]:
        return {
            "status": Method(StatusParams, self.status),
            "detect": Method(NoParams, self.detect),
            "snapshot": Method(SnapshotParams, self.snapshot),
            "preview": Method(PreviewParams, self.preview),
            "events": Method(EventsParams, self.events),
            "logs": Method(LogsParams, self.logs),
            "plugins": Method(NoParams, self.plugins),
            "fingerprint": Method(NoParams, self.fingerprint),
        }

    async def status(self, params: StatusParams) -> Status:
        reply = status(self._supervisor, self._recording())
        if params.since is not None:
            history = records.read(self._state_dir / records.HISTORY)
            reply["since"] = await to_thread.run_sync(records.summarize, history, params.since)
        return reply

    async def detect(self, _: NoParams) -> Record:
        async with self._looking:
            seen = await self._senses.look(self._senses.cameras)
        return {"cameras": {look.camera: self._found(look) for _, look in seen}}

    async def snapshot(self, params: SnapshotParams) -> Record:
        cameras = [self._known(name) for name in params.cameras] or self._supervisor.views
        return {"cameras": {name: (await self._picture(name, params.raw, ".png", _PHOTO))[0] for name in cameras}}

    async def preview(self, params: PreviewParams) -> Record:
        jpeg, taken = await self._picture(self._known(params.camera), params.raw, ".jpg", _PREVIEW)
        return {"jpeg": jpeg, "taken": time.time() - (time.monotonic() - taken)}

    async def events(self, params: EventsParams) -> Record | Stream:
        return _tail(self._supervisor.events, params, lambda _: True)

    async def logs(self, params: LogsParams) -> Record | Stream:
        return _tail(self._logs, params, lambda each: records.matches(each, params.level, params.since, params.grasp))

    async def plugins(self, _: NoParams) -> Record:
        return {"plugins": [plugin.describe() for plugin in self._plugins]}

    async def fingerprint(self, _: NoParams) -> Record:
        setup = self._supervisor.setup
        if not self._fingerprinted or self._fingerprinted[0] is not setup:
            self._fingerprinted = setup, await to_thread.run_sync(fingerprint, setup, abandon_on_cancel=True)
        return {"fingerprint": self._fingerprinted[1]}

    def _known(self, camera: str) -> str:
        if camera not in self._supervisor.views:
            raise Refused(f"There is no camera {camera!r:.60}. {suggest(camera[:60], self._supervisor.views)}")
        return camera

    def _found(self, look: Look) -> list[Found]:
        robot, target, found = self._supervisor.setup.robot, self._supervisor.setup.detector.target, []
        for detection in look.detections:
            alone = replace(look, detections=[detection])
            entry = Found(label=detection.label, score=round(detection.score, 3), box=list(detection.box))
            if look.camera == robot.trigger_camera:
                entry["in_trigger_zone"] = bool(alone.targets_in(robot.trigger_zone, target))
            if look.camera in robot.reach_zones:
                entry["in_reach_zone"] = bool(alone.targets_in(robot.reach_zones[look.camera], target))
            found.append(entry)
        return found

    async def _picture(self, camera: str, raw: bool, suffix: str, outside: dict[str, int]) -> tuple[str, float]:
        """In base 64, and when it was taken."""
        mask = None
        async with self._looking:
            if camera == SPECTATOR:
                frame = await to_thread.run_sync(self._spectate, outside, abandon_on_cancel=True)
            elif raw:
                frame = await self._senses.frame(camera)
            else:
                # All viewers together get at most half of the detector's time, however slow it is.
                await anyio.sleep_until(self._rested)
                frame, began = await self._senses.frame(camera), anyio.current_time()
                mask = await self._senses.mask_of(frame)
                self._rested = began + 2 * (anyio.current_time() - began)

        def encode() -> str:
            overlay = self._supervisor.setup.settings.overlay
            image = frame.image if mask is None else apply_overlay(frame.image, mask, overlay)
            quality = (cv2.IMWRITE_JPEG_QUALITY, 75) if suffix == ".jpg" else ()
            return base64.b64encode(
                cv2.imencode(suffix, cv2.cvtColor(image, cv2.COLOR_RGB2BGR), quality)[1].data
            ).decode()

        return await to_thread.run_sync(encode), frame.taken

    def _spectate(self, size: dict[str, int]) -> Frame:
        driver = next(iter(self._supervisor.setup.cameras.values())).model_copy(update=size)
        with closing(driver.open(replace(self._supervisor.context, name=SPECTATOR))) as camera:
            return camera.read()


def _tail(journal: Journal, params: EventsParams, wanted: Callable[[Record], bool]) -> Record | Stream:
    async def more(start: int) -> AsyncIterator[Record]:
        async for record in journal.follow(start):
            if wanted(record):
                yield record

    kept, end = journal.read(0)
    matching = list(filter(wanted, kept))
    result = {"records": matching[max(0, len(matching) - params.last) :]}
    return Stream(result, more(end)) if params.follow else result
