"""structlog into a journal. Threads copy it to stderr and to disk, so neither can ever delay control."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import structlog
from structlog.typing import EventDict

from sevod import records
from sevod.daemon.journal import Journal
from sevod.daemon.readers import reading
from sevod.daemon.systemd import writes_to_journal
from sevod.logformat import LEVELS, for_journald, formatter
from sevod.records import Record

_KEPT = 5000
_STDERR = 2


@contextmanager
def logging(level: str, state_dir: Path) -> Iterator[Journal]:
    """The journal and the file keep every level, also of earlier runs; stderr gets `level` and above."""
    journal, terminal, file = Journal(_KEPT), os.isatty(_STDERR), state_dir / records.LOG
    render = formatter(as_json=not terminal, colors=terminal and not os.environ.get("NO_COLOR"))
    if writes_to_journal(_STDERR):
        render = for_journald
    with suppress(OSError):
        for earlier in deque(records.read(file), _KEPT):
            journal.append(earlier)

    def keep(_logger: Any, _method: str, record: EventDict) -> NoReturn:
        if "exception" in record:
            record["traceback"] = record.pop("exception")
        journal.append(dict(record))
        raise structlog.DropEvent

    def show(record: Record) -> None:
        if LEVELS.index(record["level"]) >= LEVELS.index(level):
            # Unbuffered: a thread stuck inside sys.stderr would hold its lock at exit.
            os.write(_STDERR, f"{render(record)}\n".encode(errors="backslashreplace"))

    def lost(_: Exception) -> None:
        """There is nowhere left to report that the log cannot be written."""

    processors = structlog.processors
    structlog.configure([processors.add_log_level, processors.TimeStamper("iso"), processors.format_exc_info, keep])
    with reading(journal, show, lost), reading(journal, partial(records.append, file), lost):
        yield journal
