"""The scripted teacher: a side grasp, varied a little each time as a person's would be."""

import numpy as np
from numpy.typing import NDArray

from sevod.api import Joints, Kinematics, Robot
from sevod_sim.scene.shapes import Random

_PITCH = np.radians(22)
_OPEN, _SHUT = 52, 2
_CLEARANCE = 0.013  # between the fixed jaw and the bottle on the way in


def demonstrate(robot: Robot, bottle: NDArray[np.float64], fps: int, random: Random) -> Joints:
    """Goals from rest back to rest, for a bottle that stands at `bottle` in the body frame."""
    kinematics, rest = Kinematics(robot), np.array(robot.arm.rest, np.float64)
    up = np.array([0, 0, 1.0])
    grip = bottle * (1, 1, 0) + robot.reach.center[2] * up
    drop = robot.place.center * (1, 1, 0) + (robot.place.low[2] + grip[2] + 0.003) * up
    carry = drop[2] + 0.075

    def pose(point: NDArray[np.float64], gripper: float, back: float = 0, aside: float = 0) -> Joints:
        """With the tool at `point`, moved `back` along the jaws and `aside` towards the fixed jaw."""
        jaws = kinematics.frames(kinematics.solve([*point, _PITCH], rest))[-1]
        moved = point + (back * jaws[:3, 2] / np.cos(_PITCH) - aside * jaws[:3, 0]) * (1, 1, 0)
        return np.append(kinematics.solve([*moved, _PITCH], rest)[:-1], gripper)

    def roughly(point: NDArray[np.float64], spread: float) -> NDArray[np.float64]:
        return point + random.uniform(-spread, spread, 3)

    moves = [
        (1.5, pose(roughly(grip + 0.015 * up, 0.01), _OPEN, back=0.07, aside=_CLEARANCE)),
        (0.9, pose(roughly(grip, 0.002), _OPEN, aside=_CLEARANCE)),
        (0.7, pose(roughly(grip, 0.001), _SHUT, aside=0.003)),
        (0.8, pose(roughly(grip * (0.95, 0.95, 0) + carry * up, 0.008), _SHUT)),
        (1.4, pose(roughly(drop * (1, 1, 0) + carry * up, 0.008), _SHUT)),
        (0.8, pose(drop, _SHUT)),
        (0.6, pose(drop, _OPEN, aside=0.008)),
        (0.8, pose(roughly(drop + 0.04 * up, 0.004), _OPEN, back=0.085, aside=0.008)),
        (1.5, rest),
    ]
    goals, pace = [rest], random.uniform(0.92, 1.08)
    for seconds, end in moves:
        start, share = goals[-1], np.linspace(0, 1, round(seconds * pace * fps) + 1)[1:, None]
        # Mostly eased, but never quite still: a policy that sees one frame cannot tell how long a pause has lasted.
        goals.extend(start + (end - start) * (0.25 * share + 0.75 * share**2 * (3 - 2 * share)))
    return np.array(goals)
