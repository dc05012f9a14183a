"""Device kinds: for each, what the device does and the config table that opens it.

Every call may block and may raise; the daemon calls one device from one thread at a time.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Protocol, runtime_checkable

from pydantic import Field

from sevod.api.contract import Contract, DetectorContract
from sevod.api.robot import ArmModel
from sevod.api.values import ArmReading, ConfigPath, Detection, Frame, Image, Joints, Model, Observation
from sevod.errors import SevodError

PERSON = "person"
CHASSIS_LEASE = 0.2
"""Seconds for which one `Chassis.permit(True)` may hold."""


class Device(Protocol):
    def close(self) -> None:
        """Release the device. Safe to call twice, and while another call has hung."""


@runtime_checkable
class Described(Protocol):
    """Any device may add this."""

    def detail(self) -> str:
        """A few words for `sevoctl status`. Must not block."""


@runtime_checkable
class Probed(Protocol):
    """A detector or a policy that depends on something outside its process may add this."""

    def probe(self) -> None:
        """Raise if it could not answer now. Called twice a second while it is not in use."""


class Camera(Device, Protocol):
    def read(self) -> Frame:
        """The newest frame, at the configured size, and never one that was returned before."""


class Light(Device, Protocol):
    def set(self, on: bool) -> None: ...


class Chassis(Device, Protocol):
    def permit(self, drive: bool) -> None:
        """Give or withhold permission to drive. Permission must lapse by itself after `CHASSIS_LEASE`."""

    def moving(self) -> bool | None:
        """None if there is no odometry; the cameras then tell."""


class Button(Device, Protocol):
    def pressed(self) -> bool:
        """A broken wire must count as pressed."""


class Arm(Device, Protocol):
    """Opening and closing an arm leave its torque and its goal as they were."""

    def read(self) -> ArmReading: ...

    def held_goal(self) -> Joints | None:
        """The goal that the servos are holding, or None while all their torque is off."""

    def write(self, goal: Joints) -> None: ...

    def torque(self, on: bool) -> None: ...


class Leader(Device, Protocol):
    def read(self) -> Joints: ...


class Detector(Device, Protocol):
    @property
    def runtime(self) -> str:
        """What runs the model, for `sevoctl status`."""

    def detect(self, image: Image) -> Sequence[Detection]:
        """Every target in an image of any size and, if there is one, every `PERSON`. A failure must raise."""


class Policy(Device, Protocol):
    @property
    def runtime(self) -> str: ...

    def predict(self, observation: Observation) -> Joints:
        """The goals to execute, one row per tick, starting at the observation."""


@dataclass(frozen=True)
class Context:
    name: str
    """The device's name on the robot, such as `front` or `arm`."""
    cache_dir: Path
    """Kept between starts; may be emptied at any time. It may not exist yet."""
    threads: int = 1
    """How many cores a model may keep busy."""
    simulator: Path | None = None
    """The simulator's socket, when one runs."""


class Driver[D: Device](Model, ABC):
    """A config table that opens a device. It is pickled into the process that owns the device."""

    kind: ClassVar[str]
    type: ClassVar[str]
    """The value of `type` that selects this driver in a config file."""

    @classmethod
    def discover(cls) -> list[dict[str, str]]:
        """For `sevoctl setup`: the keys that would select each such device that is plugged in."""
        return []

    def address(self) -> str | None:
        """What it occupies, such as a resolved device path. Two devices cannot share one."""
        return None

    def download(self) -> None:
        """For `sevoctl setup`: fetch any files that it needs and lacks."""

    def calibrate(self) -> None:
        """For `sevoctl calibrate`. May prompt."""
        raise SevodError(f"A {self.kind} of type {self.type!r} needs no calibration.")

    def check(self) -> None:
        """Raise `SevodError` for what can be seen to be wrong without touching hardware or loading a model."""

    def warnings(self) -> list[str]:
        """What is allowed but probably a mistake. Shown at the start, by `--check` and by the doctor."""
        return []

    @abstractmethod
    def open(self, context: Context) -> D: ...


class CameraDriver(Driver[Camera]):
    kind = "camera"
    width: int = Field(640, ge=16, le=4096)
    height: int = Field(480, ge=16, le=4096)
    fps: int = Field(30, ge=1, le=240)
    mount: Literal["body", "wrist"] = "body"

    def settings(self) -> dict[str, float | str]:
        """The settings that change the picture, for the contract."""
        return {}


class LightDriver(Driver[Light]):
    kind = "light"
    obeys: ClassVar[bool] = True
    """False for an LED that sevod cannot switch."""


class ChassisDriver(Driver[Chassis]):
    kind = "chassis"
    obeys: ClassVar[bool] = True
    """False for a base that sevod cannot stop."""


class ButtonDriver(Driver[Button]):
    kind = "estop"


class ArmDriver(Driver[Arm]):
    kind = "arm"

    def ranges(self, model: ArmModel) -> dict[str, tuple[float, float]]:
        """Each joint's calibrated range, found without touching hardware."""
        return {joint.name: joint.range for joint in model.joints}


class LeaderDriver(Driver[Leader]):
    kind = "leader"


class DetectorDriver(Driver[Detector]):
    kind = "detector"
    target: str = Field("bottle", min_length=1)
    confidence: float = Field(0.25, gt=0, lt=1)
    grasp_confidence: float = Field(0, ge=0, lt=1)
    """A higher bar for starting a grasp. The overlay is better off with a low one, as jaws hide the target."""

    @abstractmethod
    def contract(self) -> DetectorContract: ...


class PolicyDriver(Driver[Policy]):
    kind = "policy"
    remote: ClassVar[bool] = False
    """It runs on another computer, which the daemon waits for."""

    @abstractmethod
    def contract(self) -> Contract:
        """How the policy was trained, with `input_size` set. Must not load the model."""

    def label(self) -> str:
        """Tells it from other policies, in `sevoctl status` and in reports."""
        return self.type

    def references(self) -> Path | None:
        """A folder with a raw `<camera>.jpg` from the policy's recordings."""
        return None


class CheckpointDriver(PolicyDriver):
    """For a folder from LeRobot's trainer. Its `type` is that of the policy's config."""

    checkpoint: ConfigPath

    @abstractmethod
    def parameters(self) -> Iterable[tuple[str, int, bool]]:
        """For `sevoctl inspect`: each one's name, its size, and whether it trains."""

    @abstractmethod
    def pack(self) -> None:
        """Copy into the folder whatever else the policy needs, so that it loads offline."""

    @abstractmethod
    def export(self, output: Path) -> None:
        """For `sevoctl policy export`."""

    @abstractmethod
    def serve(self, listen: str, tls: Path | None, device: str) -> None:
        """For `sevoctl policy serve`."""
