"""Forward and inverse kinematics of a robot's arm, in the body frame."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sevod.api.robot import Joint, Robot
from sevod.api.values import Joints

_PITCH_WEIGHT = 0.03  # metres of position error that are as bad as one radian of pitch


class Kinematics:
    def __init__(self, robot: Robot) -> None:
        self._joints = robot.arm.joints[:-1]
        self._offsets = [_offset(joint) for joint in self._joints]
        self._offsets[0][2, 3] += robot.arm_height
        self._hulls = [np.array([(*point, 1) for point in joint.hull]).reshape(-1, 4) for joint in self._joints]
        self._tool = np.array([*robot.arm.tool, 1])
        self._low, self._high = np.array([joint.range for joint in robot.arm.joints]).T

    def frames(self, pose: Joints) -> list[NDArray[np.float64]]:
        """Each joint's frame as a 4x4 transform, without the gripper's."""
        frames, frame = [], np.eye(4)
        angles = np.radians(pose[:-1])
        for offset, cos, sin in zip(self._offsets, np.cos(angles), np.sin(angles), strict=True):
            frame = frame @ offset @ np.array([[cos, -sin, 0, 0], [sin, cos, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])
            frames.append(frame)
        return frames

    def hull(self, pose: Joints) -> NDArray[np.float64]:
        return np.vstack([hull @ frame.T for hull, frame in zip(self._hulls, self.frames(pose), strict=True)])[:, :3]

    def tool(self, pose: Joints) -> NDArray[np.float64]:
        """x, y, z of the tool, and how far the jaws point below level, in radians."""
        wrist = self.frames(pose)[-1]
        return np.append((wrist @ self._tool)[:3], np.arcsin(np.clip(wrist[2, 2], -1, 1)))

    def solve(self, tool: ArrayLike, near: Joints) -> Joints:
        """The pose that comes closest to `tool`, starting from `near` and keeping its wrist roll and gripper."""
        pose, free = near.astype(np.float64), len(self._joints) - 1
        weights = np.array([1, 1, 1, _PITCH_WEIGHT])
        for _ in range(40):
            here = self.tool(pose)
            error = (np.asarray(tool) - here) * weights
            slopes = np.array([self.tool(pose + nudge) - here for nudge in np.eye(len(pose))[:free]]).T
            slopes *= weights[:, None]
            step = np.linalg.solve(slopes.T @ slopes + 1e-8 * np.eye(free), slopes.T @ error)
            step *= 20 / max(20, np.abs(step).max())
            pose[:free] = np.clip(pose[:free] + step, self._low[:free], self._high[:free])
            if np.abs(step).max() < 0.05:
                break
        return pose


def _offset(joint: Joint) -> NDArray[np.float64]:
    w, x, y, z = np.divide(joint.rotation, np.linalg.norm(joint.rotation))
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    transform = np.eye(4)
    transform[:3, :3] += 2 * w * cross + 2 * cross @ cross
    transform[:3, 3] = joint.origin
    return transform
