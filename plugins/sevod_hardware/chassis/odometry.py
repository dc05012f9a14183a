import math
import time
from contextlib import ExitStack, suppress

from sevod.api import Chassis, SevodError

_SILENCE = 0.5  # seconds
_FIRST_WORD = 3.0  # an Arduino restarts when its port is opened
_POLL = 0.03


class Odometry:
    """What a base last said about its motion. Silence is a lost link, never "still"."""

    def __init__(self, link: str) -> None:
        self._link, self._deadline = link, -math.inf
        self._moving: bool | None = True

    def hear(self, moving: bool | None) -> None:
        self._moving, self._deadline = moving, time.monotonic() + _SILENCE

    def moving(self) -> bool | None:
        if time.monotonic() > self._deadline:
            raise SevodError(f"the base is silent on {self._link}. Check the link and the base's power.")
        return self._moving


def once_heard[C: Chassis](chassis: C) -> C:
    """A link counts as open only when the base has answered. Until then it is told to stop."""
    with ExitStack() as unless_heard:
        unless_heard.callback(chassis.close)
        for _ in range(round(_FIRST_WORD / _POLL)):
            chassis.permit(False)
            time.sleep(_POLL)
            with suppress(SevodError):
                chassis.moving()
                break
        chassis.moving()
        unless_heard.pop_all()
    return chassis
