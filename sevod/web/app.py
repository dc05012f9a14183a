"""The console's routes."""

import json
import sys
import tempfile
from collections.abc import AsyncIterator, Collection
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import anyio
from anyio import to_thread
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from sevod.client import Client
from sevod.errors import SevodError
from sevod.incidents import store
from sevod.incidents.reading import listing
from sevod.web.feeds import Feeds, milliseconds
from sevod.web.guard import Guard
from sevod.web.metrics import RobotMetrics

_STATIC = Path(__file__).parent / "static"
# Not `release`: nobody who is holding a phone is also holding the arm.
_METHODS = ("navigate", "stop", "grasp", "teleop", "estop", "reset", "led", "record", "zones", "events")
_STOPS = ("estop", "stop")
_HELD_UP = 4000  # milliseconds
_LARGEST_REQUEST = 32_000


def console(client: Client, token: str, names: Collection[str]) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Any]]:
        async with anyio.create_task_group() as tasks:
            yield {"client": client, "feeds": Feeds(client, tasks), "rendering": anyio.Lock()}
            tasks.cancel_scope.cancel()

    routes = [
        Route("/", lambda _: FileResponse(_STATIC / "index.html")),
        Mount("/static", StaticFiles(directory=_STATIC)),
        Route("/api/{method}", _call, methods=["POST"]),
        Route("/incidents", _incidents),
        Route("/incidents/{name}", _incident_video),
        Route("/metrics", lambda _: Response(generate_latest(RobotMetrics(client)), media_type=CONTENT_TYPE_LATEST)),
        WebSocketRoute("/live", _live),
        WebSocketRoute("/live/{camera}", _live),
    ]
    return Guard(Starlette(routes=routes, lifespan=lifespan, exception_handlers={SevodError: _refused}), token, names)


def _refused(_: Any, error: Exception) -> Response:
    return JSONResponse({"error": str(error)}, 409)


async def _call(request: Request) -> Response:
    method, body = request.path_params["method"], b""
    async for part in request.stream():
        if len(body := body + part) > _LARGEST_REQUEST:
            return JSONResponse({"error": f"A request may have {_LARGEST_REQUEST} bytes."}, 413)
    if method not in _METHODS:
        return JSONResponse({"error": f"The console has only: {', '.join(_METHODS)}."}, 404)
    if method not in _STOPS and (seen := request.headers.get("x-seen", "")).isdecimal() and _is_old(seen):
        raise SevodError("It was held up on its way, so it was not carried out. Try again.")
    try:
        params = json.loads(body or "{}")
    except (ValueError, RecursionError):
        return JSONResponse({"error": "Send the parameters as a JSON object."}, 400)
    call = partial(request.state.client.call, method, params, wait=method in ("grasp", "stop", "reset", "record"))
    # A stop never queues behind commands that wait.
    limiter = anyio.CapacityLimiter(1) if method in _STOPS else None
    return JSONResponse(await to_thread.run_sync(call, abandon_on_cancel=True, limiter=limiter))


def _is_old(seen: str) -> bool:
    """A tap during a Wi-Fi drop is delivered when the link returns, and must not start the robot then."""
    return not 0 <= milliseconds() - int(seen[:18]) < _HELD_UP


async def _live(socket: WebSocket) -> None:
    """The page asks for each message in turn, so nothing old can queue up on the way to one that is slow."""
    feeds, camera = socket.state.feeds, socket.path_params.get("camera")
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.receive_text()
        source = feeds.pictures(camera[:100], "raw" in socket.query_params) if camera else feeds.statuses()
        async with aclosing(source) as messages:
            async for message in messages:
                await (socket.send_bytes if isinstance(message, bytes) else socket.send_text)(message)
                # One that has stalled for long no longer counts as watching.
                with anyio.move_on_after(10) as waiting:
                    await socket.receive_text()
                if waiting.cancelled_caught:
                    break


def _incidents(request: Request) -> Response:
    return JSONResponse(listing(Path(request.state.client.call("incidents")["folder"]))[::-1])


async def _incident_video(request: Request) -> Response:
    folder = Path((await to_thread.run_sync(request.state.client.call, "incidents"))["folder"])
    if not (found := [path for path in store.files(folder) if path.stem == request.path_params["name"]]):
        raise SevodError("There is no such incident any more.")
    # In another process, and gently: the robot may be at work.
    async with request.state.rendering:
        with tempfile.NamedTemporaryFile(suffix=".mp4") as video:
            command = ["nice", sys.executable, "-Pm", "sevod.cli", "incidents", "render", str(found[0]), video.name]
            if (done := await anyio.run_process(command, check=False)).returncode:
                raise SevodError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
            return Response(await anyio.Path(video.name).read_bytes(), media_type="video/mp4")
