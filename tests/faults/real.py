"""Each fault, for a real daemon on a wired robot. A fault lasts for as long as its block."""

import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from sevod import records
from sevod.client import RemoteError
from tests.wire.robot import BUTTON
from tests.wire.servos import STATUS


def lasting(fault):
    """Like `contextmanager`, but the fault is mended even if the block fails."""

    @contextmanager
    def block(*arguments):
        steps = fault(*arguments)
        next(steps)
        try:
            yield
        finally:
            next(steps, None)

    return block


@lasting
def flag(thing, name):
    setattr(thing, name, True)
    yield
    setattr(thing, name, False)


@lasting
def unplugged(port):
    port.unplug()
    yield
    port.plug()


@lasting
def camera_unplugged(robot, renumber):
    cameras = [robot.cameras[name] for name in ("front", "detection")]
    numbers = [int(camera.node.name[-1]) for camera in cameras]
    for camera in cameras:
        camera.unplug()
    yield
    for camera, number in zip(cameras, numbers[:: -1 if renumber else 1], strict=True):
        camera.plug(number)


@lasting
def alarm(servos):
    servos.put(3, STATUS, 0x20)
    yield
    servos.put(3, STATUS, 0)


@lasting
def button(robot):
    robot.header.drive(BUTTON, 1)
    yield
    robot.header.drive(BUTTON, 0)


@lasting
def marked(path):
    path.touch()
    yield
    path.unlink()


@lasting
def signalled(process, number):
    process.send_signal(number)
    yield
    with suppress(psutil.NoSuchProcess):
        process.resume()


@lasting
def disk_full(robot):
    files = [robot.folder / "state" / name for name in (records.LOG, records.HISTORY)]
    for file in files:
        Path(f"{file}.kept").hardlink_to(file)
        Path(f"{file}.full").symlink_to("/dev/full")
        Path(f"{file}.full").replace(file)
    yield
    for file in files:
        Path(f"{file}.kept").replace(file)


def child(name, number):
    return lambda robot, daemon: signalled(daemon.children()[name], number)


# By name: the fault, and what `status` then says; None where the robot should not care.
FAULTS = {
    "camera unplugged": (lambda robot, _: camera_unplugged(robot, False), "its cable|plugged in"),
    "camera renumbered": (lambda robot, _: camera_unplugged(robot, True), "its cable|plugged in"),
    "camera frozen": (lambda robot, _: flag(robot.cameras["side"], "frozen"), "repeats one picture"),
    "serial silent": (lambda robot, _: flag(robot.servos, "silent"), "arm: "),
    "serial corrupt": (lambda robot, _: flag(robot.servos, "corrupt"), "arm: "),
    "serial unplugged": (lambda robot, _: unplugged(robot.servos), "arm: "),
    "servo alarm": (lambda robot, _: alarm(robot.servos), "elbow_flex reports overload"),
    "chassis link lost": (lambda robot, _: flag(robot.base, "silent"), "the base is silent"),
    "stop button": (lambda robot, _: button(robot), "emergency stop"),
    "detector killed": (child("detector", signal.SIGKILL), "detector process was killed"),
    "detector frozen": (child("detector", signal.SIGSTOP), "detector: no answer"),
    "detector NaN": (lambda robot, _: marked(robot.dev / "detector-nan"), "not a number"),
    "policy killed": (child("policy", signal.SIGKILL), "policy process was killed"),
    "policy frozen": (child("policy", signal.SIGSTOP), "policy: no answer"),
    "policy NaN": (lambda robot, _: marked(robot.dev / "policy-nan"), "not a finite number"),
    "motion killed": (child("motion", signal.SIGKILL), "motion process was killed"),
    "motion frozen": (child("motion", signal.SIGSTOP), "stalled"),
    "disk full": (lambda robot, _: disk_full(robot), None),
    "wall clock jumps": (lambda robot, _: marked(robot.dev / "clock-jumped"), None),
}


def recover(daemon):
    """As an operator would, once the cause is mended."""

    def idle(status):
        if status["state"] == "fault" and all(device["ok"] for device in status["devices"].values()):
            with suppress(RemoteError):
                daemon.client.reset()
        elif status["state"] not in ("fault", "idle", "starting"):
            daemon.client.stop()
        return status["state"] == "idle"

    return daemon.until(idle, 30)
