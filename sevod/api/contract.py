"""The observation contract: how a recording or a checkpoint saw the robot."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt

from sevod import stored
from sevod.api.values import Model

CONTRACT_FILE = "sevo_contract.json"
REFERENCE_FOLDER = "sevo_reference"
"""Beside the contract: one raw `<camera>.jpg` per camera."""

_POSE_TOLERANCE = 2.0  # degrees; a servo stops this far from its goal

Channel = Annotated[int, Field(ge=0, le=255)]


class Overlay(Model):
    enabled: bool = True
    alpha: float = Field(0.45, ge=0, le=1)
    color: tuple[Channel, Channel, Channel] = (255, 255, 0)


class CameraContract(Model):
    size: tuple[PositiveInt, PositiveInt] | None = None
    """Width and height at capture."""
    settings: dict[str, float | str] | None = None


class DetectorContract(Model):
    weights_sha256: str
    target: str
    confidence: float


class Contract(Model):
    """A field left as None was not stated, as with a plain LeRobot checkpoint, and fits any robot."""

    version: Literal[1] = 1
    robot: str | None = None
    cameras: dict[str, CameraContract]
    input_size: tuple[PositiveInt, PositiveInt] | None = None
    """Width and height that the policy takes. None in a recording, which keeps frames whole."""
    resize: Literal["area"] = "area"
    detector: DetectorContract | None = None
    overlay: Overlay
    led: bool
    joint_units: Literal["degrees", "normalized"]
    joint_ranges: dict[str, tuple[float, float]] | None = None
    rest_pose: tuple[float, ...] | None = None
    fps: PositiveInt
    task: str | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        return stored.load(cls, folder / CONTRACT_FILE)

    def write(self, folder: Path) -> None:
        stored.save(self, folder / CONTRACT_FILE)

    def seen_at(self, size: tuple[int, int] | None, overlay: bool) -> Self:
        """A recording's contract, for whoever takes its frames at `size`, or at the first camera's."""
        size = size or next(iter(self.cameras.values())).size
        painted = self.overlay.model_copy(update={"enabled": overlay and self.overlay.enabled})
        return self.model_copy(update={"input_size": size, "overlay": painted})

    def mismatches(self, robot: "Contract", made: str = "the policy was trained") -> list[str]:
        """One line per difference between this contract and what the robot does today, with both sides."""
        ignored = {"input_size", "task"} | (set() if self.overlay.enabled else {"detector"})
        trained, actual = (side.model_dump(mode="json", exclude=ignored) for side in (self, robot))
        return [line for key in trained for line in _differences(key, trained[key], actual[key], made)]


def _differences(key: str, trained: Any, actual: Any, made: str) -> Iterator[str]:
    if isinstance(trained, dict) and isinstance(actual, dict):
        if trained.keys() == actual.keys():
            for name in trained:
                yield from _differences(f"{key}.{name}", trained[name], actual[name], made)
            return
        trained, actual = sorted(trained), sorted(actual)
    elif trained is None or trained == actual or _same_pose(key, trained, actual):
        return
    yield f"{key}: {made} with {json.dumps(trained)}, the robot has {json.dumps(actual)}"


def _same_pose(key: str, trained: Any, actual: Any) -> bool:
    if not key.startswith(("rest_pose", "joint_ranges.")) or actual is None or len(trained) != len(actual):
        return False
    return all(abs(one - other) <= _POSE_TOLERANCE for one, other in zip(trained, actual, strict=True))
