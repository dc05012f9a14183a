"""Writes one take to disk as it happens. A disk that falls behind costs the take, and never delays control."""

import queue
import time
from contextlib import suppress

import anyio
from anyio import to_thread

from sevod.api import SevodError
from sevod.core.messages import Sighting, Tick
from sevod.core.take import Phase, Take
from sevod.daemon.supervisor import Supervisor
from sevod.daemon.traffic import Message
from sevod.recording.align import DELAY, Aligner
from sevod.recording.episode import EpisodeWriter

_BACKLOG = 160  # messages: over a second of three cameras and the joints
_POLL = 0.02


async def capture(supervisor: Supervisor, take: Take, episode: EpisodeWriter) -> None:
    """Until the take is over. If writing fails, the take is spoiled."""
    cameras, fps = supervisor.setup.robot.policy_cameras, supervisor.setup.settings.fps
    backlog, aligner, over = queue.Queue[Sighting | Tick](_BACKLOG), Aligner(cameras, fps), False

    lost: list[float] = []

    def overhear(message: Message) -> None:
        if isinstance(message, Sighting | Tick):
            try:
                backlog.put_nowait(message)
            except queue.Full:
                lost.append(time.monotonic())

    def write() -> None:
        last = False
        while not last:
            last = over and backlog.empty()
            with suppress(queue.Empty):
                aligner.add(backlog.get(timeout=_POLL))
            for tick, frames in aligner.rows(everything=last):
                if take.began <= tick.time <= take.ended:
                    episode.add(tick.time, tick.joints, tick.goal, frames)

    async def film() -> None:
        nonlocal over
        try:
            async with supervisor.senses.streaming(cameras, fps):
                while take.phase is not Phase.OVER:
                    await anyio.sleep(_POLL)
                await anyio.sleep(DELAY)
        finally:
            over = True

    failure = None
    with supervisor.traffic.overheard(overhear):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(film)
            try:
                await to_thread.run_sync(write, abandon_on_cancel=True)
            except OSError as error:
                failure = error
                take.spoil("the disk cannot take the episode", time.monotonic())
    if failure:
        raise failure
    # Rows that are missing at the end would show no gap.
    if lost and lost[0] < take.ended:
        raise SevodError("the disk fell behind; record onto a faster one")
