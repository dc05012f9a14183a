"""Keeps a latched fault across restarts. The file's presence is the latch; its contents only say why."""

import json
import os
from contextlib import suppress
from pathlib import Path

import anyio
from anyio import to_thread

from sevod.core.terms import ESTOP
from sevod.durable import sync
from sevod.errors import SevodError

_NAME = "estop"


def latched(state_dir: Path) -> str | None:
    """The cause, if it is set. A latch that cannot be read is an emergency stop."""
    try:
        return str(json.loads((state_dir / _NAME).read_bytes())["cause"])
    except FileNotFoundError:
        return ESTOP if (state_dir / _NAME).is_symlink() else None
    except (OSError, ValueError, LookupError, TypeError):
        return ESTOP


class Latch:
    def __init__(self, state_dir: Path) -> None:
        self.state_dir, self._path = state_dir, state_dir / _NAME
        self._spare, self._writing, self._stops = state_dir / "estop.clear", anyio.Lock(), 0
        try:
            state_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SevodError(f"Cannot create {state_dir}: {error.strerror}. Pass another --state-dir.") from error
        if not os.access(state_dir, os.W_OK):
            raise SevodError(f"Cannot write to {state_dir}, where an emergency stop is kept. Pass another --state-dir.")
        with suppress(OSError):
            self._spare.touch()
        self.kept: str | None = None
        """The cause that this run has stored since the latch was last cleared."""

    async def set(self, cause: str) -> None:
        self._stops, self.kept = self._stops + 1, cause
        with anyio.CancelScope(shield=True):
            async with self._writing:
                await to_thread.run_sync(self._create, cause)

    async def clear(self) -> bool:
        """False if another cause came in meanwhile; that one wins."""
        stops = self._stops
        async with self._writing:
            await to_thread.run_sync(self._remove)
        if stops == self._stops:
            self.kept = None
        return self.kept is None

    def _create(self, cause: str) -> None:
        try:
            # Renaming needs no space, so this works on a full disk.
            if self._spare.exists():
                self._spare.replace(self._path)
            self._path.touch()
            with suppress(OSError):
                self._path.write_text(json.dumps({"version": 1, "cause": cause}))
            sync(self._path, self._path.parent)
        except OSError as error:
            raise SevodError(
                f"The robot is stopped, but the stop will not survive a restart: {error}. Cut the motors' power."
            ) from error

    def _remove(self) -> None:
        try:
            if latched(self.state_dir):
                self._path.replace(self._spare)
                with suppress(OSError):
                    os.truncate(self._spare, 0)
            sync(self._path.parent)
        except OSError as error:
            raise SevodError(f"Cannot clear the emergency stop: {error}. Remove {self._path} by hand.") from error
