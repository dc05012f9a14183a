"""The serial heartbeat of docs/hardware.md."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from sevod.api import ChassisDriver, Check, ConfigPath, Context, Driver, Finding, SevodError, hookimpl
from sevod_hardware import nodes
from sevod_hardware.chassis.odometry import Odometry, once_heard

_ANSWERS = {b"MOVING": True, b"STILL": False, b"OK": None}


class Heartbeat:
    def __init__(self, driver: "SerialChassis") -> None:
        import serial

        try:
            self._port = serial.Serial(str(driver.port), driver.baud, timeout=0, write_timeout=0, exclusive=True)
        except (OSError, ValueError) as error:
            raise SevodError(f"cannot open {driver.port}. Check the cable, and that nothing else uses it.") from error
        self._odometry, self._unfinished = Odometry(str(driver.port)), b""
        self._write(b"\n")  # ends any half line that a crash left behind

    def permit(self, drive: bool) -> None:
        self._write(b"GO\n" if drive else b"STOP\n")

    def moving(self) -> bool | None:
        *lines, rest = (self._unfinished + self._port.read(4096)).split(b"\n")
        self._unfinished = rest[-16:]
        for line in lines:
            if line.strip() in _ANSWERS:
                self._odometry.hear(_ANSWERS[line.strip()])
        return self._odometry.moving()

    def close(self) -> None:
        self._port.close()

    def _write(self, line: bytes) -> None:
        # A queue of old GOs would outlast the permission that they stood for.
        if self._port.out_waiting > 16:
            self._port.reset_output_buffer()
        self._port.write(line)


class SerialChassis(ChassisDriver):
    type = "serial"
    port: ConfigPath
    baud: int = Field(115200, ge=9600, le=4_000_000)

    def address(self) -> str:
        return str(self.port.resolve())

    def warnings(self) -> list[str]:
        return nodes.unstable(self.port)

    def open(self, context: Context) -> Heartbeat:
        return once_heard(Heartbeat(self))


def check_port(drivers: Mapping[str, Driver[Any]]) -> Iterator[Finding]:
    if isinstance(chassis := drivers["chassis"], SerialChassis):
        yield from nodes.check_access("chassis", chassis.port)


@hookimpl
def sevod_drivers() -> list[type[ChassisDriver]]:
    return [SerialChassis]


@hookimpl
def sevod_checks() -> list[Check]:
    return [check_port]
