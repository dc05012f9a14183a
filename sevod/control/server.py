"""Serves the control socket. Whatever a client does, it costs the robot a bounded amount of time and memory."""

import json
import select
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import anyio
from anyio.abc import SocketAttribute, SocketListener, SocketStream
from anyio.streams.buffered import BufferedByteReceiveStream

from sevod.control import protocol

LONGEST_LINE = 64 * 1024
MOST_CLIENTS = 64
MOST_PENDING = 32
"""Unanswered requests on one connection."""
SEND_TIMEOUT = 2.0
_HANG_UP_POLL = 0.02
_PACE = 0.002  # seconds between the requests of one connection, so that a flood leaves time for control

_GONE = (anyio.BrokenResourceError, anyio.ClosedResourceError, OSError)


async def serve(listener: socket.socket, methods: Mapping[str, protocol.Method]) -> None:
    clients: dict[anyio.CancelScope, None] = {}  # ordered: the oldest first

    async def welcome(stream: SocketStream) -> None:
        # The newest client always gets in: it may be bringing an emergency stop.
        if len(clients) >= MOST_CLIENTS:
            evicted = next(iter(clients))
            evicted.cancel()
            del clients[evicted]
        async with stream:
            with anyio.CancelScope() as scope:
                clients[scope] = None
                await _Connection(stream, methods, scope).run()
            clients.pop(scope, None)

    await (await SocketListener.from_socket(listener)).serve(welcome)


class _Connection:
    def __init__(self, stream: SocketStream, methods: Mapping[str, protocol.Method], scope: anyio.CancelScope) -> None:
        self._stream, self._methods, self._scope = stream, methods, scope
        self._sending, self._pending = anyio.Lock(), 0

    async def run(self) -> None:
        lines = BufferedByteReceiveStream(self._stream)
        # Requests run side by side, so that a waiting `grasp` does not hold up an `estop` behind it.
        async with anyio.create_task_group() as requests:
            with suppress(anyio.IncompleteRead, *_GONE):
                while True:
                    try:
                        line = await lines.receive_until(b"\n", LONGEST_LINE)
                    except anyio.DelimiterNotFound:
                        line = lines.buffer
                    if len(line) >= LONGEST_LINE or self._pending >= MOST_PENDING:
                        limits = f"{LONGEST_LINE} bytes a request, and {MOST_PENDING} unanswered requests"
                        await self._send(protocol.error(protocol.INVALID_REQUEST, f"Past the limits: {limits}."))
                        self._scope.cancel()
                    elif line.strip():
                        self._pending += 1
                        requests.start_soon(self._answer, line)
                    await anyio.sleep(_PACE)
            if lines.buffer.strip():  # a last line with no newline, as `printf` sends it
                self._pending += 1
                requests.start_soon(self._answer, lines.buffer)
            # A client that has only finished sending still gets its answers; one that has gone does not.
            hang_up = select.poll()
            hang_up.register(self._stream.extra(SocketAttribute.raw_socket), select.POLLHUP)
            while True:
                await anyio.sleep(_HANG_UP_POLL)
                if not self._pending or hang_up.poll(0):
                    requests.cancel_scope.cancel()

    async def _answer(self, line: bytes) -> None:
        async for reply in protocol.replies(line, self._methods):
            await self._send(reply)
        self._pending -= 1

    async def _send(self, message: Any) -> None:
        parts = []
        for part in message if isinstance(message, list) else [message]:
            parts.append(json.dumps(part, default=str))
            await anyio.lowlevel.checkpoint()
        line = f"[{','.join(parts)}]" if isinstance(message, list) else parts[0]
        try:
            with anyio.fail_after(SEND_TIMEOUT):
                async with self._sending:
                    await self._stream.send(f"{line}\n".encode())
        except _GONE:  # includes the time-out
            self._scope.cancel()
            await anyio.lowlevel.checkpoint()
