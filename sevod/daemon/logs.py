"""structlog into a journal. A thread copies it to stderr, so a blocked pipe or a full disk never delays control."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import structlog
from structlog.typing import EventDict

from sevod.daemon.journal import Journal, Record
from sevod.daemon.readers import reading
from sevod.logformat import LEVELS, formatter

_KEPT = 5000
_STDERR = 2


@contextmanager
def logging(level: str) -> Iterator[Journal]:
    """The journal keeps every level; stderr gets `level` and above."""
    journal, terminal = Journal(_KEPT), os.isatty(_STDERR)
    render = formatter(as_json=not terminal, colors=terminal and not os.environ.get("NO_COLOR"))

    def keep(_logger: Any, _method: str, record: EventDict) -> NoReturn:
        if "exception" in record:
            record["traceback"] = record.pop("exception")
        journal.append(dict(record))
        raise structlog.DropEvent

    def show(record: Record) -> None:
        if LEVELS.index(record["level"]) >= LEVELS.index(level):
            # Unbuffered: a thread stuck inside sys.stderr would hold its lock at exit.
            os.write(_STDERR, f"{render(record)}\n".encode(errors="backslashreplace"))

    processors = structlog.processors
    structlog.configure([processors.add_log_level, processors.TimeStamper("iso"), processors.format_exc_info, keep])
    with reading(journal, show, failed=lambda _: None):
        yield journal
