"""What passes through the supervisor, for a recording or the incident recorder to overhear."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sevod.core.gate import Look
from sevod.core.messages import Sighting, Thought, Tick

type Message = Sighting | Look | Tick | Thought


class Traffic:
    """Listeners run on the event loop, so they may only take note."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[Message], None]] = []

    def tell(self, message: Message) -> None:
        for listener in self._listeners:
            listener(message)

    @contextmanager
    def overheard(self, listener: Callable[[Message], None]) -> Iterator[None]:
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)
