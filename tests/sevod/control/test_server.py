import asyncio
import json
import socket
import stat
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevod.api import Model, SevodError
from sevod.control import server
from sevod.control.listener import listening
from sevod.control.protocol import Method, Stream, replies


class Params(Model):
    text: str = ""


async def echo(params):
    return params.text


async def forever(_):
    await asyncio.Event().wait()


async def refuse(_):
    raise SevodError("not now")


async def flood(_):
    async def more():
        while True:
            yield {"text": "x" * 50_000}

    return Stream("started", more())


METHODS = {run.__name__: Method(Params, run) for run in (echo, forever, refuse, flood)}


def request(method, **extra):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, **extra}).encode() + b"\n"


@pytest.fixture
async def connect(sockets):
    writers = []

    async def connect():
        reader, writer = await asyncio.open_unix_connection(sockets / "s", limit=10**7)
        writers.append(writer)
        return reader, writer

    with listening(sockets / "s") as listener:
        task = asyncio.create_task(server.serve(listener, METHODS))
        yield connect
        assert not task.done()
        for writer in writers:
            writer.close()
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def ask(connection, line):
    reader, writer = connection
    writer.write(line)
    return json.loads(await asyncio.wait_for(reader.readline(), 10))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"hello\n", -32700),
        (b"\xff\xfe\n", -32700),
        (b"[" * 60_000 + b"\n", -32700),
        (b'{"id": NaN}\n', -32700),
        (b'{"jsonrpc": "2.0", "method": "echo", "id": 1e999}\n', -32700),
        (b"[]\n", -32600),
        (b"7\n", -32600),
        (b'{"id": 1, "method": "echo"}\n', -32600),
        (request("ehco"), -32601),
        (request("echo", params={"text": 1}), -32602),
        (request("echo", params={"other": 1}), -32602),
        (request("echo", params=["a"]), -32602),
        (request("refuse"), -32000),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_request_gets_its_error_and_the_connection_goes_on(connect, line, code):
    connection = await connect()
    assert (await ask(connection, line))["error"]["code"] == code
    assert await ask(connection, request("echo", params={"text": "a"})) == {"jsonrpc": "2.0", "id": 1, "result": "a"}


@pytest.mark.parametrize("line", [b"x" * 200_000, request("forever") * 40], ids=["long", "many"])
async def test_past_a_limit_the_client_is_told_and_dropped(connect, line):
    assert "Past the limits" in (await ask(await connect(), line))["error"]["message"]
    assert (await ask(await connect(), request("echo")))["result"] == ""


async def test_windows_line_ends_blank_lines_notifications_batches_and_no_last_newline(connect):
    reader, writer = await connect()
    notification = b'{"jsonrpc": "2.0", "method": "echo"}'
    writer.write(b"\r\n" + notification + b"\r\n[" + notification + b"," + request("echo").strip() + b"]")
    writer.write_eof()
    assert json.loads(await reader.read()) == [{"jsonrpc": "2.0", "id": 1, "result": ""}]


async def test_a_waiting_request_does_not_hold_up_the_next(connect):
    assert (await ask(await connect(), request("forever") + request("echo", id=2)))["id"] == 2


async def test_a_client_that_stops_reading_is_dropped(connect, monkeypatch):
    monkeypatch.setattr(server, "SEND_TIMEOUT", 0.1)
    reader, writer = await connect()
    writer.transport.pause_reading()
    writer.write(request("flood"))
    await asyncio.sleep(0.5)
    assert (await ask(await connect(), request("echo")))["result"] == ""
    writer.transport.resume_reading()
    assert len(await asyncio.wait_for(reader.read(), 10)) < 2_000_000


async def test_idle_clients_cannot_lock_out_a_new_one(connect):
    idle = [await connect() for _ in range(server.MOST_CLIENTS + 5)]
    assert (await ask(await connect(), request("echo")))["result"] == ""
    assert await asyncio.wait_for(idle[0][0].read(), 10) == b""


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["2.0", "echo", "refuse", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["jsonrpc", "id", "method", "params", "text", "\ud800"]), inner)
    ),
)


@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_line_gets_well_formed_replies(line):
    async def answers():
        return [reply async for reply in replies(line, METHODS)]

    for answer in asyncio.run(answers()):
        for reply in answer if isinstance(answer, list) else [answer]:
            assert reply.keys() in ({"jsonrpc", "id", "result"}, {"jsonrpc", "id", "error"})
            assert reply.get("error", {}).get("code") != -32603


def test_the_socket_is_for_its_owner_and_group_and_for_one_daemon(sockets):
    with listening(sockets / "s"):
        assert stat.S_IMODE((sockets / "s").stat().st_mode) == 0o660
        with pytest.raises(SevodError, match="already running"), listening(sockets / "s"):
            pass
        assert (sockets / "s").is_socket()
    assert not (sockets / "s").exists()


def test_a_stale_socket_is_replaced_but_a_file_is_not(sockets):
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(sockets / "s"))
    with listening(sockets / "s"), socket.socket(socket.AF_UNIX) as client:
        client.connect(str(sockets / "s"))
    (sockets / "s").write_text("notes")
    with pytest.raises(SevodError, match="not a socket"), listening(sockets / "s"):
        pass
    assert (sockets / "s").read_text() == "notes"
