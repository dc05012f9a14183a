"""The folder of incidents, and its quota."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from sevod import durable
from sevod.api import SevodError
from sevod.config.setup import Setup
from sevod.core.gate import Look
from sevod.core.messages import Sighting, Thought, Tick
from sevod.core.terms import State
from sevod.core.verdict import Verdict
from sevod.incidents.writing import IncidentWriter
from sevod.records import Record

_KINDS = (*Verdict, State.FAULT, "request")


def files(folder: Path) -> list[Path]:
    """The oldest first, by number: a board's clock may start anywhere. A file that was renamed is the user's."""
    return sorted(path for kind in _KINDS for path in folder.glob("[0-9]" * 6 + f"-{kind}.mcap"))


def save(
    folder: Path,
    setup: Setup,
    cause: Record,
    messages: Sequence[Sighting | Look | Tick | Thought],
    events: Sequence[Record],
    passing: bool = False,
) -> Path:
    """The oldest make room for it. A `passing` one takes the place of the last such."""
    # They show people in their homes.
    folder.mkdir(0o750, exist_ok=True)
    kept, kind = files(folder), cause.get("verdict") or cause.get("state") or "request"
    number = int(kept[-1].name.partition("-")[0]) + 1 if kept else 1
    about = {
        "kind": kind,
        "why": cause["why"],
        "grasp": cause.get("grasp", ""),
        "timestamp": cause.get("timestamp") or datetime.now(UTC).isoformat(),
        "robot": setup.robot.name,
        "simulated": "yes" if setup.simulator else "no",
        "policy": setup.policy.label() if setup.policy else "",
        "overlay": setup.settings.overlay.model_dump_json(),
    }
    partial, latest = folder / ".partial", folder / "latest.mcap"
    path = latest if passing else folder / f"{number:06d}-{kind}.mcap"
    if passing:
        latest.unlink(missing_ok=True)
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o640)) as file:
            IncidentWriter(file, setup, about).write(messages, events)
        durable.sync(partial)
        room = setup.settings.incidents.quota_mb * 1_000_000 - partial.stat().st_size
        if room < 0:
            raise SevodError("One incident is larger than the quota. Raise `quota_mb` in the config's [incidents].")
        for older in [*filter(Path.exists, [latest]), *reversed(kept)]:
            if (room := room - older.stat().st_size) < 0:
                older.unlink()
        durable.move(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    return path
