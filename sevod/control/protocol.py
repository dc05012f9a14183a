"""JSON-RPC 2.0: from a line to replies."""

import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

import anyio
import structlog
from pydantic import ValidationError

from sevod.api import Model, SevodError
from sevod.config.source import suggest

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS, INTERNAL_ERROR = -32700, -32600, -32601, -32602, -32603
REFUSED = -32000
LARGEST_BATCH = 16

type Message = dict[str, Any]


class NoParams(Model):
    pass


@dataclass(frozen=True)
class Method:
    params: type[Model]
    run: Callable[[Any], Awaitable[Any]]


@dataclass(frozen=True)
class Stream:
    """A result that notifications follow, named after the method, until the client leaves."""

    result: Any
    more: AsyncIterator[Message]


def error(code: int, message: str, request_id: Any = None) -> Message:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message}}


async def replies(line: bytes, methods: Mapping[str, Method]) -> AsyncIterator[Message | list[Message]]:
    try:
        request = json.loads(line.decode("utf-8-sig"), parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError):
        yield error(PARSE_ERROR, "Not valid JSON, or nested too deeply. Send one JSON-RPC 2.0 request a line.")
        return
    if isinstance(request, list) and 0 < len(request) <= LARGEST_BATCH:
        if answers := [reply for each in request if (reply := (await _answer(each, methods))[0])]:
            yield answers
        return
    reply, more = await _answer(request, methods)
    if reply:
        yield reply
    if reply and more:
        async for record in more:
            yield {"jsonrpc": "2.0", "method": request["method"], "params": record}


async def _answer(request: Any, methods: Mapping[str, Method]) -> tuple[Message | None, AsyncIterator[Message] | None]:
    if not isinstance(request, dict) or type(request_id := request.get("id")) not in (str, int, float, type(None)):
        return error(INVALID_REQUEST, f"Send a JSON-RPC 2.0 object, or a batch of 1 to {LARGEST_BATCH}."), None
    await anyio.lowlevel.checkpoint()  # a batch must not keep the supervisor from its tick
    name, params, more = request.get("method"), request.get("params") or {}, None
    if request.get("jsonrpc") != "2.0" or not isinstance(name, str):
        return error(INVALID_REQUEST, 'A request needs "jsonrpc": "2.0" and a "method" string.', request_id), None
    if name not in methods:
        reply = error(NO_SUCH_METHOD, f"No method {name!r:.60}. {suggest(name[:60], methods)}", request_id)
    elif isinstance(checked := _validated(methods[name].params, params), str):
        reply = error(INVALID_PARAMS, checked, request_id)
    else:
        try:
            result = await methods[name].run(checked)
            result, more = (result.result, result.more) if isinstance(result, Stream) else (result, None)
            reply = {"jsonrpc": "2.0", "id": request_id, "result": result}
        except SevodError as refusal:
            reply = error(REFUSED, str(refusal), request_id)
        except Exception as bug:
            structlog.get_logger().exception("request_failed", method=name)
            reply = error(INTERNAL_ERROR, f"{name} failed inside sevod ({bug!r:.200}). See `sevoctl logs`.", request_id)
    return (reply if "id" in request else None), more


def _validated(model: type[Model], params: Any) -> Model | str:
    try:
        return model.model_validate_json(json.dumps(params))
    except ValidationError as invalid:
        first = invalid.errors()[0]
        return f"{'.'.join(['params', *map(str, first['loc'])]):.80}: {first['msg']}."


def _finite(text: str) -> float:
    """Python's parser lets NaN and infinities in, and they could not be sent back as JSON."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
