"""A client for the control socket. It uses the standard library alone, so that it starts at once."""

import json
import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NotRequired, TypedDict, cast

from sevod import paths
from sevod.errors import SevodError

type Record = dict[str, Any]


class NotRunning(SevodError):
    pass


class RemoteError(SevodError):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


class StateReply(TypedDict):
    state: str
    why: str


class DeviceStatus(TypedDict):
    ok: bool
    type: str
    detail: str
    errors: int
    rate_hz: float
    latency_ms: float | None


class MotionStatus(TypedDict):
    rate_hz: float
    late_p99_ms: float
    late_max_ms: float
    gaps: int
    """How often the arm has had to wait for the policy."""


class RecordingStatus(TypedDict):
    folder: str
    stage: str
    planned: int
    saved: int
    unmasked: int
    """Kept and safe on disk; each counts as saved once it has its masks."""
    episode: int | None
    conditions: dict[str, str]
    null: bool
    instructions: list[str]
    gaps: list[str]
    note: str


class Status(StateReply):
    robot: str
    simulated: bool
    uptime_s: float
    grasp: str | None
    grasps: dict[str, int]
    faults: int
    led: bool
    joints: dict[str, float]
    devices: dict[str, DeviceStatus]
    motion: MotionStatus | None
    temperatures: dict[str, float]
    views: list[str]
    policy: str | None
    recording: RecordingStatus | None
    since: NotRequired[Record]
    """`grasps` by verdict, `faults` by cause, `starts` and `crashes`."""


class GraspReply(TypedDict):
    grasp: str
    verdict: str | None
    """None when the arm never moved."""
    why: str


class Found(TypedDict):
    label: str
    score: float
    box: list[int]
    in_trigger_zone: NotRequired[bool]
    in_reach_zone: NotRequired[bool]


class Client:
    """Each call uses a connection of its own, so one client may be shared between threads."""

    def __init__(self, path: Path | str | None = None, timeout: float = 30) -> None:
        given = path or os.environ.get("SEVOD_SOCKET")
        self._paths = [Path(given)] if given else [paths.socket(), paths.SERVICE_SOCKET]
        self._timeout = timeout

    def status(self, since: float | None = None) -> Status:
        """With `since`, a Unix time, also a summary of what has happened since then, across restarts."""
        return cast(Status, self.call("status", {"since": since}))

    @contextmanager
    def borrow(self) -> Iterator[Record]:
        """The daemon parks and closes its devices until the block ends, and then starts afresh."""
        with self._messages("lend", {}, wait=True) as messages:
            yield next(messages)["result"]

    def navigate(self) -> StateReply:
        return cast(StateReply, self.call("navigate"))

    def stop(self) -> StateReply:
        """Returns once the arm is parked and the base is still, or the robot is in `fault`."""
        return cast(StateReply, self.call("stop", wait=True))

    def grasp(self) -> GraspReply:
        """Returns once the attempt is over."""
        return cast(GraspReply, self.call("grasp", wait=True))

    def teleop(self) -> StateReply:
        return cast(StateReply, self.call("teleop"))

    def estop(self) -> StateReply:
        return cast(StateReply, self.call("estop"))

    def reset(self) -> StateReply:
        return cast(StateReply, self.call("reset", wait=True))

    def release(self, *, confirm: bool) -> StateReply:
        return cast(StateReply, self.call("release", {"confirm": confirm}))

    def led(self, on: bool | None = None) -> bool:
        return bool(self.call("led", {"on": on})["on"])

    def detect(self) -> dict[str, list[Found]]:
        return cast(dict[str, list[Found]], self.call("detect")["cameras"])

    def snapshot(self, cameras: Sequence[str] = (), raw: bool = False) -> dict[str, bytes]:
        """A PNG from each camera."""
        from base64 import b64decode

        pictures = self.call("snapshot", {"cameras": list(cameras), "raw": raw})["cameras"]
        return {camera: b64decode(picture) for camera, picture in pictures.items()}

    def record(self, action: str = "status", **params: Any) -> RecordingStatus:
        """`begin` takes a `folder` and, if wanted, `episodes` and `vary`."""
        return cast(RecordingStatus, self.call("record", {"action": action, **params}, wait=action != "status"))

    def plugins(self) -> list[Record]:
        return cast(list[Record], self.call("plugins")["plugins"])

    def events(self, follow: bool = False, last: int = 100) -> Iterator[Record]:
        return self._records("events", {"follow": follow, "last": last})

    def logs(
        self, follow: bool = False, last: int = 100, level: str = "info", since: float = 0, grasp: str | None = None
    ) -> Iterator[Record]:
        """`since` is a Unix time."""
        return self._records("logs", {"follow": follow, "last": last, "level": level, "since": since, "grasp": grasp})

    def call(self, method: str, params: Record | None = None, wait: bool = False) -> Any:
        """Any method by name. `wait` lifts the time-out."""
        with self._messages(method, params or {}, wait) as messages:
            return next(messages)["result"]

    def _records(self, method: str, params: Record) -> Iterator[Record]:
        with self._messages(method, params, params["follow"]) as messages:
            yield from next(messages)["result"]["records"]
            if params["follow"]:
                yield from (message["params"] for message in messages)

    @contextmanager
    def _messages(self, method: str, params: Record, wait: bool) -> Iterator[Iterator[Record]]:
        def read() -> Iterator[Record]:
            try:
                connection.sendall(json.dumps(request).encode() + b"\n")
                while (line := lines.readline()).endswith(b"\n"):
                    message = json.loads(line)
                    if "error" in message:
                        raise RemoteError(message["error"]["code"], message["error"]["message"])
                    yield message
            except TimeoutError as error:
                raise SevodError(
                    f"sevod gave no answer in {self._timeout:g} s. It may be frozen; restart it."
                ) from error
            except ConnectionError:
                pass
            raise NotRunning("sevod closed the connection. Its log says why.")

        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        with self._connect() as connection, connection.makefile("rb") as lines:
            connection.settimeout(None if wait else self._timeout)
            yield read()

    def _connect(self) -> socket.socket:
        for path in self._paths:
            connection = socket.socket(socket.AF_UNIX)
            connection.settimeout(self._timeout)
            try:
                connection.connect(str(path))
            except OSError as error:
                connection.close()
                if isinstance(error, PermissionError):
                    raise SevodError(f"No permission to use {path}. Join the group that owns it.") from error
                if not isinstance(error, FileNotFoundError | ConnectionRefusedError):
                    raise SevodError(f"Cannot connect to {path}: {error}. Check --socket.") from error
            else:
                return connection
        raise NotRunning(
            f"sevod is not running: nothing listens on {' or '.join(map(str, self._paths))}. "
            "Start it with `sevod --sim` or `sevod --config FILE`, or name its socket with --socket."
        )
