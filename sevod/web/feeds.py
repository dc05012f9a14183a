"""Asks the daemon once, however many are watching, and only while somebody is."""

import base64
import json
import threading
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import anyio
from anyio import to_thread
from anyio.abc import TaskGroup

from sevod.client import Client, Record
from sevod.errors import SevodError
from sevod.records import time_of

_STATUS_PERIOD, _PICTURE_PERIOD = 0.2, 0.1
_RETRY = 0.5
_LINES = 300

type Topic = tuple[str, bool] | None
"""A camera and whether it is raw; None is the status."""


def milliseconds() -> int:
    return time.monotonic_ns() // 10**6


@dataclass
class _Newest:
    value: Record | None = None
    changed: anyio.Event = field(default_factory=anyio.Event)


class Feeds:
    def __init__(self, client: Client, tasks: TaskGroup) -> None:
        self._client, self._tasks = client, tasks
        self._viewers: Counter[Topic] = Counter()
        self._newest: dict[Topic, _Newest] = {}
        self._lines: deque[tuple[int, Record]] = deque(maxlen=_LINES)
        # Of their own, so that no feed can ever keep an emergency stop waiting for a thread.
        self._threads = anyio.CapacityLimiter(32)
        threading.Thread(target=self._follow_the_log, daemon=True).start()

    async def statuses(self) -> AsyncIterator[str]:
        """With the log's lines since the last one that this viewer got."""
        seen = 0
        with self._watching(None) as newest:
            while True:
                await newest.changed.wait()
                lines = [(number, line) for number, line in list(self._lines) if number > seen]
                seen = lines[-1][0] if lines else seen
                yield json.dumps({**(newest.value or {}), "clock": milliseconds(), "log": [line for _, line in lines]})

    async def pictures(self, camera: str, raw: bool) -> AsyncIterator[bytes | str]:
        """The newest at each turn: a line of JSON, then the JPEG. Text says why there is none."""
        with self._watching((camera, raw)) as newest:
            while True:
                asked = time.time()
                await newest.changed.wait()
                picture = newest.value or {}
                if "error" in picture:
                    yield picture["error"]
                else:
                    # At the moment of asking, which the page knows too; so time lost on the network counts as age.
                    about = {"taken": picture["taken"], "age": asked - picture["taken"]}
                    yield json.dumps(about).encode() + b"\n" + base64.b64decode(picture["jpeg"])

    @contextmanager
    def _watching(self, topic: Topic) -> Iterator[_Newest]:
        self._viewers[topic] += 1
        if topic not in self._newest:
            self._newest[topic] = _Newest()
            self._tasks.start_soon(self._poll, topic)
        try:
            yield self._newest[topic]
        finally:
            self._viewers[topic] -= 1

    async def _poll(self, topic: Topic) -> None:
        newest, request = (
            self._newest[topic],
            ("preview", {"camera": topic[0], "raw": topic[1]}) if topic else ("status",),
        )
        while self._viewers[topic]:
            began = anyio.current_time()
            try:
                newest.value = await to_thread.run_sync(self._client.call, *request, limiter=self._threads)
                period = _PICTURE_PERIOD if topic else _STATUS_PERIOD
            except SevodError as error:
                newest.value, period = {"error": str(error)}, _RETRY
            newest.changed.set()
            newest.changed = anyio.Event()
            await anyio.sleep_until(began + period)
        del self._newest[topic], self._viewers[topic]

    def _follow_the_log(self) -> None:
        count, latest = 0, None
        while True:
            with suppress(SevodError):
                for line in self._client.logs(follow=True, last=_LINES, since=latest or 0):
                    count, latest = count + 1, time_of(line) + 1e-6
                    self._lines.append((count, line))
            time.sleep(_RETRY)
