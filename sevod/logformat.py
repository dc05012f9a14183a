"""How a log record or an event reads, in the daemon's output and in sevoctl's."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any

import structlog

LEVELS = ("debug", "info", "warning", "error")


def formatter(as_json: bool, colors: bool) -> Callable[[dict[str, Any]], str]:
    """Both forms escape what they print, so no text can forge a line or steer a terminal."""
    if as_json:
        return lambda record: json.dumps(record, default=str)
    console = structlog.dev.ConsoleRenderer(colors=colors, repr_native_str=True, sort_keys=False, pad_event_to=14)

    def readable(record: dict[str, Any]) -> str:
        clock = datetime.fromisoformat(record["timestamp"]).astimezone().strftime("%H:%M:%S.%f")[:-3]
        return console(None, "", record | {"timestamp": clock})

    return readable
