"""A world in real time, for twins in other processes."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, Listener
from pathlib import Path
from typing import Any

from sevod.api import Frame, Robot, Scene, Truth
from sevod_sim.world import MujocoWorld

_PERIOD = 1 / 60
_LONGEST_STEP = 0.25  # after a stall the world skips time, because catching up would stall it again
_DRAWING_NICENESS = 5  # on Linux this lowers one thread and those that it starts: physics goes before pictures


class Server:
    def __init__(self, robot: Robot, scene: Scene, address: Path) -> None:
        self._robot, self._world = robot, MujocoWorld(robot, scene)
        # OpenGL ties a renderer to the thread that made it.
        self._drawing = ThreadPoolExecutor(1, initializer=os.nice, initargs=(_DRAWING_NICENESS,))
        self._listener = Listener(str(address), "AF_UNIX", backlog=16)
        for loop in (self._step, self._accept):
            _start(loop)

    def restage(self, scene: Scene) -> None:
        old, new = self._world, MujocoWorld(self._robot, scene)
        new.light.set(old.light.on)
        self._world = new
        self._drawing.submit(old.close).result()

    def truth(self) -> Truth:
        with (world := self._world).lock:
            return world.truth()

    def close(self) -> None:
        self._listener.close()

    def _step(self) -> None:
        last = time.monotonic()
        while True:
            time.sleep(max(0, last + _PERIOD - time.monotonic()))
            now = time.monotonic()
            with (world := self._world).lock:
                world.advance(min(now - last, _LONGEST_STEP))
            last = now

    def _picture(self, camera: str, size: tuple[int, int]) -> Frame:
        taken = time.monotonic()
        return Frame(self._world.render(camera, size), taken)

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
            return self._drawing.submit(self._picture, *arguments).result()
        with (world := self._world).lock:
            return getattr(world if part == "world" else getattr(world, part), method)(*arguments)


def _start(loop: Callable[..., None], *arguments: Any) -> None:
    threading.Thread(target=loop, args=arguments, daemon=True).start()
