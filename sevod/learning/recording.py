"""The recording format: raw frames and masks apart, and each episode either whole or absent."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from sevod.api import CONTRACT_FILE, REFERENCE_FOLDER, Contract, Frame, Image, Joints, Mask, Model, SevodError
from sevod.durable import sync

_ABOUT, _STEPS = "episode.json", "steps.npz"
_FRAMES, _MASKS = "mjpeg", "masks"
_QUALITY = (cv2.IMWRITE_JPEG_QUALITY, 95, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444)


class About(Model):
    version: Literal[1] = 1
    null: bool
    """No target, and the arm stays still."""
    conditions: dict[str, str]


@dataclass(frozen=True)
class Episode:
    folder: Path

    @cached_property
    def about(self) -> About:
        try:
            return About.model_validate_json((self.folder / _ABOUT).read_bytes())
        except (OSError, ValidationError) as error:
            raise self._damaged(_ABOUT) from error

    @cached_property
    def steps(self) -> dict[str, NDArray[Any]]:
        """One row per tick: `time`, `joints`, `action`, and `<camera>.taken`; and where each picture ends."""
        try:
            with np.load(self.folder / _STEPS) as stored:
                steps = dict(stored)
            for stream in (name for name in steps if name.endswith((_FRAMES, _MASKS))):
                if (self.folder / stream).stat().st_size != steps[stream][-1]:
                    raise ValueError(f"{stream} has the wrong size")
        except Exception as error:
            raise self._damaged(str(error)) from error
        return steps

    def __len__(self) -> int:
        return len(self.steps["time"])

    def frame(self, camera: str, index: int) -> Image:
        return self._picture(f"{camera}.{_FRAMES}", index, cv2.IMREAD_COLOR_RGB)

    def mask(self, camera: str, index: int) -> Mask:
        return self._picture(f"{camera}.{_MASKS}", index, cv2.IMREAD_GRAYSCALE) > 0

    def _picture(self, stream: str, index: int, mode: int) -> Image:
        ends = self.steps[stream]
        start = ends[index - 1] if index else 0
        picture = cv2.imdecode(np.fromfile(self.folder / stream, np.uint8, ends[index] - start, offset=start), mode)
        if picture is None:
            raise self._damaged(f"picture {index} of {stream}")
        return np.asarray(picture, np.uint8)

    def _damaged(self, what: str) -> SevodError:
        return SevodError(f"{self.folder} is damaged or from a newer sevod ({what}). Copy it again, or upgrade sevod.")


class EpisodeWriter:
    def __init__(self, folder: Path, files: ExitStack) -> None:
        self._folder, self._files = folder, files
        self._streams: dict[str, Any] = {}
        self.columns: dict[str, list[Any]] = {}
        self.kept = False

    def add(self, time: float, joints: Joints, action: Joints, views: Mapping[str, tuple[Frame, Mask]]) -> None:
        """`action` is the goal really sent, after the limits."""
        row: dict[str, Any] = {"time": time, "joints": joints, "action": action}
        for camera, (frame, mask) in views.items():
            row[f"{camera}.taken"] = frame.taken
            for stream, encoded in (
                (f"{camera}.{_FRAMES}", cv2.imencode(".jpg", cv2.cvtColor(frame.image, cv2.COLOR_RGB2BGR), _QUALITY)),
                (f"{camera}.{_MASKS}", cv2.imencode(".png", mask.view(np.uint8), (cv2.IMWRITE_PNG_BILEVEL, 1))),
            ):
                if stream not in self._streams:
                    self._streams[stream] = self._files.enter_context((self._folder / stream).open("wb"))
                self._streams[stream].write(encoded[1].data)
                row[stream] = self._streams[stream].tell()
        for name, value in row.items():
            self.columns.setdefault(name, []).append(value)

    def keep(self, about: About) -> None:
        columns: dict[str, Any] = self.columns
        np.savez(self._folder / _STEPS, **columns)
        (self._folder / _ABOUT).write_text(about.model_dump_json(indent=2) + "\n")
        self.kept = True


@dataclass(frozen=True)
class Recording:
    folder: Path
    contract: Contract

    @classmethod
    def open(cls, folder: Path) -> Self:
        if not (folder / CONTRACT_FILE).is_file() or not (folder / "episodes").is_dir():
            raise SevodError(f"{folder} is not a recording. Make one with `sevoctl record`.")
        return cls(folder, Contract.read(folder))

    @classmethod
    def begin(cls, folder: Path, contract: Contract) -> Self:
        """A new recording, or an existing one that was made the same way."""
        if (folder / CONTRACT_FILE).is_file():
            recording = cls.open(folder)
            if mismatches := recording.contract.mismatches(contract):
                raise SevodError(f"{folder} was recorded differently ({mismatches[0]}). Record into a new folder.")
            return recording
        if folder.exists() and any(path.name != "episodes" for path in folder.iterdir()):
            raise SevodError(f"{folder} holds other files. Record into a new or empty folder.")
        (folder / "episodes").mkdir(parents=True, exist_ok=True)
        contract.write(folder)
        sync(folder / CONTRACT_FILE, folder, folder.absolute().parent)
        return cls(folder, contract)

    def episodes(self) -> list[Episode]:
        return [Episode(path) for path in sorted((self.folder / "episodes").iterdir()) if path.name.isdecimal()]

    def has(self, number: int) -> bool:
        return self._episode_folder(number).is_dir()

    @contextmanager
    def write(self, number: int) -> Iterator[EpisodeWriter]:
        """The episode appears, already on disk, only if the writer was told to keep it."""
        final = self._episode_folder(number)
        for leftover in final.parent.glob(f".{final.name}-*"):
            shutil.rmtree(leftover)
        partial = final.with_name(f".{final.name}-{os.getpid()}")
        partial.mkdir()
        try:
            with ExitStack() as files:
                yield (writer := EpisodeWriter(partial, files))
            if writer.kept:
                sync(*partial.iterdir(), partial)
                partial.rename(final)
                sync(final.parent)
        finally:
            shutil.rmtree(partial, ignore_errors=True)

    def write_contract(self, checkpoint: Path, input_size: tuple[int, int]) -> None:
        """Give a checkpoint this recording's contract and a reference frame from each camera."""
        self.contract.model_copy(update={"input_size": input_size}).write(checkpoint)
        (checkpoint / REFERENCE_FOLDER).mkdir(exist_ok=True)
        first = self.episodes()[0]
        for camera in self.contract.cameras:
            cv2.imwrite(str(checkpoint / REFERENCE_FOLDER / f"{camera}.jpg"), first.frame(camera, 0)[..., ::-1])

    def _episode_folder(self, number: int) -> Path:
        return self.folder / "episodes" / f"{number:06d}"
