"""Compiled models, kept between starts so that a warm start never imports torch."""

import fcntl
import hashlib
import platform
import shutil
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path

from sevod.api import SevodError, digest

_FORMAT = 2
_SEAL = "sha256"
_RUNTIMES = ("openvino", "onnxruntime")


class Shelf:
    """The forms of one model, for these runtimes on this kind of computer. Each is a folder with a seal."""

    def __init__(self, cache_dir: Path, sources: Iterable[Path], purpose: str = "") -> None:
        features = {
            line for line in Path("/proc/cpuinfo").read_text().splitlines() if line.startswith(("flags", "Feat"))
        }
        facts = (_FORMAT, digest(sources), purpose, *map(version, _RUNTIMES), platform.machine(), sorted(features))
        self._key = hashlib.sha256(repr(facts).encode()).hexdigest()
        self._folder = cache_dir / "models" / self._key[:24]

    def form(self, name: str, make: Callable[[Path], None], anew: bool = False) -> Path:
        """One that is unfinished, damaged or from elsewhere is made again."""
        folder = self._folder / name
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with (self._folder / f"{name}.lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if anew or not self.seal(name):
                    shutil.rmtree(folder, ignore_errors=True)
                    folder.mkdir()
                    make(folder)
                    (folder / _SEAL).write_bytes(self._contents(folder).encode())
        except OSError as error:
            raise SevodError(f"Cannot cache a model in {folder}: {error}. Free space or set XDG_CACHE_HOME.") from error
        return folder

    def seal(self, name: str) -> str | None:
        """None unless the form is whole."""
        try:
            contents = self._contents(self._folder / name)
            return contents if (self._folder / name / _SEAL).read_bytes() == contents.encode() else None
        except OSError:
            return None

    def path(self, name: str) -> Path:
        return self._folder / name

    def rename(self, old: str, new: str) -> None:
        """If there is such a form."""
        if self.path(old).is_dir():
            shutil.rmtree(self.path(new), ignore_errors=True)
            self.path(old).rename(self.path(new))

    def keep_only(self, *names: str) -> None:
        for folder in self._folder.iterdir():
            if folder.is_dir() and folder.name not in names:
                shutil.rmtree(folder)

    def _contents(self, folder: Path) -> str:
        return f"{self._key} {digest(sorted(path for path in folder.iterdir() if path.name != _SEAL))}"
