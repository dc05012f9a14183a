"""Threads that hand a journal's records to something that may be slow or broken."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sevod.daemon.journal import Journal
from sevod.records import Record

_LAST_WORDS = 1.0  # seconds to finish in at exit


@contextmanager
def reading(journal: Journal, reader: Callable[[Record], None], failed: Callable[[Exception], None]) -> Iterator[None]:
    """A reader that falls a whole journal behind loses records. Nothing waits for it."""
    closing = threading.Event()

    def run(start: int) -> None:
        while not closing.is_set() or start < journal.end:
            records, start = journal.read(start, wait=0.1)
            for record in records:
                try:
                    reader(dict(record))
                except Exception as error:
                    failed(error)

    thread = threading.Thread(target=run, args=(journal.end,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join(_LAST_WORDS)
