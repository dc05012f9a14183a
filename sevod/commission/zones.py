"""Zones from where the operator stands a target."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import cv2
import numpy as np

from sevod.api import Robot
from sevod.commission.operator import Operator
from sevod.core.gate import Look, Spot

_WHOLE = ((0, 0), (1, 0), (1, 1), (0, 1))
_CORNERS = ("near left", "near right", "far right", "far left")
_SMALLEST = 0.002  # of the picture


def take_zones(robot: Robot, target: str, look: Callable[[str], Look], operator: Operator) -> dict[str, Any] | None:
    """The config's `zones` table. With nobody to ask, from targets that already stand at the reach's corners."""
    feet: dict[str, list[Spot]] = {camera: [] for camera in {*robot.reach_zones, robot.trigger_camera}}

    def mark(instruction: str, cameras: Sequence[str]) -> None:
        while True:
            operator.wait(instruction)
            seen = {camera: list(look(camera).targets_in(_WHOLE, target)) for camera in cameras}
            wrong = [f"{camera} sees {len(spots)}" for camera, spots in seen.items() if len(spots) != 1]
            if not (operator.present and wrong and operator.agrees(f"{', '.join(wrong)}, not one. Try again?")):
                break
        for camera, spots in seen.items():
            feet[camera] += spots if len(spots) == 1 or not operator.present else []

    for corner in _CORNERS if operator.present else _CORNERS[:1]:
        mark(f"Stand one {target} at the {corner} corner of where the arm can grasp", list(feet))
    reach = {camera: _outline(feet[camera]) for camera in robot.reach_zones}
    for side in ("left", "right") if operator.present else ():
        mark(f"Stand it on the {side}, as far ahead as the cart should start to stop", [robot.trigger_camera])
    trigger = _outline(feet[robot.trigger_camera])
    zones: Mapping[str, Any] = {"trigger": trigger, "reach": reach}
    return dict(zones) if trigger and all(reach.values()) else None


def _outline(spots: Sequence[Spot]) -> list[list[float]] | None:
    if len(spots) < 3:
        return None
    hull = cv2.convexHull(np.array(spots, np.float32))
    return hull[:, 0].astype(float).round(3).tolist() if cv2.contourArea(hull) > _SMALLEST else None
