import time

from sevod.api import SevodError

_SILENCE = 0.5  # seconds
_FIRST_WORD = 3.0  # an Arduino restarts when its port is opened


class Odometry:
    """What a base last said about its motion. Silence is a lost link, never "still"."""

    def __init__(self, link: str) -> None:
        self._link, self._deadline = link, time.monotonic() + _FIRST_WORD
        self._moving: bool | None = True
        self.heard = False

    def hear(self, moving: bool | None) -> None:
        self._moving, self.heard, self._deadline = moving, True, time.monotonic() + _SILENCE

    def moving(self) -> bool | None:
        if time.monotonic() > self._deadline:
            raise SevodError(f"the base is silent on {self._link}. Check the link and the base's power.")
        return self._moving
