"""The real detector and policy, which can be slowed down, and return NaN for as long as a file says so."""

import math
import os
import time
from pathlib import Path

import numpy as np

from sevod.api import Detection, hookimpl
from sevod_models.policies.plugin import Act
from sevod_models.yolo.plugin import Yolo


def poisoned(device, method, name, nonsense):
    real, trigger = getattr(device, method), Path(os.environ["WIRE_DEV"]) / f"{name}-nan"

    def infer(given):
        time.sleep(float(os.environ.get(f"{name.upper()}_DELAY", 0)))
        return nonsense if trigger.exists() else real(given)

    setattr(device, method, infer)
    return device


class FaultyYolo(Yolo):
    type = "faulty"

    def open(self, context):
        nonsense = [Detection("bottle", math.nan, (0, 0, 1, 1), np.ones((1, 1), bool))]
        return poisoned(super().open(context), "detect", "detector", nonsense)


class FaultyAct(Act):
    type = "faulty"

    def open(self, context):
        return poisoned(super().open(context), "predict", "policy", np.full((40, 6), math.nan))


@hookimpl
def sevod_drivers():
    return [FaultyYolo, FaultyAct]
