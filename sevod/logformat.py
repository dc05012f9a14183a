"""How a log record or an event reads, in the daemon's output and in sevoctl's."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any

_PRIORITIES = {"debug": 7, "info": 6, "warning": 4, "error": 3}
LEVELS = tuple(_PRIORITIES)


def formatter(as_json: bool, colors: bool) -> Callable[[dict[str, Any]], str]:
    """Both forms escape what they print, so no text can forge a line or steer a terminal."""
    if as_json:
        return lambda record: json.dumps(record, default=str)
    import structlog

    console = structlog.dev.ConsoleRenderer(colors=colors, repr_native_str=True, sort_keys=False, pad_event_to=14)

    def readable(record: dict[str, Any]) -> str:
        clock = datetime.fromisoformat(record["timestamp"]).astimezone().strftime("%H:%M:%S.%f")[:-3]
        return console(None, "", record | {"timestamp": clock})

    return readable


def for_journald(record: dict[str, Any]) -> str:
    """journald adds the time, and takes the level from the prefix."""
    fields = (f"{key}={value!r}" for key, value in record.items() if key not in ("event", "level", "timestamp"))
    return " ".join([f"<{_PRIORITIES[record['level']]}>{record['event']}", *fields])
