"""Tells a set-up from any other that could grasp differently."""

import hashlib
from pathlib import Path

from sevod import paths
from sevod.api import CheckpointDriver, Compilable, Context, digest, find_checkpoint
from sevod.config.setup import Setup


def fingerprint(setup: Setup) -> str:
    """Reads all the weights."""
    settings = setup.settings.model_dump_json(exclude={"autostart", "incidents"})
    zones = setup.robot.trigger_zone, setup.robot.reach_zones
    total = hashlib.sha256(repr((settings, zones, setup.cameras, setup.kit(), setup.detector.contract())).encode())
    for driver in (setup.detector, setup.policy):
        if isinstance(driver, Compilable):
            total.update(repr(driver.chosen(Context("", paths.cache_dir()))).encode())
        if isinstance(driver, CheckpointDriver):
            total.update(digest(sorted(filter(Path.is_file, find_checkpoint(driver.checkpoint).iterdir()))).encode())
    return total.hexdigest()[:12]
