"""The base's route: anticlockwise around a circle, measured in metres travelled."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

RADIUS = 1.4
SPEED = 0.15
ACCELERATION = 0.4
SPACING = 2 * np.pi * RADIUS / 10
"""Between the stops of an endless route."""


def beside(distance: float, point: ArrayLike) -> NDArray[np.float64]:
    """Where in the room a point of the body frame is when the base has travelled `distance`."""
    cos, sin = np.cos(distance / RADIUS), np.sin(distance / RADIUS)
    x, y, z = np.subtract(point, (0, RADIUS, 0))
    return np.array([cos * x - sin * y, sin * x + cos * y, z])
