import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import asdict
from typing import Any, ClassVar

from sevod.api import (
    ArmDriver,
    ArmModel,
    Check,
    ConfigPath,
    Context,
    Driver,
    Finding,
    LeaderDriver,
    Model,
    SevodError,
    hookimpl,
)
from sevod_hardware import nodes
from sevod_hardware.so101 import bus
from sevod_hardware.so101.arm import Follower, Leader, Servos


class _Port(Model):
    type: ClassVar[str] = "so101"
    command: ClassVar[str]
    port: ConfigPath
    calibration: ConfigPath

    @classmethod
    def discover(cls) -> list[dict[str, str]]:
        found = []
        for port in nodes.stable_names("serial"):
            try:
                Servos(bus.connect(port, {})).close()
            except SevodError:
                continue
            found.append({"port": str(port)})
        return found

    def address(self) -> str:
        return str(self.port.resolve())

    def warnings(self) -> list[str]:
        return nodes.unstable(self.port)

    def calibrate(self) -> None:
        """LeRobot's own procedure and file. It switches the torque off."""
        servos = bus.connect(self.port, {})
        with closing(Servos(servos)):
            self.calibration.parent.mkdir(parents=True, exist_ok=True)
            partial = self.calibration.with_suffix(".partial")
            partial.touch()  # fails now, not after the servos have been changed
            before = servos.read_calibration()
            try:
                recorded = servos.record_calibration("position", full_turn_motors=["wrist_roll"])
                servos.write_calibration(recorded)
            except BaseException as error:
                servos.write_calibration(before)
                partial.unlink()
                if isinstance(error, ValueError):
                    raise SevodError("A joint was never moved. Nothing has changed; calibrate again.") from error
                raise
        partial.write_text(json.dumps({name: asdict(each) for name, each in recorded.items()}, indent=4))
        partial.chmod(0o644)
        partial.replace(self.calibration)


class So101Arm(_Port, ArmDriver):
    command = "sevoctl calibrate"

    def ranges(self, model: ArmModel) -> dict[str, tuple[float, float]]:
        return bus.ranges(bus.read_calibration(self.calibration, self.command))

    def open(self, context: Context) -> Follower:
        return Follower(bus.connect_calibrated(self.port, self.calibration, self.command))


class So101Leader(_Port, LeaderDriver):
    command = "sevoctl calibrate --leader"

    def open(self, context: Context) -> Leader:
        return Leader(bus.connect_calibrated(self.port, self.calibration, self.command))


def check_servos(drivers: Mapping[str, Driver[Any]]) -> Iterator[Finding]:
    for name, driver in drivers.items():
        if not isinstance(driver, _Port):
            continue
        yield from nodes.check_access(name, driver.port)
        try:
            servos = bus.connect_calibrated(driver.port, driver.calibration, driver.command)
        except SevodError as error:
            yield Finding(f"{name} servos", False, str(error))
            continue
        with closing(Servos(servos)):
            registers = ("Model_Number", "Firmware_Major_Version", "Firmware_Minor_Version", "Present_Voltage")
            rows = zip(bus.JOINTS, *(bus.read_all(servos, each, 2) for each in registers), strict=True)
            for joint, model, major, minor, volts in rows:
                yield Finding(f"{name} {joint}", True, f"model {model:g}, firmware {major:g}.{minor:g}, {volts / 10} V")


@hookimpl
def sevod_drivers() -> list[type[Driver[Any]]]:
    return [So101Arm, So101Leader]


@hookimpl
def sevod_checks() -> list[Check]:
    return [check_servos]
