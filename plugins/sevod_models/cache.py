"""Compiled models, kept between starts so that a warm start never imports torch."""

import fcntl
import hashlib
import shutil
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path

from sevod.api import SevodError

_FORMAT = 1
_SEAL = "sha256"


def digest(files: Iterable[Path]) -> str:
    """For one file, its plain SHA-256."""
    total = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: total)
    return total.hexdigest()


def cached(cache_dir: Path, sources: Iterable[Path], export: Callable[[Path], None]) -> Path:
    """The folder that `export` filled for these sources. One that is unfinished or damaged is made again."""
    folder = cache_dir / "models" / f"{digest(sources)[:24]}-v{_FORMAT}-openvino-{version('openvino')}"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f"{folder.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            seal = folder / _SEAL
            if not seal.is_file() or seal.read_bytes() != _contents(folder):
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                export(folder)
                seal.write_bytes(_contents(folder))
    except OSError as error:
        raise SevodError(f"Cannot cache a model in {cache_dir}: {error}. Free space or set XDG_CACHE_HOME.") from error
    return folder


def _contents(folder: Path) -> bytes:
    return digest(sorted(path for path in folder.iterdir() if path.name != _SEAL)).encode()
