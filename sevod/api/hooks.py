"""The hooks that a plugin may implement. They run at set-up, never per frame."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import pluggy

from sevod.api.devices import Driver
from sevod.api.robot import Robot
from sevod.api.simulator import Simulator
from sevod.api.values import Finding

hookimpl = pluggy.HookimplMarker("sevod")
hookspec = pluggy.HookspecMarker("sevod")

type Check = Callable[[Mapping[str, Driver[Any]]], Iterable[Finding]]
type Observer = Callable[[Mapping[str, Any]], None]


@hookspec
def sevod_robots() -> Sequence[Robot]:
    """Robots that `robot = "..."` can name."""
    raise NotImplementedError


@hookspec
def sevod_drivers() -> Sequence[type[Driver[Any]]]:
    """Drivers that a device's `type = "..."` can name."""
    raise NotImplementedError


@hookspec
def sevod_simulator() -> Simulator:
    """The simulator behind `--sim`."""
    raise NotImplementedError


@hookspec
def sevod_observer() -> Observer:
    """A function that is given every event, on a thread of its own. If it falls behind, it loses events."""
    raise NotImplementedError


@hookspec
def sevod_checks() -> Sequence[Check]:
    """Checks for `sevoctl doctor`. Each is given the robot's drivers by name, while no device is open."""
    raise NotImplementedError
