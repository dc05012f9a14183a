"""The emergency stop's latch. The file's presence is the latch, so there is nothing in it to get corrupted."""

import os
from pathlib import Path

from sevod.durable import sync
from sevod.errors import SevodError


class Latch:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / "estop"
        try:
            state_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SevodError(f"Cannot create {state_dir}: {error.strerror}. Pass another --state-dir.") from error
        if not os.access(state_dir, os.W_OK):
            raise SevodError(f"Cannot write to {state_dir}, where an emergency stop is kept. Pass another --state-dir.")

    def is_set(self) -> bool:
        try:
            self._path.lstat()
        except OSError as error:
            return not isinstance(error, FileNotFoundError)
        return True

    def set(self) -> None:
        try:
            self._path.touch()
            sync(self._path, self._path.parent)
        except OSError as error:
            raise SevodError(
                f"The robot is stopped, but the stop will not survive a restart: {error}. Cut the motors' power."
            ) from error

    def clear(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
            sync(self._path.parent)
        except OSError as error:
            raise SevodError(f"Cannot clear the emergency stop: {error}. Remove {self._path} by hand.") from error
