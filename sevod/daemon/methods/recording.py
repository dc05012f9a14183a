"""`record`: one guided recording at a time, which outlives the client that began it."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

import anyio
from anyio import to_thread
from anyio.abc import TaskGroup
from pydantic import Field

from sevod import paths
from sevod.api import Model
from sevod.client import RecordingStatus
from sevod.control.protocol import Method
from sevod.core.terms import Refused
from sevod.daemon.session import Session, Stage
from sevod.daemon.supervisor import Supervisor
from sevod.recording.folder import Recording

_PASSING = ("/tmp", "/var/tmp", "/run", "/dev/shm")


class RecordParams(Model):
    action: Literal["begin", "start", "keep", "redo", "discard", "pause", "resume", "finish", "status"] = "status"
    folder: str | None = Field(None, max_length=1000, pattern=r"^(/[^\x00]*|[^/.\x00][^/\x00]*)$")
    episodes: int | None = Field(None, ge=1, le=10_000)
    vary: Literal["all", "dark-floors", "nothing"] | None = None


class Recorder:
    def __init__(self, supervisor: Supervisor, state_dir: Path, tasks: TaskGroup) -> None:
        self._supervisor, self._home, self._tasks = supervisor, state_dir / paths.RECORDINGS, tasks
        self._session: Session | None = None
        self._turn = anyio.Lock()

    def methods(self) -> dict[str, Method]:
        return {"record": Method(RecordParams, self.record)}

    def status(self) -> RecordingStatus | None:
        return self._session.status() if self._session and self._session.stage is not Stage.DONE else None

    async def record(self, params: RecordParams) -> RecordingStatus:
        if params.action != "status":
            async with self._turn:
                # Half a command would leave the session in no stage at all, so a client's leaving does not end it.
                with anyio.CancelScope(shield=True):
                    await self._do(params)
        return self._current().status()

    async def _do(self, params: RecordParams) -> None:
        try:
            await (self._begin(params) if params.action == "begin" else getattr(self._current(), params.action)())
        except OSError as error:
            advice = "Free some space, or give a plain name so that sevod keeps the recording in its own folder."
            raise Refused(f"Cannot write {error.filename or 'the recording'}: {error.strerror}. {advice}") from error

    def _current(self) -> Session:
        if self._session is None:
            raise Refused("Nothing is being recorded. Begin with `sevoctl record NAME`.")
        return self._session

    async def _begin(self, params: RecordParams) -> None:
        setup = self._supervisor.setup
        if setup.leader is None:
            raise Refused("Cannot record without a leader arm. Add a [leader] table to the config.")
        if params.folder is None:
            raise Refused("Say in `folder` where to record: a name, or an absolute path.")
        folder = self._home / params.folder
        if self.status():
            if (current := self._current().recording.folder) != folder:
                raise Refused(f"{current} is being recorded. Finish it first: `sevoctl record {current}`, then q.")
            if params.episodes or params.vary:
                stored = await to_thread.run_sync(self._current().recording.plan)
                if (params.episodes or stored.episodes, params.vary or stored.vary) != (stored.episodes, stored.vary):
                    raise Refused("It is being recorded to another plan. Finish, then begin again with the new one.")
            return self._current().reopen()

        def open_session() -> tuple[Session, ExitStack]:
            if "STATE_DIRECTORY" in os.environ and any(map(folder.resolve().is_relative_to, _PASSING)):
                raise Refused(f"systemd would delete {folder} when the service stops. Give a plain name instead.")
            if folder.parent == self._home and not folder.exists():
                folder.mkdir(parents=True)
                folder.chmod(0o770)  # so that the service's group can remove episodes
            with ExitStack() as claim:
                recording = claim.enter_context(Recording.begin(folder, setup.contract()))
                plan = recording.plan(episodes=params.episodes, vary=params.vary)
                return Session(self._supervisor, recording, plan, self._tasks), claim.pop_all()

        self._session, claim = await to_thread.run_sync(open_session)
        self._tasks.start_soon(self._see_through, self._session, claim)

    async def _see_through(self, session: Session, claim: ExitStack) -> None:
        with claim:
            await session.make_masks()
        session.stage = Stage.DONE
