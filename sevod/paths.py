"""Default locations. systemd's variables win, so a unit needs no flags."""

import os
from pathlib import Path


def state_dir() -> Path:
    return _directory("STATE_DIRECTORY", "XDG_STATE_HOME", ".local/state")


def known_state_dirs() -> list[Path]:
    """The service's, this user's, and this user's simulated robot's."""
    return [Path("/var/lib/sevod"), state_dir(), state_dir() / "sim"]


def cache_dir() -> Path:
    return _directory("CACHE_DIRECTORY", "XDG_CACHE_HOME", ".cache")


def _directory(systemd: str, xdg: str, under_home: str) -> Path:
    if given := os.environ.get(systemd):
        return Path(given)
    return Path(os.environ.get(xdg) or Path.home() / under_home) / "sevod"


SERVICE_CONFIG = Path("/etc/sevod/sevod.toml")
SERVICE_SOCKET = Path("/run/sevod/sevod.sock")


def socket() -> Path:
    """Where a daemon that is started from here listens."""
    if given := os.environ.get("SEVOD_SOCKET"):
        return Path(given)
    return Path(os.environ.get("RUNTIME_DIRECTORY") or os.environ.get("XDG_RUNTIME_DIR") or state_dir()) / "sevod.sock"
