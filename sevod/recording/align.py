"""Pairs each tick of the motion loop with a frame from each camera. They run on clocks of their own."""

from collections import deque
from collections.abc import Iterable, Iterator

from sevod.api import Frame
from sevod.core.messages import Sighting, Tick

DELAY = 0.1  # seconds after which a frame that was taken before a tick has arrived
_BEHIND = 1.4  # periods
_MOST_WAITING = 30


class Aligner:
    def __init__(self, cameras: Iterable[str], fps: int) -> None:
        self._waiting = {camera: deque[Frame](maxlen=_MOST_WAITING) for camera in cameras}
        self._ticks, self._period = deque[Tick](), 1 / fps
        self._shown: dict[str, Frame] = {}

    def add(self, message: Sighting | Tick) -> None:
        if isinstance(message, Tick):
            self._ticks.append(message)
        elif message.camera in self._waiting:
            self._waiting[message.camera].append(message.frame)

    def rows(self, everything: bool = False) -> Iterator[tuple[Tick, dict[str, Frame]]]:
        """No frame is from after its tick. A camera that has nothing new repeats its last one."""
        while self._ticks and (everything or self._ticks[-1].time - self._ticks[0].time > DELAY):
            tick = self._ticks.popleft()
            for camera, frames in self._waiting.items():
                # In turn, not the newest: with jitter, that would skip one frame and then repeat the next.
                while frames and frames[0].taken <= tick.time:
                    self._shown[camera] = frames.popleft()
                    if tick.time - self._shown[camera].taken < _BEHIND * self._period:
                        break
            if len(self._shown) == len(self._waiting):
                yield tick, dict(self._shown)
