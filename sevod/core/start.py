"""The start of a grasp. While a slow policy thinks, a hand may come, so its first chunk waits for the gate again."""

from sevod.core.gate import Gate

_FRESH = 1.0  # seconds for which a confirmation holds


class Start:
    def __init__(self, confirmed: Gate, now: float) -> None:
        self._confirmed, self._answered = confirmed, False
        self.since, self.held = now, False
        self.gate: Gate | None = None
        """While the target is being confirmed again."""

    def answer(self, now: float) -> None:
        if self.held and not self._answered:
            self.gate, self.since = self._confirmed.again(now), now
        self._answered = True

    def advance(self, now: float, patience: float) -> None:
        """`patience` is how old a look may be."""
        if not self._answered:
            self.held = now - self.since > _FRESH
        elif self.gate and self.gate.open and self.gate.age(now) <= patience:
            self.gate, self.held = None, False
