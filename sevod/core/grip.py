"""Tells from the gripper alone whether something is between the jaws."""

from collections import deque

from sevod.api import Joints

_GAP = 8.0  # percent by which the jaws stay wider than their goal when they squeeze something
_STEADY = 3.0
_SQUEEZE = 0.15  # seconds
_RECENT = 8  # ticks; a bottle settles and dents in the jaws, so only the end of a hold tells how it ended


class Grip:
    def __init__(self) -> None:
        self.holding = self.slipped = False
        self.picked_at: Joints | None = None
        self._width = 0.0
        self._since: float | None = None
        self._recent: deque[tuple[float, float]] = deque(maxlen=_RECENT)

    def update(self, now: float, joints: Joints, goal: Joints) -> None:
        width, wanted = float(joints[-1]), float(goal[-1])
        self._recent.append((width, wanted))
        if width - wanted < _GAP:
            if self.holding:
                earlier_width, earlier_wanted = self._recent[0]
                self.slipped = earlier_width - width > wanted - earlier_wanted
            self.holding, self._since = False, None
        elif self.holding:
            return
        elif self._since is None or abs(width - self._width) > _STEADY:
            self._since, self._width = now, width
        elif now - self._since >= _SQUEEZE:
            self.holding, self.slipped, self.picked_at = True, False, joints
