"""Keeps the last seconds in bounded memory, and writes them out after a fault or a failed grasp."""

import time
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Literal

import anyio
import numpy as np
import structlog
from anyio import to_thread

from sevod import paths, records
from sevod.api import Frame, Model, SevodError
from sevod.control.protocol import Method
from sevod.core.gate import Look
from sevod.core.messages import Sighting, Thought
from sevod.core.terms import State
from sevod.daemon.supervisor import Supervisor
from sevod.daemon.traffic import Message
from sevod.incidents import store
from sevod.records import Record

_FPS = 5
_MEMORY = 64_000_000  # bytes
_OVERHEAD = 600  # bytes for any message
_AFTERMATH = 1.0  # seconds that are waited for, so that the file shows what came of it
_QUIET = 10.0  # seconds in which further faults are not written: a loose cable must not push out everything else
_ARM_MOVES = (State.GRASP, State.TELEOP, State.PARK)
_NO_PIXELS = np.empty((0, 0, 3), np.uint8)


class IncidentsParams(Model):
    save: Literal["incident", "latest"] | None = None
    """`latest` overwrites one file, so that asking often pushes no incident out."""


class BlackBox:
    def __init__(self, supervisor: Supervisor, state_dir: Path) -> None:
        self._supervisor, self._folder = supervisor, state_dir / paths.INCIDENTS
        self._settings = supervisor.setup.settings.incidents
        self._kept: deque[tuple[float, int, Message]] = deque()
        self._size, self._pictured, self._writing = 0, dict[str, float](), anyio.Lock()

    def methods(self) -> dict[str, Method]:
        return {"incidents": Method(IncidentsParams, self.incidents)}

    async def incidents(self, params: IncidentsParams) -> Record:
        saved = await self._save({"why": "saved on request"}, params.save == "latest") if params.save else None
        return {"folder": str(self._folder), "saved": saved and str(saved)}

    async def keep(self) -> None:
        if not self._settings.quota_mb:
            return
        with self._supervisor.traffic.overheard(self._overhear):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._film_the_arm)
                await self._await_trouble()

    def _overhear(self, message: Message) -> None:
        now, size = time.monotonic(), _OVERHEAD
        if isinstance(message, Sighting):
            if now - self._pictured.get(message.camera, 0) < 0.8 / _FPS:
                return
            self._pictured[message.camera], message = now, replace(message, frame=_light(message.frame))
            size += _weight(message.frame)
        elif isinstance(message, Thought):
            message = replace(message, frames={camera: _light(frame) for camera, frame in message.frames.items()})
            size += message.goals.nbytes + sum(map(_weight, message.frames.values()))
        elif isinstance(message, Look):
            size += sum(found.mask.nbytes for found in message.detections)
        self._kept.append((now, size, message))
        self._size += size
        while self._kept and (self._size > _MEMORY or now - self._kept[0][0] > self._settings.seconds):
            self._size -= self._kept.popleft()[1]

    async def _film_the_arm(self) -> None:
        """A policy looks only once a chunk, which is too seldom to see what went wrong."""
        cycle, senses = self._supervisor.cycle, self._supervisor.senses
        while True:
            if cycle.state in _ARM_MOVES:
                async with senses.streaming(self._supervisor.setup.robot.policy_cameras, _FPS):
                    while cycle.state in _ARM_MOVES:
                        await anyio.sleep(1 / _FPS)
            await anyio.sleep(0.5 / _FPS)

    async def _await_trouble(self) -> None:
        quiet_until = 0.0
        async for event in self._supervisor.events.follow(self._supervisor.events.end):
            fault = event.get("state") == State.FAULT and event["previous"] not in (State.FAULT, State.STARTING)
            if event.get("verdict") in ("missed", "dropped", "timeout") or (fault and time.monotonic() > quiet_until):
                try:
                    await anyio.sleep(_AFTERMATH)
                finally:  # also if the daemon is leaving
                    with anyio.move_on_after(5, shield=True):
                        await self._save_quietly(event)
                quiet_until = time.monotonic() + _QUIET * fault

    async def _save_quietly(self, cause: Record) -> None:
        try:
            await self._save(cause)
        except SevodError as error:
            structlog.get_logger().warning("incident_lost", why=str(error))

    async def _save(self, cause: Record, passing: bool = False) -> Path:
        if not self._settings.quota_mb:
            raise SevodError("The incident recorder is off. Raise `quota_mb` in the config's [incidents].")
        async with self._writing:
            messages, since = [message for *_, message in self._kept], time.time() - self._settings.seconds
            events = [event for event in self._supervisor.events.read(0)[0][-200:] if records.time_of(event) > since]
            details = (self._folder, self._supervisor.setup, cause, messages, events, passing)
            try:
                path = await to_thread.run_sync(store.save, *details, abandon_on_cancel=True)
            except OSError as error:
                raise SevodError(f"Cannot write an incident: {error}. Free some space.") from error
        structlog.get_logger().info("incident", name=path.stem, why=cause["why"])
        return path


def _light(frame: Frame) -> Frame:
    return replace(frame, image=_NO_PIXELS) if frame.jpeg else frame


def _weight(frame: Frame) -> int:
    return frame.image.nbytes + len(frame.jpeg or b"")
