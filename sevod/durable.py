import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sevod.errors import SevodError


def sync(*paths: Path) -> None:
    """Make files, or the names in folders, survive a power cut."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write(path: Path, data: str | bytes) -> None:
    """After a power cut the file holds either what it held before or all of `data`."""
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data.encode() if isinstance(data, str) else data)
    sync(partial)
    move(partial, path)


def move(source: Path, target: Path) -> None:
    source.replace(target)
    sync(target.parent, source.parent)


@contextmanager
def alone_in(folder: Path, otherwise: str) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise SevodError(f"{folder} {otherwise}.") from error
        yield
    finally:
        os.close(descriptor)
