"""An incident's file, read back. Times are in nanoseconds."""

import base64
import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from mcap.reader import McapReader, make_reader

from sevod.api import Image, Mask, Overlay, SevodError
from sevod.core.overlay import apply_overlay
from sevod.incidents import store
from sevod.incidents.writing import ABOUT, CAMERA, MASK, VERSION
from sevod.records import Record

_OLD = 10**9


def listing(folder: Path) -> list[Record]:
    """A file that cannot be read is listed with the reason."""
    found: list[Record] = []
    for path in store.files(folder):
        try:
            with _opened(path) as reader:
                found.append({"name": path.stem, "bytes": path.stat().st_size, **_about(reader)})
        except SevodError as error:
            found.append({"name": path.stem, "bytes": 0, "kind": "unreadable", "timestamp": "", "why": str(error)})
    return found


class Incident:
    def __init__(self, path: Path) -> None:
        self.topics: dict[str, dict[int, Any]] = defaultdict(dict)
        """Each topic's messages by time, in order."""
        with _opened(path) as reader:
            self.about = _about(reader)
            self.overlay = Overlay.model_validate_json(self.about["overlay"])
            for _, channel, message in reader.iter_messages():
                self.topics[channel.topic][message.log_time] = json.loads(message.data)
        self.cameras = sorted(topic.removeprefix(CAMERA) for topic in self.topics if topic.startswith(CAMERA))

    def times(self, topic: str) -> list[int]:
        return list(self.topics[topic])

    def frame(self, camera: str, taken: int) -> Image:
        return _decoded(self.topics[CAMERA + camera][taken], cv2.IMREAD_COLOR_RGB)

    def mask(self, camera: str, taken: int) -> Mask | None:
        """None for a frame that the detector was not shown."""
        stored = self.topics[MASK + camera].get(taken)
        return None if stored is None else _decoded(stored, cv2.IMREAD_GRAYSCALE) > 0

    @property
    def span(self) -> tuple[int, int]:
        times = [now for topic in self.topics.values() for now in topic]
        return min(times, default=0), max(times, default=0)

    def moments(self, fps: int, since: int = 0) -> Iterator[tuple[int, list[Image]]]:
        """What each camera showed last, with its name, from the first frame, if any, to the last message."""
        taken, (first, last) = {camera: self.times(CAMERA + camera) for camera in self.cameras}, self.span
        first = min((times[0] for times in taken.values()), default=first)
        for now in range(min(max(first, since), last), last + 1, 10**9 // fps):
            yield now, [self._view(camera, times, now) for camera, times in taken.items()]

    def _view(self, camera: str, times: list[int], now: int) -> Image:
        """Overlaid where it has a mask; black before the camera's first frame, and dim when it is old."""
        taken = times[max(0, bisect_right(times, now) - 1)]
        view, mask = self.frame(camera, taken), self.mask(camera, taken)
        light, height = 0 if now < taken else 0.3 if now - taken > _OLD else 1, len(view)
        shown = cv2.convertScaleAbs(view if mask is None else apply_overlay(view, mask, self.overlay), alpha=light)
        cv2.putText(shown, camera, (height // 30, height // 12), 0, height / 480, (255, 255, 255), 1, cv2.LINE_AA)
        return np.asarray(shown, np.uint8)


@contextmanager
def _opened(path: Path) -> Iterator[McapReader]:
    try:
        with path.open("rb") as file:
            yield make_reader(file, validate_crcs=True)
    except PermissionError as error:
        raise SevodError(f"No permission to read {path}. Join the group that owns it.") from error
    except Exception as error:
        raise SevodError(
            f"{path} is damaged, or not an incident of this sevod ({error!r:.80}). Copy it again."
        ) from error


def _about(reader: McapReader) -> dict[str, str]:
    about = next(record.metadata for record in reader.iter_metadata() if record.name == ABOUT)
    if about.pop("version") != VERSION:
        raise ValueError("a newer version")
    return about


def _decoded(picture: Record, mode: int) -> Image:
    return np.asarray(cv2.imdecode(np.frombuffer(base64.b64decode(picture["data"]), np.uint8), mode), np.uint8)
