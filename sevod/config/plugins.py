"""Finds the installed plugins. One that is broken is noted and left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from sevod.api import Check, Driver, Observer, Robot, Simulator, hooks


@dataclass
class Plugin:
    name: str
    distribution: str
    version: str
    error: str | None = None
    robots: dict[str, Robot] = field(default_factory=dict)
    drivers: dict[tuple[str, str], type[Driver[Any]]] = field(default_factory=dict)
    """By kind and type."""
    simulators: list[Simulator] = field(default_factory=list)
    observers: list[Observer] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)

    def provides(self) -> list[str]:
        drivers = [f"{kind}:{name}" for kind, name in self.drivers]
        extras = (
            ["simulator"] * len(self.simulators) + ["observer"] * len(self.observers) + ["checks"] * bool(self.checks)
        )
        return [f"robot:{name}" for name in self.robots] + drivers + extras

    def describe(self) -> dict[str, Any]:
        about = {"name": self.name, "distribution": self.distribution, "version": self.version}
        return about | {"ok": self.error is None, "error": self.error, "provides": self.provides()}


def load_plugins(entries: Iterable[EntryPoint] | None = None) -> list[Plugin]:
    entries = entry_points(group="sevod") if entries is None else entries
    return [_load(entry) for entry in sorted(entries, key=lambda entry: entry.name)]


def _load(entry: EntryPoint) -> Plugin:
    about = (entry.name, entry.dist.name, entry.dist.version) if entry.dist else (entry.name, "", "")
    # A manager each, so that whatever goes wrong is known to be this plugin's.
    manager = pluggy.PluginManager("sevod")
    manager.add_hookspecs(hooks)
    try:
        manager.register(entry.load(), entry.name)
        manager.check_pending()
        return Plugin(
            *about,
            robots={robot.name: robot for given in manager.hook.sevod_robots() for robot in given},
            drivers={(driver.kind, driver.type): driver for given in manager.hook.sevod_drivers() for driver in given},
            simulators=manager.hook.sevod_simulator(),
            observers=manager.hook.sevod_observer(),
            checks=[check for given in manager.hook.sevod_checks() for check in given],
        )
    except (Exception, SystemExit) as error:
        return Plugin(*about, error=f"{type(error).__name__}: {error}")
