"""Recent records in bounded memory, for any number of readers. Writers never wait for them."""

import itertools
import threading
from collections import deque
from collections.abc import AsyncIterator

import anyio

from sevod.records import Record

_POLL = 0.05


class Journal:
    def __init__(self, size: int) -> None:
        self._records: deque[Record] = deque(maxlen=size)
        self._changed = threading.Condition()
        self.end = 0
        """How many records there have ever been."""

    def append(self, record: Record) -> None:
        with self._changed:
            self._records.append(record)
            self.end += 1
            self._changed.notify_all()

    def read(self, start: int, wait: float = 0) -> tuple[list[Record], int]:
        """The records from number `start` that are still kept, and where to go on from."""
        with self._changed:
            self._changed.wait_for(lambda: self.end > start, wait)
            return list(itertools.islice(reversed(self._records), self.end - start))[::-1], self.end

    async def follow(self, start: int) -> AsyncIterator[Record]:
        while True:
            records, start = self.read(start)
            for record in records:
                yield record
            await anyio.sleep(_POLL)
