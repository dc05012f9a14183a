"""The LED as a folder under /sys/class/leds, such as the `gpio-led` overlay makes on a Raspberry Pi."""

from pathlib import Path

from sevod.api import ConfigPath, Context, LightDriver, SevodError, hookimpl


class Led:
    def __init__(self, folder: Path) -> None:
        self._brightness = folder / "brightness"
        self._full = (folder / "max_brightness").read_text()

    def set(self, on: bool) -> None:
        self._brightness.write_text(self._full if on else "0")

    def close(self) -> None:
        """Nothing is kept open."""


class SysfsLed(LightDriver):
    type = "sysfs"
    folder: ConfigPath

    def check(self) -> None:
        if not (self.folder / "max_brightness").is_file():
            raise SevodError(f"{self.folder} is not an LED. Pick a folder from /sys/class/leds.")

    def open(self, context: Context) -> Led:
        return Led(self.folder)


@hookimpl
def sevod_drivers() -> list[type[LightDriver]]:
    return [SysfsLed]
