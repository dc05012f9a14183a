"""Every goal passes through here, whoever sent it."""

import numpy as np

from sevod.api import Joints, Kinematics, Robot
from sevod.core.settings import Settings


class Limiter:
    def __init__(self, robot: Robot, settings: Settings) -> None:
        self._kinematics = Kinematics(robot)
        self._low, self._high = np.array([joint.range for joint in robot.arm.joints]).T
        self._step = settings.limits.speed / settings.fps
        self._floor, self._keep_out = settings.limits.floor, robot.keep_out

    def in_range(self, pose: Joints) -> Joints:
        return np.asarray(np.clip(pose, self._low, self._high))

    def limit(self, previous: Joints, wanted: Joints) -> Joints:
        """One tick's move from `previous` towards `wanted`. An arm that is out of bounds may only come back."""
        if not np.isfinite(wanted).all():
            return previous
        goal = previous + np.clip(self.in_range(wanted) - previous, -self._step, self._step)
        intrusion = self.intrusion(goal)
        if intrusion > 0 and intrusion > self.intrusion(previous):
            goal[:-1] = previous[:-1]
        return goal

    def intrusion(self, pose: Joints) -> float:
        """How far, in metres, the arm is below the floor or inside a keep-out box. Negative when it is clear."""
        hull = self._kinematics.hull(pose)
        return max([self._floor - float(hull[:, 2].min()), *(box.depth(hull) for box in self._keep_out)])
