"""`sevoctl setup`: from plugged-in hardware to a config. What an existing config already says is kept."""

import copy
import os
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import tomli_w

from sevod import paths
from sevod.api import Context, SevodError
from sevod.commission.operator import Operator
from sevod.commission.zones import take_zones
from sevod.config.load import load_driver, load_robot, setup_from
from sevod.config.plugins import load_plugins
from sevod.config.source import Source
from sevod.core.gate import Look
from sevod.durable import sync

_FLAT = 0.88  # of a full battery's voltage
_OPTIONAL = ("leader", "estop")

type Table = dict[str, Any]


class Wizard:
    def __init__(self, config: Path, robot: str | None, settings: Sequence[str], operator: Operator) -> None:
        self._config, self._source, self._plugins, self._operator = config, Source(config), load_plugins(), operator
        self._before = self._source.read() if config.exists() else {}
        self.tables: Table = copy.deepcopy(self._before)
        names = [name for plugin in self._plugins for name in plugin.robots]
        if not robot and "robot" not in self.tables and operator.present:
            chosen = operator.choose("Which robot is this?", names)
            robot = None if chosen is None else names[chosen]
        if not robot and "robot" not in self.tables:
            raise SevodError(f"Say which robot this is with --robot: {', '.join(names)}.")
        self._robot = load_robot(self._source, self._plugins, robot or self.tables["robot"])
        self.tables["robot"] = self._robot.name
        self._start_from_the_robots_hardware()
        for setting in settings:
            self._set(setting)

    def text(self) -> str:
        return f"# Written by `sevoctl setup`; docs/config.md explains each key.\n{tomli_w.dumps(self.tables)}"

    def assign_devices(self, pictures: Path | None) -> None:
        """Never by order: a role is filled only by the operator, by --set, or by the only device that there is."""
        for kind in ("arm", "leader", "camera"):
            roles = {key: table for of, key, table in self._devices() if of == kind}
            lacking = {key: table for key, table in roles.items() if not self._complete(kind, table)}
            for key, table in lacking.items():
                taken = {self._address(of, other) for of, _, other in self._devices()}
                found = [each for each in self._discover(kind, table) if self._address(kind, table | each) not in taken]
                names = [" ".join(each.values()) for each in found]
                if kind == "camera" and key == next(iter(lacking)):
                    for name, each in zip(names, found, strict=True):
                        self._preview(name, table | each, pictures)
                if found and self._operator.present:
                    chosen = self._operator.choose(f"Which is {key}?", names)
                else:
                    chosen = 0 if len(found) == len(lacking) == 1 and kind not in _OPTIONAL else None
                if chosen is not None:
                    table |= found[chosen]
                elif kind in _OPTIONAL:
                    del self.tables[kind]
                else:
                    options = [f"--set {key}.{field}={value}" for each in found for field, value in each.items()]
                    advice = "Choose with one of:\n  " + "\n  ".join(options) if found else "Plug it in, or use --set."
                    raise SevodError(f"Cannot tell which device is {key}. {advice}")
        for kind, key, table in self._devices():
            self._driver(kind, table, key)

    def download(self) -> None:
        self._config.parent.mkdir(parents=True, exist_ok=True)
        for kind, key, table in self._devices():
            self._driver(kind, table, key).download()

    def measure_the_arm(self) -> None:
        driver, operator = self._driver("arm", self.tables["arm"]), self._operator
        try:
            ranges = driver.ranges(self._robot.arm)
        except SevodError:
            if not operator.agrees("The arm is not calibrated. Calibrate it now? It will go limp"):
                raise
            driver.calibrate()
            ranges = driver.ranges(self._robot.arm)
            self.tables.pop("rest_pose", None)
        if "rest_pose" in self.tables:
            return
        if "arm_height" not in (body := self.tables.setdefault("body", {})):
            body["arm_height"] = operator.number("How high is the arm's base, in metres?", self._robot.arm_height)
        operator.wait("Fold the arm so that it rests on itself, with its jaws shut")
        with closing(driver.open(Context("arm", paths.cache_dir()))) as arm:
            # Torque goes off at rest, so it must be a pose in which the arm is seen to lie by itself.
            if arm.held_goal() is not None:
                raise SevodError("The arm's torque is on. Support it, cut its power for a moment, and fold it.")
            reading = arm.read()
        low, high = np.array(list(ranges.values())).T
        self.tables["rest_pose"] = np.clip(reading.position, low + 0.1, high - 0.1).round(1).tolist()
        if reading.voltage:
            self.tables.setdefault("unattended", {}).setdefault("low_voltage", round(_FLAT * reading.voltage, 1))

    def offer_the_leader(self) -> None:
        if "leader" not in self.tables:
            return
        driver = self._driver("leader", self.tables["leader"])
        try:
            driver.open(Context("leader", paths.cache_dir())).close()
        except SevodError as error:
            self._operator.tell(f"leader: {error}")
            if self._operator.agrees("Calibrate the leader now?"):
                driver.calibrate()

    def measure_the_zones(self) -> None:
        setup = setup_from(self._source, self.tables, self._plugins, with_policy=False)
        if "zones" in self.tables:
            return
        with ExitStack() as stack:
            devices = {
                name: stack.enter_context(closing(driver.open(Context(name, paths.cache_dir()))))
                for name, driver in setup.drivers().items()
                if driver.kind in ("camera", "light", "detector")
            }
            devices["light"].set(setup.settings.led)

            def look(camera: str) -> Look:
                frame = devices[camera].read()
                return Look(camera, frame.taken, frame.image.shape, devices["detector"].detect(frame.image))

            zones = take_zones(setup.robot, setup.detector.target, look, self._operator)
        if zones:
            self.tables["zones"] = zones
        else:
            self._operator.tell("Too few corners were seen, so the nominal zones stay. Run setup again to take yours.")

    def save(self) -> None:
        if self.tables == self._before:
            return
        self._config.parent.mkdir(parents=True, exist_ok=True)
        partial = self._config.with_suffix(".partial")
        partial.write_text(self.text())
        partial.chmod(0o644)
        sync(partial)
        if self._config.exists() and not self._config.read_bytes().startswith(self.text()[:28].encode()):
            self._keep_the_original()
        partial.replace(self._config)
        self._before = copy.deepcopy(self.tables)

    def _keep_the_original(self) -> None:
        """Its comments would otherwise be lost."""
        copies = (Path(f"{self._config}.{number}.bak") for number in range(1, 1000))
        os.link(self._config, backup := next(path for path in copies if not path.exists()))
        self._operator.tell(f"The earlier config is kept as {backup}.")

    def _start_from_the_robots_hardware(self) -> None:
        hardware = {key: dict(table) for key, table in self._robot.hardware.items()}
        camera, cameras = (
            hardware.pop("camera", {}),
            self._source.table("cameras", self.tables.setdefault("cameras", {})),
        )
        for name in self._robot.cameras:
            cameras.setdefault(name, dict(camera))
        for key, table in hardware.items():
            if not (self._before and key == "estop"):
                self.tables.setdefault(key, table)

    def _set(self, setting: str) -> None:
        dotted, equals, text = setting.partition("=")
        if not equals:
            raise SevodError(f"--set {setting}: write it as KEY=VALUE, such as chassis.type=manual.")
        *parents, name = dotted.strip().split(".")
        table = self.tables
        for parent in parents:
            table = self._source.table(parent, table.setdefault(parent, {}))
        value: Any = text
        with suppress(tomllib.TOMLDecodeError):
            value = tomllib.loads(f"value = {text}")["value"]
        if name == "type" and table.get("type") != value:
            table.clear()
        table[name] = value
        if text == "":
            del table[name]

    def _devices(self) -> Iterator[tuple[str, str, Table]]:
        for name, table in self.tables["cameras"].items():
            yield "camera", f"cameras.{name}", self._source.table(f"cameras.{name}", table)
        for kind in ("arm", "leader", "light", "chassis", "estop", "detector"):
            if kind in self.tables:
                yield kind, kind, self._source.table(kind, self.tables[kind])

    def _driver(self, kind: str, table: Table, key: str = "") -> Any:
        return load_driver(self._source, self._plugins, kind, table, key)

    def _complete(self, kind: str, table: Table) -> bool:
        """Whether it has every key that it needs. Wrong ones are reported later."""
        return all(
            name in table
            for driver in self._classes(kind, table)
            for name, f in driver.model_fields.items()
            if f.is_required()
        )

    def _classes(self, kind: str, table: Table) -> list[Any]:
        return [
            plugin.drivers[key] for plugin in self._plugins if (key := (kind, str(table.get("type")))) in plugin.drivers
        ]

    def _discover(self, kind: str, table: Table) -> list[dict[str, str]]:
        return [found for driver in self._classes(kind, table) for found in driver.discover()]

    def _address(self, kind: str, table: Table) -> str | None:
        return self._driver(kind, table).address() if self._complete(kind, table) else None

    def _preview(self, name: str, table: Table, pictures: Path | None) -> None:
        try:
            with closing(self._driver("camera", table).open(Context("camera", paths.cache_dir()))) as camera:
                image = camera.read().image
        except SevodError as error:
            self._operator.tell(f"{name}: {error}")
            return
        self._operator.tell(f"{name} sees:")
        self._operator.show(image)
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(file := pictures / f"{Path(name).name}.png"), image[..., ::-1])
            self._operator.tell(f"  {file}")
