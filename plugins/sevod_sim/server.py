"""A world in real time, for twins in other processes."""

import os
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection, Listener
from pathlib import Path
from typing import Any

from sevod.api import Frame, Robot, Scene
from sevod_sim.world import MujocoWorld

_PERIOD = 1 / 60
_LONGEST_STEP = 0.25  # after a stall the world skips time, because catching up would stall it again
_DRAWING_NICENESS = 5


class Server:
    def __init__(self, robot: Robot, scene: Scene, address: Path) -> None:
        self._world = MujocoWorld(robot, scene)
        self._pictures: queue.SimpleQueue[tuple[str, tuple[int, int], Future[Frame]]] = queue.SimpleQueue()
        self._listener = Listener(str(address), "AF_UNIX", backlog=16)
        for loop in (self._step, self._draw, self._accept):
            _start(loop)

    def close(self) -> None:
        self._listener.close()

    def _step(self) -> None:
        last = time.monotonic()
        while True:
            time.sleep(max(0, last + _PERIOD - time.monotonic()))
            now = time.monotonic()
            with self._world.lock:
                self._world.advance(min(now - last, _LONGEST_STEP))
            last = now

    def _draw(self) -> None:
        # On Linux this lowers one thread, and those that it starts: physics goes before pictures.
        os.nice(_DRAWING_NICENESS)
        while True:
            camera, size, result = self._pictures.get()
            try:
                taken = time.monotonic()
                result.set_result(Frame(self._world.render(camera, size), taken))
            except Exception as error:
                result.set_exception(error)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                _start(self._answer, self._listener.accept())

    def _answer(self, connection: Connection) -> None:
        with connection, suppress(EOFError, OSError):
            while True:
                part, method, arguments = connection.recv()
                try:
                    reply = self._call(part, method, arguments)
                except Exception as error:
                    reply = error
                connection.send(reply)

    def _call(self, part: str, method: str, arguments: tuple[Any, ...]) -> Any:
        if part == "camera":
            result: Future[Frame] = Future()
            self._pictures.put((arguments[0], arguments[1], result))
            return result.result()
        with self._world.lock:
            return getattr(self._world if part == "world" else getattr(self._world, part), method)(*arguments)


def _start(loop: Callable[..., None], *arguments: Any) -> None:
    threading.Thread(target=loop, args=arguments, daemon=True).start()
