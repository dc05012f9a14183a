"""What lies beneath the two GPIO libraries. A line's level is a file, which outlives the process as on a Pi."""

import fcntl
import os
import subprocess
import sys
import types
from pathlib import Path

# The chip's line behind each header pin that the tests use.
LINES = {"pi": {7: 4, 29: 5, 31: 6}, "jetson": {7: 144, 29: 105, 31: 106}}
PACKAGES = {"pi": "rpi-lgpio==0.6", "jetson": "Jetson.GPIO==2.1.13"}


def install_library(board, folder):
    """The real one, apart: both own the name RPi.GPIO."""
    uv = [Path(sys.executable).with_name("uv"), "--quiet", "pip", "install", "--python", sys.executable]
    subprocess.run([*uv, "--no-deps", "--target", folder, PACKAGES[board]], check=True)
    return folder


class Header:
    def __init__(self, folder, board):
        self.folder, self._lines = folder, LINES[board]
        folder.mkdir(parents=True, exist_ok=True)

    def levels(self, pin):
        """Every level that the pin has had."""
        path = self.folder / f"line{self._lines[pin]}"
        return path.read_text() if path.exists() else ""

    def drive(self, pin, level):
        write(self.folder, self._lines[pin], level)


def write(folder, line, level):
    with (folder / f"line{line}").open("a") as file:
        file.write(str(int(level)))


def read(folder, line):
    """With nothing connected, the pull-up wins."""
    path = folder / f"line{line}"
    return int(path.read_text()[-1:] or 1) if path.exists() else 1


def claim(folder, line):
    """Only one process can hold a line."""
    descriptor = os.open(folder / f"claim{line}", os.O_CREAT | os.O_RDWR)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise
    return descriptor


def fake_lgpio(folder):
    """Called when lgpio is imported, with that import's side effects."""
    os.chdir(os.environ.get("LG_WD", "/proc"))
    Path(".lgd-nfy0").touch()
    held = {}

    def take(line, mode):
        held[line] = (held[line][0] if line in held else claim(folder, line), mode)
        return 0

    return types.SimpleNamespace(
        error=OSError,
        **dict.fromkeys(["SET_PULL_NONE", "SET_PULL_UP", "SET_PULL_DOWN"], 0),
        gpiochip_open=lambda number: 1,
        gpio_get_mode=lambda chip, line: held.get(line, (0, 0))[1],
        gpio_claim_input=lambda chip, line, flags: take(line, 0x100),
        gpio_claim_output=lambda chip, line, level, flags: take(line, 0x200) or write(folder, line, level) or 0,
        gpio_write=lambda chip, line, level: write(folder, line, level) or 0,
        gpio_read=lambda chip, line: read(folder, line),
        gpio_free=lambda chip, line: line in held and os.close(held.pop(line)[0]),
    )


def fake_tegra_chip(folder):
    """Answers the kernel's GPIO ioctls on /dev/gpiochip0."""
    access, listdir, open_, ioctl, lines = os.access, os.listdir, os.open, fcntl.ioctl, {}

    def chip_ioctl(descriptor, request, *arguments):
        if request == 0x8044B401:
            arguments[0].label = b"tegra234-gpio"
        elif request == 0xC16CB403:
            os.fstat(descriptor)
            handle = arguments[0]
            handle.fd = claim(folder, handle.lineoffsets[0])
            lines[handle.fd] = handle.lineoffsets[0]
            if handle.flags & 2:
                write(folder, lines[handle.fd], handle.default_values[0])
        elif request == 0xC040B408:
            arguments[0].values[0] = read(folder, lines[descriptor])
        elif request == 0xC040B409:
            write(folder, lines[descriptor], arguments[0].values[0])
        else:
            return ioctl(descriptor, request, *arguments)

    # /dev/mem is out of a hardened service's reach too.
    elsewhere = {"/dev/gpiochip0": os.devnull, "/dev/mem": folder / "absent"}
    os.access = lambda path, *rest, **options: access(elsewhere.get(path, path), *rest, **options)
    os.open = lambda path, *rest, **options: open_(elsewhere.get(path, path), *rest, **options)
    os.listdir = lambda path=".": ["gpiochip0"] if path == "/dev/" else listdir(path)
    fcntl.ioctl = chip_ioctl
