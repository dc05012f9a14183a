"""When a robot that works alone should stop and wait for a person."""

import math
from collections.abc import Iterable

from sevod.core.messages import Report
from sevod.core.settings import Unattended
from sevod.core.verdict import Verdict

_SAG = 2.0  # seconds for which a supply may dip under load


class Shift:
    """The work since a person last said `navigate`."""

    def __init__(self, settings: Unattended, verdicts: Iterable[str] = ()) -> None:
        self._settings, self._placed, self._failures = settings, 0, 0
        self._low_since = math.inf
        self._flat_at: float | None = None
        for verdict in verdicts:
            self.note(verdict)

    def note(self, verdict: str) -> None:
        self._placed += verdict == Verdict.PLACED
        self._failures = 0 if verdict == Verdict.PLACED else self._failures + 1

    def measure(self, report: Report) -> None:
        low = report.voltage is not None and report.voltage < (self._settings.low_voltage or 0)
        self._low_since = min(self._low_since, report.time) if low else math.inf
        if report.time - self._low_since >= _SAG:
            self._flat_at = report.voltage

    @property
    def over(self) -> str | None:
        if self._failures >= self._settings.failures:
            return f"{self._failures} grasps in a row failed; see `sevoctl logs`, then run `sevoctl navigate`"
        if self._placed >= (self._settings.capacity or math.inf):
            return f"the basket is full with {self._placed}; empty it, then run `sevoctl navigate`"
        if self._flat_at is not None:
            return f"the servos get only {self._flat_at:.1f} V; charge the battery, then run `sevoctl navigate`"
        return None
