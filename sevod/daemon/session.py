"""A guided recording: set up a scene, take it, review it, and on to the next."""

import shutil
import time
from collections import deque
from collections.abc import Mapping
from contextlib import ExitStack
from enum import StrEnum

import anyio
from anyio import from_thread, to_thread
from anyio.abc import TaskGroup

from sevod.api import Frame, Image, Mask, SevodError
from sevod.client import RecordingStatus
from sevod.core.take import Phase, Take
from sevod.core.terms import Event, Refused, State
from sevod.daemon.capture import capture
from sevod.daemon.health import describe
from sevod.daemon.links.link import Unavailable
from sevod.daemon.supervisor import Supervisor
from sevod.recording.episode import About, Episode
from sevod.recording.folder import Recording
from sevod.recording.plan import Plan, Shot
from sevod.recording.timing import gaps

_POLL = 0.05
_RETRY = 2.0
_LEAST_SPACE = 200_000_000  # bytes: a long episode from three cameras


class Stage(StrEnum):
    SET_UP = "set_up"
    RECORDING = "recording"
    REVIEW = "review"
    PAUSED = "paused"
    FINISHING = "finishing"
    """Only masks are left to make."""
    DONE = "done"


class Session:
    """Its commands must be called one at a time."""

    def __init__(self, supervisor: Supervisor, recording: Recording, plan: Plan, tasks: TaskGroup) -> None:
        """Reads the disk, so it is called on a thread."""
        self._supervisor, self._cycle, self._tasks = supervisor, supervisor.cycle, tasks
        self.recording, self._shots = recording, deque(recording.missing(plan))
        self._unmasked, self._saved = deque(recording.unmasked()), len(recording.episodes())
        self._planned = self._saved + len(self._unmasked) + len(self._shots)
        self._scene: Mapping[str, str] = {}
        self._take: Take | None = None
        self._reviewed: Episode | None = None
        self._note, self._gaps, self._takes, self._told_to_finish = "", list[str](), 0, False
        held = {episode.number: episode for episode in recording.held()}
        if places := [place for place, shot in enumerate(self._shots) if shot.number in held]:
            self._shots.rotate(-places[0])
            self._review(held[self._shots[0].number])
        self.stage = self._next_stage()

    def status(self) -> RecordingStatus:
        shot = self._shots[0] if self._shots and self.stage not in (Stage.FINISHING, Stage.DONE) else None
        return RecordingStatus(
            folder=str(self.recording.folder),
            stage=self.stage.value,
            planned=self._planned,
            saved=self._saved,
            unmasked=len(self._unmasked),
            episode=shot.number if shot else None,
            conditions=dict(shot.conditions) if shot else {},
            null=bool(shot and shot.null),
            instructions=self._instructions(shot),
            gaps=self._gaps if self._reviewed else [],
            note=self._note,
        )

    async def start(self) -> None:
        """The scene is set."""
        self._require("start", Stage.SET_UP)
        shot, supervisor, stops = self._shots[0], self._supervisor, self._cycle.counts["stops"]
        if (await to_thread.run_sync(shutil.disk_usage, self.recording.folder)).free < _LEAST_SPACE:
            raise Refused(f"The disk of {self.recording.folder} is nearly full. Free some space, then start again.")
        while self._cycle.state is State.PARK and not self._cycle.finished:
            await anyio.sleep(_POLL)
        if self._cycle.state is State.IDLE:
            await supervisor.led.choose(supervisor.setup.settings.led)
            await supervisor.restage(shot.scene(supervisor.setup.sim.seed + self._takes * 1_000_000))
        if self._cycle.counts["stops"] != stops:
            raise Refused("The robot was told to stop meanwhile. Start again when you are ready.")
        self._take = self._cycle.demonstrate(shot.null)
        self.stage, self._scene, self._note, self._takes = Stage.RECORDING, shot.conditions, "", self._takes + 1
        self._tasks.start_soon(self._film, self._take, shot)

    async def keep(self) -> None:
        if self._take and self._take.phase is Phase.MOVING:
            self._take.end(time.monotonic())
        if self._take and self._take.phase is Phase.OVER:
            await self._filmed()
            if self._reviewed and self._gaps:  # the operator has not seen them yet
                return
        self._require("keep", Stage.REVIEW)
        assert self._reviewed
        self._unmasked.append(await to_thread.run_sync(self.recording.keep, self._reviewed))
        self._announce("episode_kept", self._shots.popleft().number, gaps=self._gaps)
        self._reviewed = None
        await self._drop()

    async def redo(self) -> None:
        """Throw the take away, and set the same scene up again."""
        self._require("redo", Stage.RECORDING, Stage.REVIEW)
        await self._drop()

    async def discard(self) -> None:
        """Throw any take away, and leave this scene until last."""
        self._require("discard", Stage.SET_UP, Stage.RECORDING, Stage.REVIEW)
        await self._drop()
        self._shots.rotate(-1)

    async def pause(self) -> None:
        """A take under way is thrown away. A finished one waits for its review."""
        self._require("pause", Stage.SET_UP, Stage.RECORDING, Stage.REVIEW, Stage.PAUSED)
        await self._cut()
        self.stage = Stage.PAUSED

    async def resume(self) -> None:
        self._require("resume", Stage.PAUSED)
        self.stage, self._scene = self._next_stage(), {}

    async def finish(self) -> None:
        await self._cut()
        if self._reviewed:
            self.stage = Stage.REVIEW
            raise Refused("An episode waits for its review. Keep it or discard it first.")
        self.stage, self._told_to_finish = Stage.DONE if self.stage is Stage.DONE else Stage.FINISHING, True

    def reopen(self) -> None:
        """After `finish`, while masks are still being made."""
        if self.stage is Stage.FINISHING:
            self.stage, self._told_to_finish = self._next_stage(), False

    async def make_masks(self) -> None:
        """Until the session is done. They wait for a pause between takes, so a slow detector costs no frames."""
        while self._unmasked or self.stage is not Stage.FINISHING:
            await anyio.sleep(_POLL)
            if not self._unmasked:
                continue
            try:
                kept = Episode(self._unmasked[0].folder)
                await to_thread.run_sync(self.recording.save, kept, self._mask_from_thread, abandon_on_cancel=True)
            except (OSError, Unavailable) as error:
                self._note = f"Episode {kept.number} is kept, but its masks must wait: {describe(error)}"
                if self._told_to_finish and isinstance(error, OSError):
                    return  # the next `begin` makes them
                await anyio.sleep(_RETRY)
            except SevodError as error:
                # It stays on disk for the user to look at; the others must not wait behind it.
                self._note = str(error)
                self._unmasked.popleft()
            else:
                self._saved += 1
                self._announce("episode_saved", self._unmasked.popleft().number)

    def _mask_from_thread(self, image: Image) -> Mask:
        async def mask() -> Mask:
            while self.stage is Stage.RECORDING:
                await anyio.sleep(_POLL)
            return await self._supervisor.senses.mask_of(Frame(image, 0))

        return from_thread.run(mask)

    async def _film(self, take: Take, shot: Shot) -> None:
        setup = self._supervisor.setup
        slowest = min(setup.cameras[name].fps for name in setup.robot.policy_cameras)
        about = About(null=shot.null, conditions=dict(shot.conditions), recorded=time.time(), camera_fps=slowest)
        files = ExitStack()
        try:
            writer = await to_thread.run_sync(files.enter_context, self.recording.take(shot.number))
            await capture(self._supervisor, take, writer)
            if take.spoiled:
                raise SevodError(take.why)
            await to_thread.run_sync(lambda: self._review(self.recording.hold(writer.finish(about))))
        except (OSError, SevodError) as error:
            take.spoil("the episode cannot be written", time.monotonic())
            self._note = f"That take was not kept: {getattr(error, 'strerror', None) or error}."
        finally:
            with anyio.CancelScope(shield=True):
                await to_thread.run_sync(files.close)
            self._take, self.stage = None, self._next_stage()

    def _review(self, held: Episode) -> None:
        self._gaps, self._reviewed = gaps(held, self.recording.contract.fps), held

    async def _filmed(self) -> None:
        while self._take:
            await anyio.sleep(_POLL)

    async def _cut(self) -> None:
        if self._take:
            self._take.spoil("told to stop", time.monotonic())
        await self._filmed()

    async def _drop(self) -> None:
        await self._cut()
        if self._reviewed:
            await to_thread.run_sync(self.recording.throw_away, self._reviewed)
        self._reviewed, self._note = None, ""
        self.stage = self._next_stage()

    def _next_stage(self) -> Stage:
        return Stage.REVIEW if self._reviewed else Stage.SET_UP if self._shots else Stage.FINISHING

    def _instructions(self, shot: Shot | None) -> list[str]:
        if self.stage is Stage.SET_UP and shot:
            return shot.instructions(self._scene, self._supervisor.setup.detector.target)
        if self._take:
            return [self._take.instruction]
        return {
            Stage.REVIEW: [
                "It has gaps, so training would leave it out. Redo it." if self._gaps else "Keep it, or redo it."
            ],
            Stage.PAUSED: ["Paused."],
            Stage.FINISHING: ["Making the last masks."],
        }.get(self.stage, [])

    def _require(self, action: str, *stages: Stage) -> None:
        if self.stage not in stages:
            detail = f" {self._note}" if self._note else ""
            raise Refused(f"Cannot {action} in the stage {self.stage}. It needs: {', '.join(stages)}.{detail}")

    def _announce(self, name: str, number: int, **more: object) -> None:
        self._supervisor.publish(Event(name, {"episode": number, "folder": str(self.recording.folder), **more}))
