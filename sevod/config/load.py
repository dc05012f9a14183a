"""Checks a config against the installed plugins, without touching hardware or loading a model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from sevod.api import (
    SIMULATED,
    CheckpointDriver,
    DetectorDriver,
    Driver,
    Robot,
    SevodError,
    Simulator,
    checkpoint_type,
    find_checkpoint,
)
from sevod.config.plugins import Plugin, load_plugins
from sevod.config.setup import Setup, SimSettings
from sevod.config.source import Source, suggest
from sevod.core.limits import Limiter
from sevod.core.settings import Settings

_BODY = ("light", "chassis", "arm")
_DEVICES = (*_BODY, "leader", "estop", "detector", "policy")
_WRIST = (
    "a policy's cameras must be fixed to the body. A wrist camera's view changes with the arm and is filled by the "
    "target up close; in the SEVO paper it cut SmolVLA's success from 79% to 12%. Mount it on the cart, or set "
    "`wrist_ablation = true` to repeat that experiment."
)
_DEFAULT_ROBOT = "robot-a"


def load_setup(
    path: Path | None,
    sim: bool = False,
    overrides: Mapping[str, Any] | None = None,
    plugins: Sequence[Plugin] | None = None,
    with_policy: bool = True,
) -> Setup:
    """`sim` swaps each device for its simulated twin. `overrides` maps dotted keys to values from the command line."""
    source = Source(path)
    tables = source.read()
    for key, value in (overrides or {}).items():
        table, _, name = key.rpartition(".")
        (source.table(table, tables.setdefault(table, {})) if table else tables)[name] = value
    return setup_from(source, tables, load_plugins() if plugins is None else plugins, sim, with_policy)


def setup_from(
    source: Source, tables: dict[str, Any], plugins: Sequence[Plugin], sim: bool = False, with_policy: bool = True
) -> Setup:
    return _Loader(source, plugins, sim).setup(tables, with_policy)


def load_driver(source: Source, plugins: Sequence[Plugin], kind: str, table: Any, key: str = "") -> Any:
    """One device on its own, for when the rest of the config cannot load yet or does not matter."""
    return _Loader(source, plugins, sim=False).driver(kind, key or kind, table)


def load_robot(source: Source, plugins: Sequence[Plugin], name: Any) -> Robot:
    return _Loader(source, plugins, sim=False).robot(name)


def policy_table(checkpoint: Path) -> dict[str, Any]:
    """The [policy] table for a checkpoint that is named on the command line."""
    folder = find_checkpoint(checkpoint.absolute())
    return {"type": checkpoint_type(folder), "checkpoint": str(folder)}


def load_checkpoint(checkpoint: Path, plugins: Sequence[Plugin] | None = None) -> CheckpointDriver:
    driver: CheckpointDriver = load_driver(Source(None), plugins or load_plugins(), "policy", policy_table(checkpoint))
    return driver


def load_detector(table: dict[str, Any]) -> DetectorDriver:
    """A detector on its own, from the command line."""
    detector: DetectorDriver = load_driver(Source(None), load_plugins(), "detector", table)
    try:
        detector.check()
    except SevodError as error:
        raise SevodError(f"--weights: {error}") from error
    return detector


class _Loader:
    def __init__(self, source: Source, plugins: Sequence[Plugin], sim: bool) -> None:
        self._source, self._plugins, self._sim = source, plugins, sim

    def setup(self, tables: dict[str, Any], with_policy: bool) -> Setup:
        source, own = self._source, ("robot", "cameras", "sim", *_DEVICES)
        settings = source.validate(Settings, {k: v for k, v in tables.items() if k not in own}, also=own)
        sim = source.validate(SimSettings, source.table("sim", tables.get("sim", {})), "sim")
        robot = self.robot(tables.get("robot", _DEFAULT_ROBOT if self._sim else None))

        camera_tables = source.table("cameras", tables.get("cameras", {}))
        for name in camera_tables.keys() - robot.cameras.keys():
            raise source.error(f"cameras.{name}", f"{robot.name} has no such camera. {suggest(name, robot.cameras)}")
        cameras = {name: self._hardware("camera", f"cameras.{name}", camera_tables.get(name)) for name in robot.cameras}
        body = {kind: self._hardware(kind, kind, tables.get(kind)) for kind in _BODY}
        leader = self._hardware("leader", "leader", tables.get("leader")) if "leader" in tables or self._sim else None

        estop = self.driver("estop", "estop", tables["estop"]) if "estop" in tables else None

        simulator = self._simulator(
            {**cameras, "chassis": body["chassis"], "arm": body["arm"]}, [body["light"], leader]
        )
        named = "policy" in tables
        if simulator:
            shipped = simulator.models(robot)
            # The shipped policy was trained behind the shipped detector, so it comes only with that one.
            tables = {**({} if "detector" in tables else shipped), **tables}
        detector = self.driver("detector", "detector", tables.get("detector"))
        policy = self.driver("policy", "policy", tables["policy"]) if with_policy and "policy" in tables else None

        try:
            ranges = body["arm"].ranges(robot.arm)
        except SevodError as error:
            raise source.error("arm", str(error)) from error
        robot = self._fitted(robot, settings, ranges)
        setup = Setup(
            robot,
            settings,
            cameras,
            **body,
            leader=leader,
            estop=None if self._sim else estop,
            detector=detector,
            policy=policy,
            simulator=simulator,
            sim=sim,
            policy_named=named,
        ).with_zones(settings.zones)
        self._check(setup)
        return setup

    def robot(self, name: Any) -> Robot:
        return self._choose("robot", name, [(*offer, p) for p in self._plugins for offer in p.robots.items()])

    def _choose[T](self, key: str, wanted: Any, offers: Sequence[tuple[str, T, Plugin]]) -> T:
        matches = [(offer, plugin.name) for name, offer, plugin in offers if name == wanted]
        if len(matches) == 1:
            return matches[0][0]
        if matches:
            rivals = " and ".join(name for _, name in matches)
            raise self._source.error(key, f"the plugins {rivals} both provide {wanted!r}. Uninstall one.")
        problem = "missing." if wanted is None else f"no installed plugin provides {wanted!r:.60}."
        broken = "".join(f"\n  The plugin {p.name!r} failed to load: {p.error}" for p in self._plugins if p.error)
        raise self._source.error(key, f"{problem} {suggest(wanted, {name for name, _, _ in offers})}{broken}")

    def driver(self, kind: str, key: str, table: Any) -> Any:
        if table is None:
            raise self._source.error(key, f"missing. Add a [{key}] table with a `type`, or run with --sim.")
        options = dict(self._source.table(key, table))
        offers = [(name, driver, p) for p in self._plugins for (of, name), driver in p.drivers.items() if of == kind]
        driver: type[Driver[Any]] = self._choose(f"{key}.type", options.pop("type", None), offers)
        return self._source.validate(driver, options, key, also=["type"])

    def _hardware(self, kind: str, key: str, table: Any) -> Any:
        if not self._sim:
            return self.driver(kind, key, table)
        kept = {} if table is None else self.driver(kind, key, table).model_dump(include={"width", "height", "fps"})
        return self.driver(kind, key, {"type": SIMULATED, **kept})

    def _simulator(self, body: Mapping[str, Driver[Any]], extras: Sequence[Driver[Any] | None]) -> Simulator | None:
        real = [name for name, driver in body.items() if driver.type != SIMULATED]
        if not any(driver and driver.type == SIMULATED for driver in [*body.values(), *extras]):
            return None
        if real:
            problem = "is real, but other devices are simulated. Real motors must not act on a simulation; use --sim."
            raise self._source.error(real[0], problem)
        return self._choose("sim", SIMULATED, [(SIMULATED, each, p) for p in self._plugins for each in p.simulators])

    def _fitted(self, robot: Robot, settings: Settings, ranges: Mapping[str, tuple[float, float]]) -> Robot:
        source, zones = self._source, settings.zones
        for name in zones.reach.keys() - set(robot.policy_cameras):
            raise source.error(f"zones.reach.{name}", f"not a policy camera. {suggest(name, robot.policy_cameras)}")
        joints = tuple(replace(joint, range=ranges[joint.name]) for joint in robot.arm.joints)
        rest = robot.arm.rest if settings.rest_pose is None else settings.rest_pose
        if len(rest) != len(joints):
            raise source.error("rest_pose", f"needs one value for each of {', '.join(joint.name for joint in joints)}.")
        for joint, value in zip(joints, rest, strict=True):
            if not joint.range[0] <= value <= joint.range[1]:
                raise source.error("rest_pose", f"{value} is outside the range of {joint.name}, {list(joint.range)}.")
        robot = replace(
            robot,
            arm=replace(robot.arm, joints=joints, rest=rest),
            keep_out=((settings.body.cart,) if settings.body.cart else robot.keep_out) + settings.limits.keep_out,
            **{name: value for name, value in settings.body if value is not None and name != "cart"},
        )
        if Limiter(robot, settings).intrusion(np.array(rest, np.float64)) > 0:
            raise source.error("limits", "the rest pose is below `floor` or in a `keep_out` box. Change one of them.")
        return robot

    def _check(self, setup: Setup) -> None:
        taken: dict[str, str] = {}
        for name, driver in setup.drivers().items():
            key = f"cameras.{name}" if name in setup.cameras else name
            try:
                driver.check()
            except SevodError as error:
                raise self._source.error(key, str(error)) from error
            if (address := driver.address()) and taken.setdefault(address, key) != key:
                raise self._source.error(key, f"is the same device as {taken[address]}. Give each its own.")
        for name in setup.robot.policy_cameras:
            on_wrist = setup.cameras[name].mount == "wrist" or setup.robot.cameras[name].on_wrist
            if on_wrist and not setup.settings.wrist_ablation:
                raise self._source.error(f"cameras.{name}.mount", _WRIST)
        if setup.policy and (misfit := setup.misfit(setup.policy)):
            raise self._source.error("policy", misfit)
