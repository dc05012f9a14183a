"""Photos, folders, videos and cameras as one kind of thing: read a picture, write its result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from sevod.api import Image, SevodError

_PHOTOS = {".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
_CODECS = {".avi": "MJPG", ".mkv": "FFV1", ".mov": "mp4v", ".mp4": "mp4v"}
_MARKER = ".sevo-overlay"  # on a folder of results that lies among the photos
_CAMERA_FPS = 30


class Media(Protocol):
    count: int | None
    endless: bool
    skipped: list[str]

    def read(self) -> Iterator[Image]: ...

    def write(self, output: Path, image: Image) -> None:
        """The result for the picture that was read last: RGB, or one channel."""

    def close(self) -> None: ...


def open_media(source: str, outputs: Sequence[Path]) -> Media:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    path = Path(source)
    if not path.exists() and not source.isdecimal():
        raise SevodError(f"There is no {source}. Name a photo, a folder, a video or a camera.")
    places = [each.resolve() for each in (path, *outputs)]
    if len(set(places)) < len(places) or any(path.exists() and o.exists() and o.samefile(path) for o in outputs):
        raise SevodError("IN, OUT and the mask must all differ, or one would overwrite another.")
    if path.is_dir():
        return _Folder(path, outputs)
    return _Photo(path, outputs) if path.suffix.lower() in _PHOTOS else _Video(source, outputs)


class _Photo:
    count: int | None = 1
    endless = False

    def __init__(self, path: Path, outputs: Sequence[Path]) -> None:
        _require_suffix(outputs, _PHOTOS)
        self.skipped: list[str] = []
        if (image := _load(path)) is None:
            raise SevodError(f"{path} is not a picture that can be read. Convert it to JPEG or PNG.")
        self._image = image

    def read(self) -> Iterator[Image]:
        yield self._image

    def write(self, output: Path, image: Image) -> None:
        _save(output, image)

    def close(self) -> None:
        pass


class _Folder:
    """Results are PNG, which keeps every pixel exact, in the same subfolders."""

    endless = False

    def __init__(self, folder: Path, outputs: Sequence[Path]) -> None:
        results = [output.resolve() for output in outputs]
        inside = [each for each in results if each.is_relative_to(folder.resolve())]
        for each in inside:
            if each.is_dir() and any(each.iterdir()) and not (each / _MARKER).exists():
                raise SevodError(f"{each} holds some of the input. Name a new folder for the results.")
        self._folder, self._files = folder, []
        for path in sorted(folder.rglob("*")):
            hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            if path.suffix.lower() in _PHOTOS and not hidden and not any(map(path.resolve().is_relative_to, inside)):
                self._files.append(path.relative_to(folder))
        if not self._files:
            raise SevodError(f"{folder} holds no photos ({', '.join(sorted(_PHOTOS))}).")
        stems = Counter(path.with_suffix("") for path in self._files)
        self._names = {
            path: Path(f"{path.with_suffix('') if stems[path.with_suffix('')] == 1 else path}.png")
            for path in self._files
        }
        originals = {(folder / path).resolve() for path in self._files}
        if any(result / name in originals for result in results for name in self._names.values()):
            raise SevodError("The results would overwrite some of the photos. Name a new folder for them.")
        for each in inside:
            each.mkdir(parents=True, exist_ok=True)
            (each / _MARKER).touch()
        self.count: int | None = len(self._files)
        self.skipped: list[str] = []

    def read(self) -> Iterator[Image]:
        for path in self._files:
            if (image := _load(self._folder / path)) is None:
                self.skipped.append(str(path))
            else:
                self._current = path
                yield image

    def write(self, output: Path, image: Image) -> None:
        _save(output / self._names[self._current], image)

    def close(self) -> None:
        pass


class _Video:
    def __init__(self, source: str, outputs: Sequence[Path]) -> None:
        self._source, self.endless = source, not Path(source).is_file()
        _require_suffix(outputs, set(_CODECS))
        self._capture = cv2.VideoCapture(source if Path(source).exists() else int(source[:4]))
        if not self._capture.isOpened():
            advice = "Check that it is plugged in and not in use." if self.endless else "Convert it to MP4 or JPEG."
            raise SevodError(f"Cannot open {source} as a {'camera' if self.endless else 'video'}. {advice}")
        self.count: int | None = max(0, int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT))) or None
        self.skipped: list[str] = []
        self._writers: dict[Path, cv2.VideoWriter] = {}

    def read(self) -> Iterator[Image]:
        done = 0
        while (frame := self._capture.read()[1]) is not None:
            done += 1
            yield np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB), np.uint8)
        # A container's count is only an estimate.
        if self.endless or done < 0.9 * (self.count or 0):
            self.skipped.append(f"{self._source} after frame {done}")
        if not done:
            raise SevodError(f"{self._source} gave no pictures. Check that it plays elsewhere.")

    def write(self, output: Path, image: Image) -> None:
        # Codecs need even sizes, and OpenCV would crop to them.
        image = np.pad(image, [(0, side % 2) for side in image.shape[:2]] + [(0, 0)] * (image.ndim - 2), "edge")
        if output not in self._writers:
            output.parent.mkdir(parents=True, exist_ok=True)
            codec, fps = cv2.VideoWriter.fourcc(*_CODECS[output.suffix.lower()]), self._capture.get(cv2.CAP_PROP_FPS)
            self._writers[output] = cv2.VideoWriter(
                str(output), codec, fps if fps > 0 else _CAMERA_FPS, image.shape[1::-1]
            )
            if not self._writers[output].isOpened():
                raise SevodError(f"Cannot write a {image.shape[1]}x{image.shape[0]} video to {output}. Try .mkv.")
        self._writers[output].write(cv2.cvtColor(image, cv2.COLOR_RGB2BGR if image.ndim == 3 else cv2.COLOR_GRAY2BGR))

    def close(self) -> None:
        self._capture.release()
        for writer in self._writers.values():
            writer.release()


def _require_suffix(outputs: Sequence[Path], suffixes: set[str]) -> None:
    for output in outputs:
        if output.suffix.lower() not in suffixes:
            raise SevodError(f"{output} must end in one of {', '.join(sorted(suffixes))} to match the input.")


def _load(path: Path) -> Image | None:
    try:
        image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
    except (cv2.error, OSError):  # empty, unreadable, or past OpenCV's limit of 2^30 pixels
        return None
    return None if image is None else np.asarray(image, np.uint8)


def _save(path: Path, image: Image) -> None:
    ok, encoded = cv2.imencode(path.suffix, cv2.cvtColor(image, cv2.COLOR_RGB2BGR) if image.ndim == 3 else image)
    if not ok:
        raise SevodError(f"A picture of this size does not fit a {path.suffix} file. Use .png.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.data)
