"""What has been changed through the socket: installed policies, and zones drawn in the console.

The service cannot write its config, so these are kept in its state. Whichever was changed last, holds.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from sevod import paths, stored
from sevod.api import Model, PolicyDriver, SevodError
from sevod.config.load import load_checkpoint
from sevod.config.plugins import Plugin
from sevod.config.setup import Setup
from sevod.core.settings import Zones


class _Stored(Model):
    version: Literal[1] = 1
    policies: tuple[str, ...] = ()
    """The last one runs; `rollback` goes to the one before."""
    zones: Zones = Zones()
    config_policy: str = ""
    config_zones: str = ""
    """Digests of what the config said when each was changed."""


class Amendments:
    def __init__(self, config: Setup, plugins: Sequence[Plugin], state_dir: Path) -> None:
        self.config, self._plugins = config, plugins
        self.shelf, self._path = state_dir / paths.POLICIES, state_dir / f"amendments-{config.robot.name}.json"
        # A shipped policy moves with the installation, and that is no change by the user.
        policy = config.policy if config.policy_named else None
        self._config_policy, self._config_zones = _digest(policy), _digest(config.settings.zones)
        self._kept = kept = stored.load(_Stored, self._path) if self._path.exists() else _Stored()
        self.policies = kept.policies if kept.config_policy == self._config_policy else ()
        self.zones = kept.zones if kept.config_zones == self._config_zones else Zones()
        self.superseded = kept.policies[-1] if kept.policies and not self.policies else None
        self.problem: str | None = None
        """Why the installed policy does not run. The robot then has none, and can still be taught anew."""

    def applied(self) -> Setup:
        setup = self.config.with_zones(self.zones)
        try:
            return replace(setup, policy=self.driver(self.policies))
        except SevodError as error:
            self.problem = f"{error}\nInstall another, or run `sevoctl policy rollback`."
            return replace(setup, policy=None)

    def checked(self) -> Setup:
        """As `applied`, but an installed policy that does not fit is an error."""
        setup = self.applied()
        if self.problem:
            raise SevodError(self.problem)
        return setup

    def driver(self, policies: Sequence[str]) -> PolicyDriver | None:
        """For the last of them, once it has been seen to fit the robot."""
        if not policies:
            return self.config.policy
        driver = load_checkpoint(self.shelf / policies[-1], self._plugins)
        driver.check()
        if misfit := self.config.misfit(driver):
            raise SevodError(f"The policy {policies[-1]}: {misfit}")
        return driver

    def unused(self) -> list[Path]:
        """The policies that neither the config names nor any robot that shares this state, as simulated ones do."""
        named: Path | None = getattr(self.config.policy, "checkpoint", None)
        files = self._path.parent.glob("amendments-*.json")
        kept = {name for path in files for name in stored.load(_Stored, path).policies}
        return [
            folder
            for folder in self.shelf.glob("[0-9]*")
            if folder.name not in kept and not (named and named.resolve().is_relative_to(folder.resolve()))
        ]

    def store_policies(self, policies: Sequence[str]) -> None:
        self._store(policies=tuple(policies), config_policy=self._config_policy)
        self.policies = tuple(policies)

    def store_zones(self, zones: Zones) -> None:
        self._store(zones=zones, config_zones=self._config_zones)
        self.zones = zones

    def _store(self, **changes: object) -> None:
        """The rest stays as it was stored: this run's config may be a passing one, as with `--policy`."""
        stored.save(changed := self._kept.model_copy(update=changes), self._path)
        self._kept = changed


def _digest(table: Model | None) -> str:
    return hashlib.sha256(table.model_dump_json(exclude_defaults=True).encode() if table else b"").hexdigest()[:16]
