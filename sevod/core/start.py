"""The start of a grasp. While a slow policy thinks, a hand may come, so its chunk waits for the gate again."""

import math

from sevod.core.gate import Gate

_LATE = 1.0  # seconds


class Start:
    def __init__(self, confirmed: Gate) -> None:
        self._confirmed, self._asked = confirmed, math.inf
        self.held = False
        self.gate: Gate | None = None
        """While the target is being confirmed again."""

    def ask(self, now: float) -> None:
        """For a chunk that will set the arm off from rest."""
        self._asked, self.gate = now, None

    def answer(self, now: float) -> None:
        self._hold_if_late(now)
        self._asked, self.gate = math.inf, self._confirmed.again(now) if self.held else None

    def advance(self, now: float, patience: float) -> None:
        """`patience` is how old a look may be."""
        self._hold_if_late(now)
        if self.gate and self.gate.open and self.gate.age(now) <= patience:
            self.gate, self.held = None, False

    def _hold_if_late(self, now: float) -> None:
        self.held |= now - self._asked > _LATE
