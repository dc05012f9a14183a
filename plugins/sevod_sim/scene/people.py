"""Passers-by, and a hand that reaches in. They are moved by script and touch nothing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sevod_sim.scene import route
from sevod_sim.scene.shapes import Body, Random, Spec, color, geom, rod

HAND = "person_hand"


@dataclass(frozen=True)
class Walker:
    """Circles the room beside the robot's route."""

    name: str
    start: float
    speed: float
    offset: float

    def poses(self, time: float) -> dict[str, tuple[NDArray[np.float64], float]]:
        """Position and heading of each of its bodies."""
        distance = self.start + self.speed * time
        heading = distance / route.RADIUS + (np.pi if self.speed < 0 else 0)
        stride = 0.16 * np.sin(7 * self.speed * time + self.start)
        parts = {"": (0.0, 0.0), "_left": (stride, 0.08), "_right": (-stride, -0.08)}
        return {
            self.name + part: (route.beside(distance, (x, self.offset + y, 0)), heading)
            for part, (x, y) in parts.items()
        }


def add_walker(spec: Spec, name: str, start: float, random: Random) -> Walker:
    trousers, shoes = color(random, (0.1, 0.7), (0, 0.6)), color(random)
    torso = spec.worldbody.add_body(name=name, mocap=True)
    geom(torso, "ellipsoid", (0.2, 0.2, 0.38), pos=(0, 0, 1.1), rgba=color(random))
    geom(torso, "sphere", [0.11], pos=(0, 0, 1.57), rgba=_skin(random))
    for side in ("_left", "_right"):
        leg = spec.worldbody.add_body(name=name + side, mocap=True)
        rod(leg, (0, 0, 0.11), (0, 0, 0.85), 0.055, "capsule", rgba=trousers)
        geom(leg, "ellipsoid", (0.125, 0.05, 0.04), pos=(0.05, 0, 0.035), rgba=shoes)
    speed = random.choice([-1, 1]) * random.uniform(0.4, 0.8)
    offset = random.choice([-1, 1]) * random.uniform(0.62, 0.8)
    return Walker(name, start + random.uniform(-1, 2.5), speed, offset)


def add_hand(spec: Spec, random: Random) -> Body:
    """Its fingertips are at its origin. It waits under the floor."""
    hand, skin = spec.worldbody.add_body(name=HAND, mocap=True, pos=(0, 0, -2)), _skin(random)
    for y in (-0.027, -0.009, 0.009, 0.027):
        rod(hand, (0, y, 0), (0.06, y, 0.03), 0.008, "capsule", rgba=skin)
    geom(hand, "ellipsoid", (0.05, 0.042, 0.022), pos=(0.085, 0, 0.045), rgba=skin)
    rod(hand, (0.11, 0, 0.055), (0.22, 0, 0.16), 0.025, "capsule", rgba=skin)
    rod(hand, (0.2, 0, 0.14), (0.45, 0, 0.5), 0.038, "capsule", rgba=color(random))
    return hand


def _skin(random: Random) -> tuple[float, ...]:
    return (*np.array([0.95, 0.74, 0.6]) ** random.uniform(0.8, 1.8) * random.uniform(0.4, 1), 1)
