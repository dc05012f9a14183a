"""Puts the emulated hardware beneath every Python process that has this folder on its path."""

import fcntl
import os
import socket
import sys
import time
from pathlib import Path

import cv2

from sevod_hardware import nodes
from tests.wire import header, v4l2

DEV = nodes.DEV = Path(os.environ["WIRE_DEV"])
cv2.VideoCapture, fcntl.ioctl = v4l2.video_capture, v4l2.ioctl
if "JETSON_TESTING_MODEL_NAME" in os.environ:
    header.fake_tegra_chip(DEV)

real_time = time.time
time.time = lambda: real_time() + (-4e8 if (DEV / "clock-jumped").exists() else 0)


def note_network_use(event, arguments):
    connecting = event in ("socket.connect", "socket.sendto") and arguments[0].family != socket.AF_UNIX
    if connecting or event in ("socket.getaddrinfo", "socket.gethostbyname"):
        (DEV / "network-used").write_text(f"{event} {arguments}")
        raise OSError("these tests allow no network")


sys.addaudithook(note_network_use)
