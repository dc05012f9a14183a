"""`policy` and `zones`: changes that take effect while idle, and outlast a restart."""

import os
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

import anyio
from anyio import to_thread
from pydantic import Field

from sevod import durable
from sevod.api import Model, SevodError
from sevod.config.amendments import Amendments
from sevod.control.protocol import Method
from sevod.core.settings import Zones
from sevod.core.terms import Event, Refused, State
from sevod.daemon.supervisor import Supervisor
from sevod.records import Record

_INBOX = ".inbox"
_ABANDONED = 24 * 3600


class PolicyParams(Model):
    action: Literal["list", "inbox", "install", "rollback"] = "list"
    upload: str | None = Field(None, pattern=r"^[\w-]{1,80}$")
    """A folder in the inbox."""
    name: str = Field("policy", pattern=r"^\w[\w.-]{0,79}$")


class ZonesParams(Model):
    zones: Zones | None = None
    """Those that it leaves out stay as they are."""


class Amender:
    def __init__(self, supervisor: Supervisor, amendments: Amendments) -> None:
        self._supervisor, self._amendments, self._turn = supervisor, amendments, anyio.Lock()
        self._inbox = amendments.shelf / _INBOX

    def methods(self) -> dict[str, Method]:
        return {"policy": Method(PolicyParams, self.policy), "zones": Method(ZonesParams, self.zones)}

    async def policy(self, params: PolicyParams) -> Record:
        if params.action != "list":
            async with self._turn:
                self._require_idle()
                try:
                    await getattr(self, f"_{params.action}_policy")(params)
                except OSError as error:
                    raise Refused(f"Cannot change the policy: {error}. Check the disk's space.") from error
        config, running = self._amendments.config.policy, self._supervisor.setup.policy
        return {
            "inbox": str(self._inbox),
            "config": config and config.label(),
            "installed": list(self._amendments.policies),
            "running": running and running.label(),
            "problem": self._amendments.problem or self._supervisor.cycle.faults.get("policy"),
        }

    async def zones(self, params: ZonesParams) -> Record:
        amendments, supervisor = self._amendments, self._supervisor
        if params.zones is not None:
            async with self._turn:
                self._require_idle()
                old, new = amendments.zones, params.zones
                zones = Zones(trigger=new.trigger or old.trigger, reach=old.reach | new.reach)
                robot = amendments.config.with_zones(zones).robot
                with anyio.CancelScope(shield=True):
                    await to_thread.run_sync(amendments.store_zones, zones)
                    supervisor.refit(replace(supervisor.setup, robot=robot))
                supervisor.publish(Event("zones_changed", {}))
        robot = supervisor.setup.robot
        return {"trigger_camera": robot.trigger_camera, "trigger": robot.trigger_zone, "reach": robot.reach_zones}

    async def _inbox_policy(self, _: PolicyParams) -> None:
        """The service may not be able to read the user's files, nor the user to write the service's, but for here."""
        self._inbox.mkdir(parents=True, exist_ok=True)
        self._inbox.chmod(0o770)

    async def _install_policy(self, params: PolicyParams) -> None:
        upload = self._inbox / (params.upload or "")
        if not params.upload or not upload.is_dir():
            raise Refused(f"Copy the checkpoint into a folder in {self._inbox}, and name that in `upload`.")
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{params.name}"
        folder = self._amendments.shelf / name
        if folder.exists():
            raise Refused(f"{name} was installed a moment ago. Try again.")
        try:
            await to_thread.run_sync(_adopt, upload, folder)
            await self._switch([*self._amendments.policies, name])
            await to_thread.run_sync(self._sweep)
        finally:
            if name not in self._amendments.policies:
                with anyio.CancelScope(shield=True):
                    await to_thread.run_sync(shutil.rmtree, folder, True)

    async def _rollback_policy(self, _: PolicyParams) -> None:
        if not self._amendments.policies:
            raise Refused("No policy has been installed, so there is none to roll back. See `sevoctl policy list`.")
        earlier = list(self._amendments.policies[:-1])
        while earlier and not await to_thread.run_sync(self._fits, earlier):
            earlier.pop()
        await self._switch(earlier)

    def _fits(self, policies: list[str]) -> bool:
        with suppress(SevodError):
            return bool(self._amendments.driver(policies))
        return False

    def _sweep(self) -> None:
        """Policies that were rolled back before the latest install, and uploads that were cut off."""
        for folder in self._amendments.unused():
            shutil.rmtree(folder, ignore_errors=True)
        for upload in self._inbox.iterdir():
            if time.time() - upload.stat().st_mtime > _ABANDONED:
                shutil.rmtree(upload, ignore_errors=True)

    async def _switch(self, policies: list[str]) -> None:
        """The old policy stays until the new one has loaded and answered."""
        amendments, supervisor = self._amendments, self._supervisor
        driver = await to_thread.run_sync(amendments.driver, policies)
        async with supervisor.trying(driver) as link:
            self._require_idle()
            with anyio.CancelScope(shield=True), supervisor.cycle.kept_idle("the policy is being changed"):
                await to_thread.run_sync(amendments.store_policies, policies)
                supervisor.senses.use(link)
                supervisor.refit(replace(supervisor.setup, policy=driver))
        amendments.problem = None
        supervisor.publish(Event("policy_changed", {"policy": driver and driver.label()}))

    def _require_idle(self) -> None:
        if (state := self._supervisor.cycle.state) not in (State.IDLE, State.FAULT):
            raise Refused(f"The robot must be idle for this, and it is in {state}. Run `sevoctl stop` first.")


def _adopt(upload: Path, folder: Path) -> None:
    """As the service's own files, which whoever uploaded them can no longer change."""
    for parent, _, names in os.walk(upload):
        (copy := folder / Path(parent).relative_to(upload)).mkdir()
        for name in names:
            if not (source := Path(parent, name)).is_symlink() and source.is_file():
                durable.sync(shutil.copyfile(source, copy / name))
        durable.sync(copy, copy.parent)
