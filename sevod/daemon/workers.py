"""What runs in the detector's, the policy's and the simulator's processes."""

import ctypes
import mmap
import os
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from sevod.api import (
    Context,
    Detection,
    Detector,
    DetectorDriver,
    Image,
    Joints,
    Observation,
    Policy,
    PolicyDriver,
    Probed,
    Robot,
    Scene,
    SevodError,
    Simulator,
)
from sevod.core.chunks import checked

type Layout = dict[str, tuple[int, ...]]
"""The shapes of the pictures that lie one after another in shared memory."""

_NICENESS = 5  # below the motion loop and the supervisor
_PR_SET_PDEATHSIG = 1


def pictures(memory: mmap.mmap, layout: Layout) -> dict[str, Image]:
    starts = np.cumsum([0, *(np.prod(shape) for shape in layout.values())])
    return {
        name: np.ndarray(layout[name], np.uint8, memory, start) for name, start in zip(layout, starts, strict=False)
    }


def run_detector(connection: Connection, fd: int, driver: DetectorDriver, context: Context, example: Layout) -> None:
    _bind_to_parent(_NICENESS)
    detector = driver.open(context)

    def detect(images: Mapping[str, Image], _: None) -> Sequence[Detection]:
        found = detector.detect(*images.values())
        if not all(0 <= each.score <= 1 for each in found):
            raise SevodError("the detector returned a score that is not a number from 0 to 1")
        return found

    _serve(connection, fd, detector, detect, (example, None))


def run_policy(connection: Connection, fd: int, driver: PolicyDriver, context: Context, example: Any) -> None:
    _bind_to_parent(_NICENESS)
    policy = driver.open(context)

    def predict(images: Mapping[str, Image], rest: tuple[Joints, int]) -> Joints:
        return checked(policy.predict(Observation(images, *rest)), len(rest[0]))

    _serve(connection, fd, policy, predict, example)


def run_simulator(connection: Connection, simulator: Simulator, robot: Robot, scene: Scene, address: Path) -> None:
    _bind_to_parent(0)
    address.unlink(missing_ok=True)
    stage = simulator.serve(robot, scene, address)
    while True:
        connection.send("ready")
        stage.restage(connection.recv())


def _serve(
    connection: Connection, fd: int, model: Detector | Policy, infer: Callable[[Any, Any], Any], example: Any
) -> None:
    memory = mmap.mmap(fd, 0)
    # The first run pays for the runtime's set-up, and gives the supervisor a speed to base its deadline on.
    began = time.monotonic()
    infer(pictures(memory, example[0]), example[1])
    connection.send((model.runtime, time.monotonic() - began))
    while True:
        request = connection.recv()
        if request is None and isinstance(model, Probed):
            model.probe()
        connection.send(None if request is None else infer(pictures(memory, request[0]), request[1]))


def _bind_to_parent(niceness: int) -> None:
    """Die with the supervisor, even from inside a hung model."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    os.nice(niceness)
