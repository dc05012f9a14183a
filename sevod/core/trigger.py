"""One stretch of driving: when the base may roll, and when a target is ahead."""

from sevod.api import Robot
from sevod.core.gate import Gate

_REARM = 0.5  # seconds for which the trigger zone must be clear


class Trigger:
    def __init__(self, robot: Robot, target: str, duration: float, now: float, armed: bool) -> None:
        """It is not `armed` while the robot drives away from a target that it has done with."""
        self.gate = Gate({robot.trigger_camera: robot.trigger_zone}, target, duration, now, steady=False)
        self._armed, self._target_seen, self._rolling = armed, now, False

    def fires(self, now: float, patience: float) -> bool:
        """Call it once a tick. `patience` is how old a look may be."""
        fresh = self.gate.age(now) <= patience
        if self.gate.spots or not fresh:
            self._target_seen = now
        self._armed |= now - self._target_seen >= _REARM
        # A target that is already in the zone must not be driven past while the trigger makes up its mind.
        self._rolling |= fresh and not (self._armed and self.gate.spots)
        return self._armed and self.gate.open

    def may_drive(self, now: float, patience: float) -> bool:
        return self._rolling and self.gate.age(now) <= patience
