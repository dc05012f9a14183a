"""USB cameras as files. `videoN` holds a camera's abilities and controls, and `videoN.jpg` its newest frame."""

import errno
import fcntl
import json
import os
import time
from pathlib import Path

import cv2
import numpy as np

from sevod_hardware.camera import controls

REAL_CAPTURE, REAL_IOCTL = cv2.VideoCapture, fcntl.ioctl
NAMES = {number: name for name, number in controls.IDS.items()}
GRAIN = np.random.default_rng(0).integers(0, 3, (7, 240, 320, 3), np.uint8)


class Webcam:
    def __init__(self, dev, socket, number, **abilities):
        self.link = dev / f"v4l/by-path/platform-xhci-usb-0:{socket}:1.0-video-index0"
        self.link.parent.mkdir(parents=True, exist_ok=True)
        self._dev, self._abilities = dev, {"format": "MJPG", "fps": 30, "size": [320, 240], "lacks": [], **abilities}
        self.node, self.frozen, self._shots = None, False, 0
        self.plug(number)

    def plug(self, number):
        """Its controls come back at the factory's values."""
        node = self._dev / f"video{number}"
        node.write_text(json.dumps(self._abilities | {"controls": {"auto_white_balance": 1, "auto_focus": 1}}))
        self.link.symlink_to(node)
        self.node = node

    def unplug(self):
        node, self.node = self.node, None
        self.link.unlink()
        node.unlink()

    @property
    def controls(self):
        return json.loads(self.node.read_text())["controls"]

    def show(self, image):
        if not self.frozen:
            self._shots += 1
            self._jpeg = cv2.imencode(".jpg", cv2.add(image[..., ::-1].copy(), GRAIN[self._shots % len(GRAIN)]))[1]
        self.send(self._jpeg.tobytes())

    def send(self, jpeg):
        if node := self.node:
            Path(f"{node}.new").write_bytes(jpeg)
            Path(f"{node}.new").replace(f"{node}.jpg")


class Capture:
    """Stands in for OpenCV's V4L2 back end, with the same surprises: it grants what it can, and says nothing."""

    def __init__(self, path):
        self._node, self._asked = Path(path), {cv2.CAP_PROP_CONVERT_RGB: True}
        self._abilities, self._seen = json.loads(self._node.read_text()), self._stamp()

    def isOpened(self):
        return True

    def set(self, setting, value):
        REAL_CAPTURE().set(setting, value)  # for its checks of the types
        self._asked[setting] = value

    def get(self, setting):
        return {
            cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*self._abilities["format"]),
            cv2.CAP_PROP_FRAME_WIDTH: self._abilities["size"][0],
            cv2.CAP_PROP_FRAME_HEIGHT: self._abilities["size"][1],
            cv2.CAP_PROP_FPS: self._abilities["fps"],
        }[setting]

    def read(self):
        while self._node.exists():
            if (stamp := self._stamp()) not in (self._seen, None):
                self._seen, data = stamp, np.frombuffer(Path(f"{self._node}.jpg").read_bytes(), np.uint8)
                return True, cv2.imdecode(data, cv2.IMREAD_COLOR) if self._asked[cv2.CAP_PROP_CONVERT_RGB] else data[
                    None
                ]
            time.sleep(0.005)
        return False, None

    def release(self):
        pass

    def _stamp(self):
        frame = Path(f"{self._node}.jpg")
        return frame.stat().st_mtime_ns if frame.exists() else None


def video_capture(source, *options):
    return Capture(source) if options == (cv2.CAP_V4L2,) else REAL_CAPTURE(source, *options)


def ioctl(descriptor, request, *arguments):
    if request not in (controls.GET, controls.SET):
        return REAL_IOCTL(descriptor, request, *arguments)
    node = Path(f"/proc/self/fd/{descriptor}").readlink()
    camera, (number, value) = json.loads(node.read_text()), controls.CONTROL.unpack(arguments[0])
    if NAMES[number] in camera["lacks"]:
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    if request == controls.SET:
        camera["controls"][NAMES[number]] = min(value, 6500)
        os.pwrite(descriptor, json.dumps(camera).ljust(1000).encode(), 0)
    return controls.CONTROL.pack(number, camera["controls"][NAMES[number]])
