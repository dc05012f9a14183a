"""Six STS3215 servos on one port. LeRobot's robot class is not used: connecting it drops the arm."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter, ValidationError

from sevod.api import Joints, Model, SevodError

JOINTS = ("shoulder_pan", "shoulder_lift", "elbow_flex", "wrist_flex", "wrist_roll", "gripper")
_DEGREES_A_STEP = 360 / 4095
_IN_THE_SERVO = ("homing_offset", "range_min", "range_max")


class JointCalibration(Model):
    id: int
    drive_mode: int
    homing_offset: int
    range_min: int
    range_max: int


type Calibration = dict[str, JointCalibration]


def read_calibration(path: Path, command: str) -> Calibration:
    """A file in LeRobot's format."""
    try:
        calibration = TypeAdapter(dict[str, JointCalibration]).validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise SevodError(f"cannot read the calibration {path}: {error.strerror}. Run `{command}`.") from error
    except (ValidationError, UnicodeDecodeError) as error:
        raise SevodError(f"{path} is not a LeRobot calibration file. Run `{command}`.") from error
    if set(calibration) != set(JOINTS) or any(each.range_min >= each.range_max for each in calibration.values()):
        raise SevodError(f"{path} needs a range for each of {', '.join(JOINTS)}. Run `{command}`.")
    return calibration


def ranges(calibration: Calibration) -> dict[str, tuple[float, float]]:
    halves = {name: (each.range_max - each.range_min) / 2 * _DEGREES_A_STEP for name, each in calibration.items()}
    return {name: (-halves[name], halves[name]) for name in JOINTS} | {"gripper": (0, 100)}


def connect(port: Path, calibration: Calibration) -> Any:
    """Reads only."""
    from lerobot.motors import Motor, MotorCalibration, MotorNormMode, SerialMotorsBus

    units = dict.fromkeys(JOINTS, MotorNormMode.DEGREES) | {"gripper": MotorNormMode.RANGE_0_100}
    motors = {name: Motor(number, "sts3215", units[name]) for number, name in enumerate(JOINTS, 1)}
    bus = SerialMotorsBus(
        str(port), motors, {name: MotorCalibration(**dict(each)) for name, each in calibration.items()}
    )
    try:
        bus.connect()
    except ConnectionError as error:
        raise SevodError(f"cannot talk through {port}. Check the cable, and that nothing else uses it.") from error
    except RuntimeError as error:
        raise SevodError(f"{' '.join(str(error).split('Full expected')[0].split())} Check power and cables.") from error
    return bus


def connect_calibrated(port: Path, path: Path, command: str) -> Any:
    """Refuses servos whose own calibration is not the file's, which also tells one arm from another."""
    calibration = read_calibration(path, command)
    bus = connect(port, calibration)
    try:
        held = {name: JointCalibration(**asdict(each)) for name, each in bus.read_calibration().items()}
        if differing := _differing(calibration, held):
            if other := next((each for each in _neighbours(path) if _fits(each, held)), None):
                raise SevodError(f"the arm on {port} is the one calibrated in {other}. Swap the two arms' cables.")
            raise SevodError(f"{', '.join(differing)} on {port} differ from {path}. Run `{command}`.")
    except BaseException:
        bus.disconnect(disable_torque=False)
        raise
    return bus


def read_all(bus: Any, register: str, retries: int = 0) -> Joints:
    try:
        values = bus.sync_read(register, num_retry=retries)
    except ConnectionError as error:
        raise SevodError(f"the servos do not answer ({error.__cause__}). Check power and cables.") from error
    return np.array([values[name] for name in JOINTS], np.float64)


def _differing(one: Calibration, other: Calibration) -> list[str]:
    return [
        name for name in JOINTS if any(getattr(one[name], key) != getattr(other[name], key) for key in _IN_THE_SERVO)
    ]


def _neighbours(path: Path) -> list[Path]:
    """Beside it, as `sevoctl setup` keeps them, or in LeRobot's own tree."""
    return [*path.parent.glob("*.json"), *path.parent.glob("../../*/so_*er/*.json")]


def _fits(path: Path, held: Calibration) -> bool:
    try:
        return not _differing(read_calibration(path, ""), held)
    except SevodError:
        return False
