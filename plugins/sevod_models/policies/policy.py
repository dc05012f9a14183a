"""Runs a compiled policy's stages, without torch."""

from typing import Any

import numpy as np

from sevod.api import Joints, Observation
from sevod_models.runtimes import Array, Sessions


def noise_for(observation: Observation, shape: tuple[int, ...]) -> Array:
    return np.random.default_rng(observation.seed).standard_normal((1, *shape), np.float32)


class CompiledPolicy:
    def __init__(self, sessions: Sessions, about: dict[str, Any], runtime: str) -> None:
        self._sessions, self._about, self.runtime = sessions, about, runtime
        self._times = np.array(about.get("times", ()), np.float32)

    def predict(self, observation: Observation) -> Joints:
        joints = observation.joints.astype(np.float32)
        images = [np.ascontiguousarray(observation.images[camera]) for camera in self._about["cameras"]]
        if "policy" in self._sessions:
            return np.array(self._sessions["policy"](joints, *images)[0], np.float64)
        tokens = [self._sessions["seeing"](image)[0].copy() for image in images]
        (memory,) = self._sessions["reading"](joints, *tokens)
        actions = noise_for(observation, self._about["noise"])
        for time in self._times:
            actions = actions - self._sessions["stepping"](actions, time[None], memory)[0] / len(self._times)
        return np.array(self._sessions["finishing"](actions)[0], np.float64)

    def close(self) -> None:
        """The runtime frees the model with this object."""
