"""How one device is doing."""

import statistics
import time
from collections import deque
from dataclasses import dataclass, field

from sevod.api import Described, SevodError

_WINDOW = 3.0  # seconds over which a rate is measured


@dataclass(frozen=True)
class Health:
    ok: bool
    detail: str
    errors: int
    rate_hz: float
    latency_ms: float | None


@dataclass
class Meter:
    problem: str | None = None
    opened: bool = False
    note: str = ""
    describer: Described | None = None
    errors: int = 0
    _calls: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=400))

    def record(self, began: float) -> None:
        self._calls.append((began, time.monotonic() - began))

    def forget_calls(self) -> None:
        self._calls.clear()

    def failed(self, error: BaseException) -> None:
        self.errors += 1
        self.problem, self.opened = describe(error), False

    @property
    def latency(self) -> float | None:
        """The median of the latest calls, in seconds."""
        latest = list(self._calls)[-15:]
        return statistics.median(took for _, took in latest) if latest else None

    def health(self) -> Health:
        since, latency = time.monotonic() - _WINDOW, self.latency
        rate = sum(began > since for began, _ in list(self._calls)) / _WINDOW
        detail = self.problem or (
            "opening" if not self.opened else self.describer.detail() if self.describer else self.note
        )
        ok = self.opened and not self.problem
        return Health(ok, detail, self.errors, round(rate, 1), None if latency is None else round(latency * 1000, 2))


def describe(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError) and not str(error):
        return "it took too long to open"
    return str(error) if isinstance(error, SevodError) else f"{type(error).__name__}: {error}"
