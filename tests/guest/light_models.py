"""A detector that an emulated CPU can afford, and an LED that notes who switches it."""

import sys
from pathlib import Path

from sevod.api import DetectorContract, DetectorDriver, LightDriver, hookimpl


class Device:
    runtime = "none"

    def detect(self, image):
        return []

    def set(self, on):
        Path("/var/lib/sevod/led-" + ("make-safe" if "--make-safe" in sys.argv else "daemon")).write_text(str(on))

    def close(self):
        pass


class Blind(DetectorDriver):
    type = "guest"

    def contract(self):
        return DetectorContract(weights_sha256="", target=self.target, confidence=self.confidence)

    def open(self, context):
        return Device()


class Noted(LightDriver):
    type = "guest"

    def open(self, context):
        return Device()


@hookimpl
def sevod_drivers():
    return [Blind, Noted]
