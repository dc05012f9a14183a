"""V4L2 controls by ioctl: OpenCV reaches only some of them. Numbers are from linux/v4l2-controls.h."""

import errno
import fcntl
import os
import struct
from collections.abc import Mapping
from pathlib import Path

from sevod.api import SevodError

IDS = {
    "auto_white_balance": 0x0098090C,
    "white_balance": 0x0098091A,
    "auto_focus": 0x009A090C,
    "focus": 0x009A090A,
    "auto_exposure": 0x009A0901,
    "exposure": 0x009A0902,  # in steps of 0.1 ms
    "exposure_may_slow_frames": 0x009A0903,
}
MANUAL_EXPOSURE, AUTOMATIC_EXPOSURE = 1, 3
GET, SET = 0xC008561B, 0xC008561C
CONTROL = struct.Struct("Ii")


def apply(device: Path, wanted: Mapping[str, int]) -> list[str]:
    """Sets them in order and reads each back. Gives those that this camera does not have."""
    missing, descriptor = [], os.open(device, os.O_RDWR | os.O_NONBLOCK)
    try:
        for name, value in wanted.items():
            try:
                fcntl.ioctl(descriptor, SET, CONTROL.pack(IDS[name], value))
                held = CONTROL.unpack(fcntl.ioctl(descriptor, GET, CONTROL.pack(IDS[name], 0)))[1]
            except OSError as error:
                if error.errno not in (errno.EINVAL, errno.ENOTTY):
                    raise SevodError(f"{device} refused {name} = {value}: {error.strerror}. Change it.") from error
                missing.append(name)
                continue
            # A driver rounds to its own steps, and clamps to its range.
            if abs(held - value) > 0.05 * abs(value):
                raise SevodError(f"{device} set {name} to {held}, not {value}. Ask for a value that it can take.")
    finally:
        os.close(descriptor)
    return missing
