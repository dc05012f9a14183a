"""The way back to rest: set down what is held, lift clear of it, fold."""

from collections.abc import Iterator

import numpy as np

from sevod.api import Joints, Kinematics, Robot

SPEED = 70.0  # degrees a second
_HEADROOM = 0.07
_LOW = 0.02
_OPEN = 65.0
_RUNGS = 3  # poses along a vertical move, which joint space would otherwise bend


def waypoints(robot: Robot, pose: Joints, picked_at: Joints | None, folded: bool) -> Iterator[Joints]:
    """`picked_at` is the pose in which the jaws closed on what they hold. Lazy, to spread the solving over ticks."""
    kinematics, rest = Kinematics(robot), np.array(robot.arm.rest, np.float64)

    def vertically(pose: Joints, height: float) -> Iterator[Joints]:
        x, y, z, pitch = kinematics.tool(pose)
        for rung in np.linspace(z, height, _RUNGS + 1)[1:]:
            yield (pose := kinematics.solve((x, y, rung, pitch), pose))

    if picked_at is not None:
        here, picked = kinematics.tool(pose), kinematics.tool(picked_at)
        # After a restart, the jaws are first seen closed in mid-air; then the middle of the reach has to do.
        known = robot.reach.depth(picked[:3]) > -_LOW and picked[2] < robot.reach.center[2] + _LOW
        spot = picked if known else np.append(robot.reach.center, here[3])
        if robot.place.depth([*here[:2], robot.place.center[2]]) > 0.04:
            spot = np.array([*here[:2], robot.place.low[2] + spot[2], spot[3]])
        if np.linalg.norm(spot[:2] - here[:2]) > 0.02:
            carry = max(here[2], robot.place.low[2] + spot[2] + _HEADROOM)
            *_, pose = up = list(vertically(pose, carry))
            yield from up
            yield (pose := kinematics.solve((*spot[:2], carry, spot[3]), pose))
        *_, pose = down = list(vertically(pose, spot[2]))
        yield from down
    if picked_at is not None or not folded:
        # Jaws that had only begun to close would drag the target over. This low, opening them drops nothing.
        if picked_at is not None or kinematics.tool(pose)[2] < robot.reach.center[2] + _LOW:
            yield (pose := np.append(pose[:-1], max(pose[-1], _OPEN)))
        clear = max(robot.reach.high[2], robot.place.high[2]) + _HEADROOM
        if kinematics.tool(pose)[2] < clear:
            *_, pose = up = list(vertically(pose, clear))
            yield from up
        # Draw in at that height before swinging and folding, so as not to sweep through what was set down.
        folded_tool = kinematics.tool(rest)
        yield kinematics.solve((*folded_tool[:2], clear, folded_tool[3]), np.append(rest[:-1], pose[-1]))
    yield rest
