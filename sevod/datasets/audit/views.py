"""Follows one camera through the episodes: how many backgrounds it saw, and whether it was moved."""

from collections import deque

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import Image
from sevod.commission.pictures import edges, likeness_by_shift

MOST_BACKGROUNDS = 30
_SAME_BACKGROUND = 0.85  # correlation
_LIT = 60  # level of the brightest things, below which there is too little to compare
_REMEMBERED, _ENOUGH = 12, 3
_MOVED = 3  # pixels of the doctor's small picture
_CLEARLY = 1.5
_WITNESSES = 3


class Backgrounds:
    def __init__(self) -> None:
        self._kinds: list[NDArray[np.float32]] = []

    def __len__(self) -> int:
        return len(self._kinds)

    def add(self, view: Image) -> None:
        """By its pattern, so that the same place under another light is the same."""
        if _lit(view) and len(self) < MOST_BACKGROUNDS:
            pattern = cv2.resize(edges(view), (40, 30), interpolation=cv2.INTER_AREA).ravel()
            pattern = pattern / (np.linalg.norm(pattern) + 1e-6)
            if all(float(pattern @ kind) < _SAME_BACKGROUND for kind in self._kinds):
                self._kinds.append(pattern.astype(np.float32))


class Aim:
    """Rooms change, but a body-fixed camera sees the resting arm in one place: those edges survive a median."""

    def __init__(self) -> None:
        self._steady: deque[NDArray[np.float32]] = deque(maxlen=_REMEMBERED)
        self._suspects: list[tuple[int, NDArray[np.int_], NDArray[np.float32]]] = []
        self.moves: list[tuple[int, float]] = []
        """The first episode after each, and its size as a share of the picture's width."""

    def add(self, number: int, view: Image) -> None:
        """In the order of recording."""
        if not _lit(view):
            return
        seen = edges(view)
        if len(self._steady) < _ENOUGH:
            return self._steady.append(seen)
        likeness = likeness_by_shift(seen, np.median(self._steady, axis=0).astype(np.float32))
        middle = np.array(likeness.shape) // 2
        shift = np.array(np.unravel_index(likeness.argmax(), likeness.shape)) - middle
        if np.hypot(*shift) < _MOVED:
            self._suspects.clear()
            self._steady.append(seen)
        elif likeness.max() > _CLEARLY * likeness[tuple(middle)]:
            # A chance match lands anywhere; a moved camera gives the same shift again.
            self._suspects = [*self._suspects[-_REMEMBERED:], (number, shift, seen)]
            agreeing = [each for each in self._suspects if np.abs(each[1] - shift).max() <= 1]
            if len(agreeing) >= _WITNESSES:
                self.moves.append((agreeing[0][0], float(np.hypot(*shift)) / seen.shape[1]))
                self._steady, self._suspects = deque((each[2] for each in agreeing), _REMEMBERED), []


def _lit(view: Image) -> bool:
    return bool(np.percentile(view[..., 1], 99) > _LIT)
