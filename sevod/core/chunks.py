"""Plays a policy's chunks one goal a tick."""

import math

import numpy as np

from sevod.api import Joints, SevodError
from sevod.core.messages import Chunk

_FADE = 6  # ticks over which a new chunk takes over from the last


class Playlist:
    def __init__(self) -> None:
        self.step = self.chunks = 0
        self._goals: Joints = np.empty((0, 0))

    def __len__(self) -> int:
        return len(self._goals)

    def add(self, chunk: Chunk) -> None:
        self.chunks += 1
        # The arm kept moving while the policy thought; replaying those steps would jerk it back.
        goals = chunk.goals[self.step - chunk.start :].astype(np.float64)
        if len(goals) and len(self._goals):
            fade = np.linspace(1, 0, _FADE, endpoint=False)[: len(goals), None]
            goals[: len(fade)] += fade * (self._goals[0] - goals[0])
        self._goals = goals

    def next(self) -> Joints | None:
        if not len(self._goals):
            return None
        goal: Joints = self._goals[0]
        self._goals = self._goals[1:]
        self.step += 1
        return goal

    def drop(self) -> None:
        self._goals = self._goals[:0]


def lead(latency: float, fps: int, length: int) -> int:
    """How many goals should be left when the next chunk is asked for.

    A policy too slow to keep ahead is asked only once the arm has stopped, so that none of its chunk is stale.
    """
    needed = math.ceil(1.5 * latency * fps) + 2
    return needed if needed <= length // 2 else 0


def checked(goals: Joints, joints: int) -> Joints:
    if goals.ndim != 2 or goals.shape[1] != joints or not len(goals):
        raise SevodError(f"the policy returned an array of shape {goals.shape}, not rows of {joints} joints")
    if not np.isfinite(goals).all():
        raise SevodError("the policy returned a goal that is not a finite number")
    return goals
