"""Messages as MCAP: JSON, in Foxglove's own schemas where it has one."""

import base64
import json
import time
from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

from mcap.writer import Writer

from sevod import records
from sevod.api import Frame
from sevod.config.setup import Setup
from sevod.core.gate import Look
from sevod.core.messages import Sighting, Thought, Tick
from sevod.core.overlay import target_mask
from sevod.pictures import jpeg, png

VERSION = "1"
ABOUT = "sevod"
CAMERA, MASK, JOINTS, POLICY, EVENTS = "/camera/", "/mask/", "/joints", "/policy", "/events"

_TEXT, _NUMBER = {"type": "string"}, {"type": "number"}
_STAMP = {"type": "object", "title": "time", "properties": {"sec": {"type": "integer"}, "nsec": {"type": "integer"}}}
_PICTURE = {"frame_id": _TEXT, "format": _TEXT, "data": _TEXT | {"contentEncoding": "base64"}}
_LOG = {"level": {"type": "integer"}, "message": _TEXT, "name": _TEXT, "file": _TEXT, "line": {"type": "integer"}}
_INFO = 2


class IncidentWriter:
    def __init__(self, file: BinaryIO, setup: Setup, about: Mapping[str, str]) -> None:
        self._mcap, self._target = Writer(file), setup.detector.target
        self._mcap.start(library="sevod")
        self._mcap.add_metadata(ABOUT, {"version": VERSION, **about})
        self._joints = [joint.name for joint in setup.robot.arm.joints]
        self._epoch = time.time_ns() - time.monotonic_ns()
        self._channels: dict[str, int] = {}
        self._schemas: dict[str, int] = {}
        self._written: set[tuple[str, float]] = set()

    def write(self, messages: Iterable[Sighting | Look | Tick | Thought], events: Iterable[records.Record]) -> None:
        pose = {"type": "object", "properties": dict.fromkeys(self._joints, _NUMBER)}
        for message in messages:
            match message:
                case Sighting(camera, frame):
                    self._frame(camera, frame)
                case Look(camera, taken, shape, detections):
                    self._picture(MASK, camera, taken, "png", png(target_mask(detections, self._target, shape)))
                case Tick(at, joints, goal):
                    poses = {"position": self._named(joints), "goal": self._named(goal)}
                    self._add(JOINTS, "sevod.Joints", dict.fromkeys(poses, pose), self._ns(at), poses)
                case Thought(at, frames, joints, seed, goals):
                    for camera, frame in frames.items():
                        self._frame(camera, frame)
                    # As text: a JSON number cannot hold nanoseconds.
                    taken_at = {camera: str(self._ns(frame.taken)) for camera, frame in frames.items()}
                    thought = {"frames": taken_at, "position": self._named(joints), "goals": goals.round(3).tolist()}
                    self._add(POLICY, "sevod.Chunk", {"position": pose}, self._ns(at), thought | {"seed": seed})
        for event in events:
            text = " ".join(f"{key}={value}" for key, value in event.items() if key not in ("event", "timestamp"))
            line = {"level": _INFO, "name": event["event"], "message": text, "file": "", "line": 0}
            self._add(EVENTS, "foxglove.Log", _LOG, round(records.time_of(event) * 1e9), line)
        self._mcap.finish()  # type: ignore[no-untyped-call]

    def _frame(self, camera: str, frame: Frame) -> None:
        if (camera, frame.taken) not in self._written:
            self._written.add((camera, frame.taken))
            self._picture(CAMERA, camera, frame.taken, "jpeg", jpeg(frame))

    def _picture(self, kind: str, camera: str, taken: float, encoding: str, data: bytes) -> None:
        picture = {"frame_id": camera, "format": encoding, "data": base64.b64encode(data).decode()}
        self._add(kind + camera, "foxglove.CompressedImage", _PICTURE, self._ns(taken), picture)

    def _add(self, topic: str, schema: str, fields: Mapping[str, Any], at: int, body: Mapping[str, Any]) -> None:
        if schema not in self._schemas:
            described = {"title": schema, "type": "object", "properties": {"timestamp": _STAMP, **fields}}
            self._schemas[schema] = self._mcap.register_schema(schema, "jsonschema", json.dumps(described).encode())
        if topic not in self._channels:
            self._channels[topic] = self._mcap.register_channel(topic, "json", self._schemas[schema])
        stamp = dict(zip(("sec", "nsec"), divmod(at, 10**9), strict=True))
        self._mcap.add_message(self._channels[topic], at, json.dumps({"timestamp": stamp, **body}).encode(), at)

    def _named(self, pose: Any) -> dict[str, float]:
        return dict(zip(self._joints, pose.round(3).tolist(), strict=True))

    def _ns(self, monotonic: float) -> int:
        return self._epoch + round(monotonic * 1e9)
