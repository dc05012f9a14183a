"""The supervisor's end of a child process."""

import pickle
import socket
import struct
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import structlog
from anyio.abc import Process, UNIXSocketStream
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.streams.text import TextReceiveStream

from sevod.errors import SevodError

_LENGTH = struct.Struct("!i")  # how multiprocessing's Connection frames a message
_GRACE = 0.3  # seconds in which a child may leave by itself once its line is closed


class Child:
    def __init__(self, name: str, process: Process, stream: UNIXSocketStream) -> None:
        self._name, self.process, self._stream = name, process, stream
        self._incoming, self._last_words = BufferedByteReceiveStream(stream), ""

    async def send(self, message: Any) -> None:
        data = pickle.dumps(message)
        # If it has died, `receive` says how.
        with suppress(anyio.BrokenResourceError):
            await self._stream.send(_LENGTH.pack(len(data)) + data)

    async def receive(self) -> Any:
        try:
            (length,) = _LENGTH.unpack(await self._incoming.receive_exactly(_LENGTH.size))
            message = pickle.loads(await self._incoming.receive_exactly(length))
        except (anyio.IncompleteRead, anyio.BrokenResourceError) as error:
            code = await self.process.wait()
            ending = f"was killed by signal {-code}" if code < 0 else f"crashed: {self._last_words}"
            raise SevodError(f"the {self._name} process {ending}") from error
        if isinstance(message, SevodError):
            raise message
        return message

    async def log_output(self) -> None:
        assert self.process.stdout
        async for text in TextReceiveStream(self.process.stdout, errors="replace"):
            for line in filter(str.strip, text.splitlines()):
                self._last_words = line[:500]
                structlog.get_logger().debug("output", process=self._name, line=self._last_words)


@asynccontextmanager
async def spawn(name: str, run: Callable[..., None], *arguments: Any, fds: Sequence[int] = ()) -> AsyncIterator[Child]:
    """Run `run(connection, *arguments)` in a new interpreter, which is gone when the block ends."""
    ours, theirs = socket.socketpair()
    with theirs:
        command = [sys.executable, "-Pum", "sevod.daemon.child", str(theirs.fileno()), name]
        process = await anyio.open_process(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, pass_fds=[theirs.fileno(), *fds]
        )
    try:
        child = Child(name, process, await UNIXSocketStream.from_socket(ours))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(child.log_output)
            await child.send((run, arguments))
            yield child
            tasks.cancel_scope.cancel()
    finally:
        with suppress(OSError):
            ours.shutdown(socket.SHUT_RDWR)
        with anyio.move_on_after(_GRACE, shield=True):
            await process.wait()
        with anyio.CancelScope(shield=True), suppress(ProcessLookupError):
            if process.returncode is None:
                process.kill()
            await process.aclose()
        ours.close()
