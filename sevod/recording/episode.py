"""One episode's files: raw frames and masks apart, and a table with a row for each tick."""

import io
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO, Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod import durable, stored
from sevod.api import Frame, Image, Joints, Mask, Model, SevodError
from sevod.pictures import jpeg, png

_ABOUT, _STEPS = "episode.json", "steps.npz"
_FRAMES, _MASKS = "mjpeg", "masks"


class About(Model):
    version: Literal[1, 2] = 2
    null: bool
    """No target, and the arm stays still."""
    conditions: dict[str, str]
    recorded: float | None = None
    """Unix time. Version 1 has neither this nor the next."""
    camera_fps: int | None = None
    """Of the slowest camera, as configured."""


@dataclass(frozen=True)
class Episode:
    folder: Path

    @property
    def number(self) -> int:
        return int(self.folder.name)

    @cached_property
    def about(self) -> About:
        return stored.load(About, self.folder / _ABOUT)

    @cached_property
    def steps(self) -> dict[str, NDArray[Any]]:
        """One row per tick: `time`, `joints`, `action`, and `<camera>.taken`; and where each picture ends."""
        try:
            with np.load(self.folder / _STEPS) as table:
                steps = dict(table)
            for stream in (name for name in steps if name.endswith((_FRAMES, _MASKS))):
                if (self.folder / stream).stat().st_size != steps[stream][-1]:
                    raise ValueError(f"{stream} has the wrong size")
        except Exception as error:
            raise self._damaged(str(error)) from error
        return steps

    @property
    def cameras(self) -> list[str]:
        return [name.removesuffix(f".{_FRAMES}") for name in self.steps if name.endswith(_FRAMES)]

    def __len__(self) -> int:
        return len(self.steps["time"])

    def frame(self, camera: str, index: int) -> Image:
        return self._picture(f"{camera}.{_FRAMES}", index, cv2.IMREAD_COLOR_RGB)

    def mask(self, camera: str, index: int) -> Mask:
        return self._picture(f"{camera}.{_MASKS}", index, cv2.IMREAD_GRAYSCALE) > 0

    def add_masks(self, find: Callable[[Image], Mask]) -> None:
        """From the frames as they are stored. If it is cut short, it can be run again."""
        steps: dict[str, Any] = dict(self.steps)
        for camera in self.cameras:
            stream, taken = f"{camera}.{_MASKS}", steps[f"{camera}.taken"]
            if stream in steps:
                continue
            with (self.folder / stream).open("wb") as file:
                steps[stream], encoded = [], b""
                for tick in range(len(self)):
                    if not tick or taken[tick] != taken[tick - 1]:
                        encoded = png(find(self.frame(camera, tick)))
                    steps[stream].append(_append(file, encoded))
            durable.sync(self.folder / stream)
        _write_steps(self.folder, steps)

    def _picture(self, stream: str, index: int, mode: int) -> Image:
        ends = self.steps[stream]
        start = ends[index - 1] if index else 0
        picture = cv2.imdecode(np.fromfile(self.folder / stream, np.uint8, ends[index] - start, offset=start), mode)
        if picture is None:
            raise self._damaged(f"picture {index} of {stream}")
        return np.asarray(picture, np.uint8)

    def _damaged(self, what: str) -> SevodError:
        return SevodError(f"{self.folder} is damaged or from a newer sevod ({what}). Copy it again, or remove it.")


class EpisodeWriter:
    def __init__(self, folder: Path, files: ExitStack) -> None:
        self.folder, self._files = folder, files
        self._streams: dict[str, BinaryIO] = {}
        self._columns: dict[str, list[Any]] = {}

    def add(self, time: float, joints: Joints, action: Joints, frames: Mapping[str, Frame]) -> None:
        """`action` is the goal really sent, after the limits."""
        row: dict[str, Any] = {"time": time, "joints": joints, "action": action}
        for camera, frame in frames.items():
            if (stream := f"{camera}.{_FRAMES}") not in self._streams:
                self._streams[stream] = self._files.enter_context((self.folder / stream).open("wb"))
            row[f"{camera}.taken"], row[stream] = frame.taken, _append(self._streams[stream], jpeg(frame))
        for name, value in row.items():
            self._columns.setdefault(name, []).append(value)

    def finish(self, about: About) -> Episode:
        """Everything but the masks is on disk when this returns."""
        if not self._columns:
            raise SevodError("nothing was recorded")
        for file in self._streams.values():
            file.close()
        durable.sync(*(self.folder / stream for stream in self._streams))
        _write_steps(self.folder, self._columns)
        stored.save(about, self.folder / _ABOUT)
        return Episode(self.folder)


def _append(file: BinaryIO, picture: bytes) -> int:
    file.write(picture)
    return file.tell()


def _write_steps(folder: Path, columns: Mapping[str, Any]) -> None:
    np.savez(table := io.BytesIO(), **columns)
    durable.write(folder / _STEPS, table.getvalue())
