"""Claims the socket's path for this daemon alone."""

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sevod.errors import SevodError


@contextmanager
def listening(path: Path) -> Iterator[socket.socket]:
    with ExitStack() as stack:
        listener = stack.enter_context(socket.socket(socket.AF_UNIX))
        umask = os.umask(0o007)
        try:
            if path.exists() and not path.is_socket():
                raise SevodError(f"{path} exists and is not a socket. Choose another path with --socket.")
            path.parent.mkdir(parents=True, exist_ok=True)
            # The kernel drops the lock however its holder ends, so a socket whose lock is free is stale.
            lock = stack.enter_context(Path(f"{path}.lock").open("a"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if path.is_socket():
                _remove_if_stale(path)
            os.umask(0o117)
            listener.bind(str(path))
        except BlockingIOError as error:
            raise SevodError(
                f"Another sevod is already running on {path}. Stop it, or pass another --socket."
            ) from error
        except OSError as error:
            raise SevodError(f"Cannot listen on {path}: {error}. Choose another path with --socket.") from error
        finally:
            os.umask(umask)
        stack.callback(path.unlink, missing_ok=True)
        listener.listen(128)
        yield listener


def _remove_if_stale(path: Path) -> None:
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(1)
        try:
            probe.connect(str(path))
        except ConnectionRefusedError:
            path.unlink()
        else:
            raise SevodError(f"Something is already running on {path}. Stop it, or pass another --socket.")
