"""Knows what really happened to each bottle, stages mishaps, and keeps an endless route stocked."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from sevod.api import Robot, Scene, Truth
from sevod_sim.scene import route
from sevod_sim.scene.build import Built, spot
from sevod_sim.scene.shapes import JAW

_LIFTED = 0.02
_LEFT_BEHIND = 0.6  # metres driven past a stop before its bottle is collected


@dataclass
class _Bottle:
    body: Any
    joint: Any
    stop: float
    lifted_at: float | None = None


class Referee:
    def __init__(self, robot: Robot, scene: Scene, built: Built, data: Any) -> None:
        self._robot, self._scene, self._built, self._data = robot, scene, built, data
        self._cart, self._tool = data.body("cart"), data.site("tool")
        self._bottles = [
            _Bottle(data.body(name), data.joint(name), built.first_stop + index * route.SPACING)
            for index, name in enumerate(built.bottles)
        ]
        self._jaws = built.model.geom_contype == JAW["contype"]
        self._friction = built.model.geom_friction[self._jaws]
        self._collected = 0
        self._mishap_at: float | None = None

    def within_reach(self) -> NDArray[np.float64] | None:
        """Where the base of a bottle in reach is, in the body frame."""
        return next((self._in_body_frame(bottle) for bottle in self._bottles if self._in_reach(bottle)), None)

    def truth(self, distance: float) -> Truth:
        return Truth(
            target_in_reach=self.within_reach() is not None,
            arrived=distance >= self._built.first_stop - route.SPEED**2 / (2 * route.ACCELERATION),
            outcome=self._outcome(self._bottles[0]) if self._bottles else "missed",
            placed=self._collected + sum(self._outcome(bottle) == "placed" for bottle in self._bottles),
        )

    def watch(self, distance: float) -> None:
        for bottle in self._bottles:
            if bottle.lifted_at is None and self._in_jaws(bottle) and self._rise(bottle) > _LIFTED:
                bottle.lifted_at = self._data.time
            if self._scene.endless and distance > bottle.stop + _LEFT_BEHIND:
                self._restock(bottle)
        if self._scene.mishap and self._bottles:
            self._stage(self._bottles[0])

    def _outcome(self, bottle: _Bottle) -> Literal["placed", "missed", "dropped"]:
        if bottle.lifted_at is None:
            return "missed"
        place = self._robot.place
        if place.low[2] > 0:  # anywhere in the basket, which travels with the cart
            there = place.depth(self._cart.xmat.reshape(3, 3).T @ (bottle.body.xipos - self._cart.xpos)) > 0
        else:  # upright, where the place was when the robot stopped
            slack = route.beside(bottle.stop, place.center) - bottle.body.xpos
            there = bottle.body.xmat[8] > 0.95 and bool(np.linalg.norm(slack[:2]) < (place.high[0] - place.low[0]) / 2)
        return "placed" if there and not self._in_jaws(bottle) else "dropped"

    def _stage(self, bottle: _Bottle) -> None:
        """Knock the bottle away just before the jaws close, or make them slippery soon after the lift."""
        now, model = self._data.time, self._built.model
        if self._scene.mishap == "miss":
            if self._mishap_at is None and self._in_jaws(bottle):
                self._mishap_at = now
            knocking = self._mishap_at is not None and now - self._mishap_at < 0.15
            bottle.body.xfrc_applied[:3] = 1.3 * knocking * self._cart.xmat.reshape(3, 3)[:, 0]
        elif bottle.lifted_at is not None:
            self._mishap_at = self._mishap_at or now + self._built.random.uniform(0.1, 0.5)
            slippery = 0 <= now - self._mishap_at < 1
            model.geom_friction[self._jaws] = self._friction * (0.001 if slippery else 1)

    def _restock(self, bottle: _Bottle) -> None:
        self._collected += self._outcome(bottle) == "placed"
        bottle.stop += len(self._bottles) * route.SPACING
        bottle.lifted_at = None
        bottle.joint.qpos[:] = [*route.beside(bottle.stop, spot(self._robot, self._built.random)), 1, 0, 0, 0]
        bottle.joint.qvel[:] = 0

    def _in_body_frame(self, bottle: _Bottle) -> NDArray[np.float64]:
        return np.asarray(self._cart.xmat.reshape(3, 3).T @ (bottle.body.xpos - self._cart.xpos))

    def _in_reach(self, bottle: _Bottle) -> bool:
        return self._robot.reach.depth(self._in_body_frame(bottle)) > -0.04

    def _in_jaws(self, bottle: _Bottle) -> bool:
        return bool(np.linalg.norm(self._tool.xpos - bottle.body.xipos) < 0.055)

    def _rise(self, bottle: _Bottle) -> float:
        """Of the centre of mass, so that tipping over does not count as being lifted."""
        return float(bottle.body.xipos[2] - np.linalg.norm(bottle.body.xipos - bottle.body.xpos))
