"""A recording's folder. An episode moves from one subfolder to the next by renaming, so it is whole or absent."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sevod import durable, paths, stored
from sevod.api import CONTRACT_FILE, REFERENCE_FOLDER, Contract, Frame, Image, Mask, SevodError
from sevod.pictures import jpeg
from sevod.recording.episode import Episode, EpisodeWriter
from sevod.recording.plan import Plan, Shot

_TAKES, _REVIEW, _UNMASKED, _SAVED = "takes", "review", "unmasked", "episodes"
_PLAN = "plan.json"


@dataclass(frozen=True)
class Recording:
    folder: Path
    contract: Contract

    @classmethod
    def open(cls, given: Path) -> Self:
        """By its folder, or by the name under which a daemon on this computer recorded it."""
        for folder in (given, *(state / paths.RECORDINGS / given for state in paths.known_state_dirs())):
            if _is_one(folder):
                return cls(folder, Contract.read(folder))
        raise SevodError(f"{given} is not a recording. Make one with `sevoctl record` or `sevoctl dataset import`.")

    @classmethod
    def known(cls) -> list[Self]:
        """Those in the working directory, and those that a daemon on this computer keeps."""
        homes = (Path(), *(state / paths.RECORDINGS for state in paths.known_state_dirs()))
        return [
            cls.open(each)
            for home in homes
            if os.access(home, os.R_OK)
            for each in sorted(home.iterdir())
            if _is_one(each)
        ]

    @classmethod
    @contextmanager
    def begin(cls, folder: Path, contract: Contract) -> Iterator[Self]:
        """A new recording, or an existing one that was made the same way; for this process alone to change."""
        folder.mkdir(parents=True, exist_ok=True)
        with cls(folder, contract).alone():
            if not (folder / CONTRACT_FILE).is_file():
                if any(path.name != _SAVED and path.suffix != ".partial" for path in folder.iterdir()):
                    raise SevodError(f"{folder} holds other files. Record into a new or empty folder.")
                _make_folder(folder / _SAVED, like=folder)
                contract.write(folder)
                durable.sync(folder.absolute().parent)
            recording = cls.open(folder)
            if mismatches := recording.contract.mismatches(contract, "it was recorded"):
                raise SevodError(f"{folder} was recorded differently ({mismatches[0]}). Record into a new folder.")
            shutil.rmtree(folder / _TAKES, ignore_errors=True)
            yield recording

    def alone(self) -> AbstractContextManager[None]:
        return durable.alone_in(self.folder, "is being recorded into. Finish that recording first")

    def plan(self, **changes: Any) -> Plan:
        """The stored plan, with whatever is given in place of what it said."""
        path, changes = self.folder / _PLAN, {name: value for name, value in changes.items() if value is not None}
        plan = (stored.load(Plan, path) if path.exists() else Plan()).model_copy(update=changes)
        if changes:
            stored.save(plan, path)
        return plan

    def missing(self, plan: Plan) -> list[Shot]:
        there = {episode.number for episode in self.kept()}
        return [shot for shot in plan.shots(self.contract.led) if shot.number not in there]

    def episodes(self) -> list[Episode]:
        return _episodes_in(self.folder / _SAVED)

    def chronologically(self) -> list[Episode]:
        """By number, where an episode does not say when it was recorded."""

        def recorded(episode: Episode) -> float:
            with suppress(SevodError):
                return Episode(episode.folder).about.recorded or 0
            return 0

        return sorted(self.episodes(), key=recorded)

    def unmasked(self) -> list[Episode]:
        """Kept and safe on disk, but still without masks."""
        return _episodes_in(self.folder / _UNMASKED)

    def kept(self) -> list[Episode]:
        """With masks or without."""
        return [*self.episodes(), *self.unmasked()]

    def place_of(self, number: int) -> Path:
        return self.folder / _SAVED / f"{number:06d}"

    @contextmanager
    def take(self, number: int) -> Iterator[EpisodeWriter]:
        """What has not been held or kept by the end of the block is thrown away."""
        folder = self.folder / _TAKES / self.place_of(number).name
        _make_folder(folder, like=self.folder)
        files = ExitStack()
        try:
            yield EpisodeWriter(folder, files)
        finally:
            with suppress(OSError):  # a full disk refuses the last buffer too
                files.close()
            shutil.rmtree(folder, ignore_errors=True)

    def hold(self, take: Episode) -> Episode:
        """For its review, however long that takes."""
        self.throw_away(Episode(self.folder / _REVIEW / take.folder.name))
        return self._move(take, _REVIEW)

    def held(self) -> list[Episode]:
        return _episodes_in(self.folder / _REVIEW)

    def throw_away(self, held: Episode) -> None:
        """If it is there, and the disk allows. It is renamed first, so that no half of it comes up for review."""
        with suppress(OSError):
            doomed = held.folder.with_suffix(".partial")
            shutil.rmtree(doomed, ignore_errors=True)
            shutil.rmtree(held.folder.rename(doomed))

    def keep(self, take: Episode) -> Episode:
        return self._move(take, _UNMASKED)

    def save(self, kept: Episode, find: Callable[[Image], Mask]) -> None:
        kept.add_masks(find)
        durable.move(kept.folder, self.place_of(kept.number))

    def write_contract(self, contract: Contract, folder: Path) -> None:
        """Give a checkpoint or an export a reference frame from each camera and, last, its contract."""
        (folder / REFERENCE_FOLDER).mkdir(exist_ok=True)
        first = self.episodes()[0]
        for camera in contract.cameras:
            (folder / REFERENCE_FOLDER / f"{camera}.jpg").write_bytes(jpeg(Frame(first.frame(camera, 0), 0)))
        contract.write(folder)

    def _move(self, episode: Episode, stage: str) -> Episode:
        _make_folder(self.folder / stage, like=self.folder)
        durable.sync(self.folder)
        durable.move(episode.folder, moved := self.folder / stage / episode.folder.name)
        return Episode(moved)


def _episodes_in(folder: Path) -> list[Episode]:
    return [Episode(path) for path in sorted(folder.glob("*")) if path.name.isdecimal()]


def _make_folder(folder: Path, like: Path) -> None:
    """Whoever may change the recording may move its episodes."""
    folder.mkdir(parents=True, exist_ok=True)
    with suppress(PermissionError):  # a memory stick has no modes
        shutil.copymode(like, folder)


def _is_one(folder: Path) -> bool:
    return os.access(folder / CONTRACT_FILE, os.R_OK) and (folder / _SAVED).is_dir()
