import importlib.util
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal

from pydantic import Field

from sevod.api import (
    ButtonDriver,
    ChassisDriver,
    Check,
    Context,
    Driver,
    Finding,
    LightDriver,
    Model,
    SevodError,
    hookimpl,
)
from sevod_hardware import nodes
from sevod_hardware.gpio.pins import Pin


class Output:
    def __init__(self, driver: "_Output", context: Context) -> None:
        self._off = driver.active_low
        self._pin = Pin(driver.board, driver.pin, context.cache_dir, initial=self._off)

    def set(self, on: bool) -> None:
        self._pin.write(on != self._off)

    def close(self) -> None:
        try:
            if not self._pin.closed:
                self.set(False)
        finally:
            self._pin.close()


class StopLine(Output):
    def __init__(self, driver: "GpioChassis", context: Context) -> None:
        super().__init__(driver, context)
        self._pulsed, self._active = driver.signal == "pulse", False

    def permit(self, drive: bool) -> None:
        # Each edge comes from a tick of the motion loop itself; a PWM would outlive it.
        self._active = drive and not (self._pulsed and self._active)
        self.set(self._active)

    def moving(self) -> None:
        return None


class NormallyClosed:
    """Wired from the pin to ground, so a pressed button and a cut wire both read high."""

    def __init__(self, driver: "GpioButton", context: Context) -> None:
        self._pin = Pin(driver.board, driver.pin, context.cache_dir, initial=None)
        self.pressed, self.close = self._pin.read, self._pin.close


class _OnPin(Model):
    type: ClassVar[str] = "gpio"
    board: Literal["pi", "jetson"]
    pin: int = Field(ge=1, le=40)
    """Its position on the 40-pin header."""

    def address(self) -> str:
        return f"pin {self.pin}"

    def check(self) -> None:
        if importlib.util.find_spec({"pi": "lgpio", "jetson": "Jetson"}[self.board]) is None:
            raise SevodError(f"the GPIO library is not installed. Install sevod with its `{self.board}` extra.")


class _Output(_OnPin):
    active_low: bool = False


class GpioLight(_Output, LightDriver):
    def open(self, context: Context) -> Output:
        return Output(self, context)


class GpioChassis(_Output, ChassisDriver):
    signal: Literal["pulse", "level"]
    """No default: a Pi keeps a level after a crash, so the choice must be made knowingly."""

    def warnings(self) -> list[str]:
        return ['a frozen computer can hold a level at go. Prefer signal = "pulse".'] * (self.signal == "level")

    def open(self, context: Context) -> StopLine:
        return StopLine(self, context)


class GpioButton(_OnPin, ButtonDriver):
    def open(self, context: Context) -> NormallyClosed:
        return NormallyClosed(self, context)


def check_pins(drivers: Mapping[str, Driver[Any]]) -> Iterator[Finding]:
    if any(isinstance(driver, _OnPin) for driver in drivers.values()):
        for chip in sorted(nodes.DEV.glob("gpiochip*"))[:1]:
            yield from nodes.check_access("GPIO", chip)


@hookimpl
def sevod_drivers() -> list[type[Driver[Any]]]:
    return [GpioLight, GpioChassis, GpioButton]


@hookimpl
def sevod_checks() -> list[Check]:
    return [check_pins]
