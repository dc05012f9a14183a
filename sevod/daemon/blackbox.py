"""Keeps the last seconds in bounded memory, and writes them out after a fault or a failed grasp."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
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
from sevod.daemon.health import describe
from sevod.daemon.supervisor import Supervisor
from sevod.daemon.traffic import Message
from sevod.incidents import store
from sevod.pictures import jpeg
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


@dataclass
class _Kept:
    heard: float
    size: int
    message: Message


class BlackBox:
    def __init__(self, supervisor: Supervisor, state_dir: Path) -> None:
        self._supervisor, self._folder = supervisor, state_dir / paths.INCIDENTS
        self._settings = supervisor.setup.settings.incidents
        self._kept: deque[_Kept] = deque()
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
                tasks.start_soon(self._compress)
                await self._await_trouble()

    def _overhear(self, message: Message) -> None:
        now = time.monotonic()
        if isinstance(message, Sighting):
            if now - self._pictured.get(message.camera, 0) < 0.8 / _FPS:
                return
            self._pictured[message.camera] = now
        message = _with_frames(message, _light)
        self._kept.append(_Kept(now, _weight(message), message))
        self._size += self._kept[-1].size
        while self._kept and (self._size > _MEMORY or now - self._kept[0].heard > self._settings.seconds):
            self._size -= self._kept.popleft().size

    async def _compress(self) -> None:
        """Frames that came with no JPEG would fill the memory in a few seconds."""
        while True:
            await anyio.sleep(1)
            for kept in [each for each in self._kept if not all(frame.jpeg for frame in _frames(each.message))]:
                kept.message = await to_thread.run_sync(_with_frames, kept.message, _compressed)
                kept.size = _weight(kept.message)
            self._size = sum(each.size for each in self._kept)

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
        except Exception as error:  # whatever it is, the arm may still have to be parked
            structlog.get_logger().warning("incident_lost", why=describe(error))

    async def _save(self, cause: Record, passing: bool = False) -> Path:
        if not self._settings.quota_mb:
            raise SevodError("The incident recorder is off. Raise `quota_mb` in the config's [incidents].")
        async with self._writing:
            messages, since = [each.message for each in self._kept], time.time() - self._settings.seconds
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


def _compressed(frame: Frame) -> Frame:
    return _light(replace(frame, jpeg=jpeg(frame)))


def _frames(message: Message) -> Iterable[Frame]:
    if isinstance(message, Thought):
        return message.frames.values()
    return [message.frame] if isinstance(message, Sighting) else []


def _with_frames(message: Message, change: Callable[[Frame], Frame]) -> Message:
    if isinstance(message, Thought):
        return replace(message, frames={camera: change(frame) for camera, frame in message.frames.items()})
    return replace(message, frame=change(message.frame)) if isinstance(message, Sighting) else message


def _weight(message: Message) -> int:
    size = _OVERHEAD + sum(frame.image.nbytes + len(frame.jpeg or b"") for frame in _frames(message))
    if isinstance(message, Look):
        return size + sum(found.mask.nbytes for found in message.detections)
    return size + message.goals.nbytes if isinstance(message, Thought) else size
