"""Tells from the gripper alone whether something is between the jaws."""

from sevod.api import Joints

_GAP = 8.0  # percent by which the jaws stay wider than their goal when they squeeze something
_STEADY = 3.0
_SQUEEZE = 0.15  # seconds


class Grip:
    def __init__(self) -> None:
        self.holding = self.slipped = False
        self.picked_at: Joints | None = None
        self._width = 0.0
        self._since: float | None = None

    def update(self, now: float, joints: Joints, goal: Joints) -> None:
        width = float(joints[-1])
        if width - goal[-1] < _GAP:
            if self.holding:
                self.slipped = width < self._width - _GAP
            self.holding, self._since = False, None
        elif self.holding:
            return
        elif self._since is None or abs(width - self._width) > _STEADY:
            self._since, self._width = now, width
        elif now - self._since >= _SQUEEZE:
            self.holding, self.slipped, self.picked_at = True, False, joints
