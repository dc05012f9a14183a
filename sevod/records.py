"""The log and the history on disk: JSON lines in two files of bounded size, the older one ending in `.1`."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sevod.client import Record as Record
from sevod.logformat import LEVELS

LOG, HISTORY = "log.jsonl", "history.jsonl"
_VERSION = 1
_LARGEST = 4_000_000


def append(path: Path, record: Record) -> None:
    with suppress(FileNotFoundError):
        if path.stat().st_size > _LARGEST:
            path.replace(f"{path}.1")
    with path.open("a") as file:
        # The newline comes first, so that a line torn by a power cut does not take the next one with it.
        file.write("\n" + json.dumps({"version": _VERSION, **record}, default=str))


def read(path: Path) -> Iterator[Record]:
    for part in (Path(f"{path}.1"), path):
        with suppress(FileNotFoundError), part.open("rb") as lines:
            for line in lines:
                with suppress(ValueError, AttributeError):
                    record = json.loads(line)
                    if record.pop("version", None) == _VERSION:
                        yield record


def newest_log(state_dirs: Iterable[Path]) -> Path | None:
    files = [file for folder in state_dirs if os.access(file := folder / LOG, os.R_OK)]
    return max(files, key=os.path.getmtime, default=None)


def time_of(record: Record) -> float:
    return datetime.fromisoformat(record["timestamp"]).timestamp()


def matches(record: Record, level: str, since: float, grasp: str | None) -> bool:
    return (
        LEVELS.index(record["level"]) >= LEVELS.index(level)
        and grasp in (None, record.get("grasp"))
        and (not since or time_of(record) >= since)
    )


def summarize(history: Iterable[Record], since: float) -> Record:
    grasps: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    starts, crashes, running = 0, 0, False
    for record in history:
        event, counted = record["event"], time_of(record) >= since
        if event == "verdict":
            grasps[record["verdict"]] += counted
        elif event == "state" and record["previous"] != "fault":
            faults[record["why"]] += counted
        elif event == "started":
            starts, crashes = starts + counted, crashes + (counted and running)
        running = event != "stopped"
    return {"grasps": dict(+grasps), "faults": dict((+faults).most_common()), "starts": starts, "crashes": crashes}


def belongs_in_history(event: Record) -> bool:
    return event["event"] in ("started", "stopped", "shift", "verdict") or event.get("state") == "fault"


def verdicts_this_shift(history: Iterable[Record]) -> list[str]:
    verdicts: list[str] = []
    for record in history:
        if record["event"] == "shift":
            verdicts.clear()
        elif record["event"] == "verdict":
            verdicts.append(record["verdict"])
    return verdicts
