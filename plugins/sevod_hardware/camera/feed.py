"""Drains a capture all the time, so that a slow reader still gets the newest frame."""

import threading
import time
from collections import deque
from typing import Any

import cv2
import numpy as np

from sevod.api import Frame, SevodError

_SILENCE = 0.5  # seconds, or three frames if that is longer
_WAKING = 5.0
_BLACK = 16


class Feed:
    def __init__(self, capture: Any, about: str, size: tuple[int, int], fps: float, from_file: bool) -> None:
        """Returns once the picture has been seen to change. A file is played at `fps`, over and over."""
        self._capture, self._about, self._size, self._fps, self._from_file = capture, about, size, fps, from_file
        self._arrived, self._closing = threading.Condition(), threading.Event()
        self._newest: tuple[Any, float] | None = None
        self._times: deque[float] = deque(maxlen=60)
        self._trouble = "sends no pictures"
        self._thread = threading.Thread(target=self._drain, daemon=True)
        self._thread.start()
        try:
            self._take(_WAKING)
            self.read()
        except BaseException:
            self.close()
            raise

    def read(self) -> Frame:
        data, taken = self._take(max(_SILENCE, 3 / self._fps))
        image = _decoded(data)
        if image is None:
            data, taken = self._take(max(_SILENCE, 3 / self._fps))  # USB damages a frame now and then
            image = _decoded(data)
        if image is None:
            raise SevodError(f"{self._about} sends damaged pictures. Check its cable.")
        if image.shape[1::-1] != self._size:
            return Frame(np.asarray(cv2.resize(image, self._size, interpolation=cv2.INTER_AREA), np.uint8), taken)
        return Frame(image, taken, None if data.ndim == 3 else data.tobytes())

    def detail(self) -> str:
        times = list(self._times)
        return f"{self._about} at {(len(times) - 1) / (times[-1] - times[0]):.1f} fps"

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_SILENCE)

    def _take(self, patience: float) -> tuple[Any, float]:
        with self._arrived:
            if self._newest and time.monotonic() - self._newest[1] > _SILENCE / 2:
                self._newest = None
            self._arrived.wait_for(lambda: self._newest or self._closing.is_set(), patience)
            newest, self._newest = self._newest, None
        if newest is None:
            raise SevodError(f"{self._about} {self._trouble}. Check its cable.")
        return newest

    def _drain(self) -> None:
        previous, due = np.empty(0), time.monotonic()
        try:
            while not self._closing.wait(due - time.monotonic()):
                due = max(due + self._from_file / self._fps, time.monotonic())
                ok, data = self._capture.read()
                if not ok and self._from_file and self._capture.set(cv2.CAP_PROP_POS_FRAMES, 0):
                    ok, data = self._capture.read()
                if not ok:
                    self._trouble = "has stopped sending"
                    break
                # A real sensor has noise, except in the pitch dark.
                if not self._from_file and np.array_equal(data, previous) and not _black(data):
                    self._trouble = "repeats one picture"
                    continue
                with self._arrived:
                    previous, self._newest = data, (data, time.monotonic())
                    self._times.append(self._newest[1])
                    self._arrived.notify_all()
        finally:
            self._capture.release()
            with self._arrived:
                self._closing.set()
                self._arrived.notify_all()


def _decoded(data: Any) -> Any:
    """RGB from BGR, or from a camera's own JPEG, which is decoded only if somebody wants it."""
    return cv2.cvtColor(data, cv2.COLOR_BGR2RGB) if data.ndim == 3 else cv2.imdecode(data, cv2.IMREAD_COLOR_RGB)


def _black(data: Any) -> bool:
    image = _decoded(data)
    return image is not None and bool(image.max() < _BLACK)
