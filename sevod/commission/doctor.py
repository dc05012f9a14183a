"""`sevoctl doctor`: layer by layer, each failure with its fix."""

import math
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from sevod import paths
from sevod.api import Context, Described, Finding, Image, Scene
from sevod.commission.moves import check_motion
from sevod.commission.operator import Operator, Stops
from sevod.commission.pictures import compare_views, redness
from sevod.config.plugins import Plugin
from sevod.config.setup import Setup
from sevod.core.cycle import LOOK_PERIOD
from sevod.daemon.health import describe

_TIMING = 2.0  # seconds over which the cameras' rates are measured
_SETTLE = 0.5  # seconds for exposure to follow the light
_REDDER = 2.0  # levels
_LOOKS = 10


class Doctor:
    def __init__(self, setup: Setup, plugins: Sequence[Plugin], operator: Operator, braking: float) -> None:
        self._setup, self._plugins, self._operator, self._braking = setup, plugins, operator, braking
        self._context, self._stack = Context("", paths.cache_dir()), ExitStack()
        self._devices: dict[str, Any] = {}
        self._latency = 0.0

    def examine(self, move: bool, stops: Stops) -> Iterator[Finding]:
        with self._stack:
            self._simulate()
            yield from (Finding(name, None, text) for name, text in self._setup.warnings())
            for plugin in self._plugins:
                if plugin.error:
                    yield Finding(f"plugin {plugin.name}", None, plugin.error, "Reinstall or remove it.")
                for check in plugin.checks:
                    yield from _guarded(plugin.name, check, self._setup.drivers())
            for name in ("arm", "chassis", "estop"):
                if name in self._setup.drivers():
                    yield from _guarded(name, self._answers, name)
            for name in (*self._setup.cameras, "light", "detector"):
                yield from _guarded(name, self._open, name)
            if not self._setup.cameras.keys() | {"light", "detector"} <= self._devices.keys():
                yield Finding("pictures", None, "the remaining checks need every camera, the LED and the detector")
                return
            for step in (self._rates, self._led, self._aim, self._detection, self._speed):
                yield from _guarded(step.__name__.strip("_"), step)
            if (latch := stops.cause()) or not (
                move or self._operator.agrees("May the arm swing a little, and the base drive for 1 s?")
            ):
                yield Finding(
                    "motion", None, latch or "not asked for", "Run `sevoctl reset`." if latch else "Pass --move."
                )
            else:
                yield from _guarded("motion", check_motion, self._setup, self._context, self._pictures, stops)

    def _simulate(self) -> None:
        if simulator := self._setup.simulator:
            address = Path(self._stack.enter_context(tempfile.TemporaryDirectory())) / "sim"
            scene = Scene(self._setup.sim.setting, self._setup.sim.seed, start_in_reach=True)
            self._stack.enter_context(closing(simulator.serve(self._setup.robot, scene, address)))
            self._context = replace(self._context, simulator=address)

    def _answers(self, name: str) -> Iterator[Finding]:
        with closing(self._setup.drivers()[name].open(replace(self._context, name=name))) as device:
            if name == "arm":
                alarm = device.read().alarm
                yield Finding(name, not alarm, alarm or _detail(device), "Check its power supply and its load.")
            elif name == "estop":
                pressed = device.pressed()
                yield Finding(name, not pressed, "pressed" if pressed else "released", "Release it, or mend its wire.")
            else:
                deadline = time.monotonic() + 4
                while (moving := device.moving()) and time.monotonic() < deadline:
                    device.permit(False)
                    time.sleep(0.03)
                detail = {None: "no odometry, so the cameras will tell", True: "it will not stop", False: "still"}
                yield Finding(name, not moving, detail[moving], "Check that it obeys sevod.")

    def _open(self, name: str) -> list[Finding]:
        device = self._setup.drivers()[name].open(replace(self._context, name=name))
        self._devices[name] = self._stack.enter_context(closing(device))
        return []

    def _rates(self) -> Iterator[Finding]:
        def rate(name: str) -> float:
            times = [self._devices[name].read().taken]
            while times[-1] - times[0] < _TIMING:
                times.append(self._devices[name].read().taken)
            return (len(times) - 1) / float(times[-1] - times[0])

        cameras = self._setup.cameras
        with ThreadPoolExecutor(len(cameras)) as together:
            for name, measured in zip(cameras, together.map(rate, cameras), strict=True):
                detail = f"{measured:.1f} of {cameras[name].fps} fps with all running; {_detail(self._devices[name])}"
                fix = "Use MJPG, and spread the cameras over the USB controllers."
                yield Finding(f"{name} rate", measured >= 0.8 * cameras[name].fps, detail, fix)

    def _led(self) -> Iterator[Finding]:
        if not self._setup.light.obeys and not self._operator.present:
            yield Finding("LED", None, "it has its own switch", "Run the doctor from a terminal.")
            return
        views = []
        for on in (False, True):
            self._devices["light"].set(on)
            if not self._setup.light.obeys:
                self._operator.wait(f"Switch the LED {'on' if on else 'off'}")
            time.sleep(_SETTLE)
            views.append(self._pictures())
        self._devices["light"].set(self._setup.settings.led)
        gain = max(redness(views[1][name]) - redness(views[0][name]) for name in self._setup.robot.policy_cameras)
        fix = "Check its supply, wiring and `active_low`; on a Jetson, the pinmux."
        yield Finding("LED", gain > _REDDER, f"it makes the picture {gain:.1f} levels redder", fix)

    def _aim(self) -> Iterable[Finding]:
        folder = self._setup.policy.references() if self._setup.policy else None
        if folder is None:
            return [Finding("aim", None, "there is no policy with reference frames to compare with")]
        recorded = {
            name: np.asarray(cv2.imread(str(folder / f"{name}.jpg"), cv2.IMREAD_COLOR_RGB), np.uint8)
            for name in self._setup.robot.policy_cameras
        }
        return compare_views(self._pictures(), recorded)

    def _detection(self) -> Iterator[Finding]:
        driver, robot, took = self._setup.detector, self._setup.robot, []
        self._operator.wait(f"Stand your {driver.target} in reach")
        for lights in ("on", "off") if self._operator.present else ("as they are",):
            self._operator.wait(f"Switch the room's lights {lights}")
            for name in self._setup.cameras:
                scores = []
                for _ in range(_LOOKS):
                    began = time.monotonic()
                    found = self._devices["detector"].detect(self._devices[name].read().image)
                    took.append(time.monotonic() - began)
                    scores.append(max((each.score for each in found if each.label == driver.target), default=0))
                hits = sum(score > driver.grasp_confidence for score in scores)
                needed = name == robot.trigger_camera or name in robot.reach_zones
                yield Finding(
                    f"{name} detection",
                    hits >= 0.9 * _LOOKS or (False if needed else None),
                    f"{hits} of {_LOOKS} frames, median score {statistics.median(scores):.2f}, lights {lights}",
                    f"Stand a {driver.target} in reach; aim the camera and the LED at it, or try larger weights.",
                )
        self._latency = statistics.median(took)

    def _speed(self) -> Iterator[Finding]:
        robot, settings = self._setup.robot, self._setup.settings
        delay = settings.timing.trigger + 2 * max(LOOK_PERIOD, self._latency) + self._latency + 2 / settings.fps
        speed = fastest_speed(robot.trigger_range - robot.reach.low[0], delay, self._braking)
        detail = (
            f"up to {speed:.2f} m/s stops within reach, reacting in {delay:.2f} s and braking at {self._braking} m/s²"
        )
        yield Finding("cart speed", speed > 0, detail, "Make `body.trigger_range` longer than the reach's near edge.")

    def _pictures(self) -> dict[str, Image]:
        return {name: self._devices[name].read().image for name in self._setup.robot.policy_cameras}


def fastest_speed(room: float, delay: float, braking: float) -> float:
    """The v at which v * delay + v² / (2 * braking) uses up `room`."""
    return braking * (math.sqrt(delay**2 + 2 * max(room, 0) / braking) - delay)


def _detail(device: Any) -> str:
    return device.detail() if isinstance(device, Described) else "it answers"


def _guarded(name: str, check: Callable[..., Iterable[Finding]], *arguments: Any) -> Iterator[Finding]:
    try:
        yield from check(*arguments)
    except Exception as error:
        yield Finding(name, False, describe(error))
