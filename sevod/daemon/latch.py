"""The emergency stop's latch. The file's presence is the latch, so there is nothing in it to get corrupted."""

import os
from contextlib import suppress
from pathlib import Path

import anyio
from anyio import to_thread

from sevod.durable import sync
from sevod.errors import SevodError

_NAME = "estop"


def is_set(state_dir: Path) -> bool:
    """A latch that cannot be read counts as set."""
    try:
        (state_dir / _NAME).lstat()
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return True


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
        self.known_set = False
        """Whether this run has set it since it was last cleared."""

    async def set(self) -> None:
        self._stops, self.known_set = self._stops + 1, True
        with anyio.CancelScope(shield=True):
            async with self._writing:
                await to_thread.run_sync(self._create)

    async def clear(self) -> bool:
        """False if another emergency stop came in meanwhile; that one wins."""
        stops = self._stops
        async with self._writing:
            await to_thread.run_sync(self._remove)
        self.known_set = stops != self._stops
        return not self.known_set

    def _create(self) -> None:
        try:
            # Renaming needs no space, so this works on a full disk.
            if self._spare.exists():
                self._spare.replace(self._path)
            self._path.touch()
            sync(self._path, self._path.parent)
        except OSError as error:
            raise SevodError(
                f"The robot is stopped, but the stop will not survive a restart: {error}. Cut the motors' power."
            ) from error

    def _remove(self) -> None:
        try:
            if is_set(self.state_dir):
                self._path.replace(self._spare)
            sync(self._path.parent)
        except OSError as error:
            raise SevodError(f"Cannot clear the emergency stop: {error}. Remove {self._path} by hand.") from error
