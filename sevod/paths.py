"""Default locations. systemd's variables win, so a unit needs no flags."""

import os
from pathlib import Path


def state_dir() -> Path:
    return _directory("STATE_DIRECTORY", "XDG_STATE_HOME", ".local/state")


def known_state_dirs() -> list[Path]:
    """The service's, this user's, and this user's simulated robot's."""
    return [_SERVICE_STATE, state_dir(), state_dir() / "sim"]


def state_dir_of(config: Path | None, simulated: bool) -> Path:
    """A simulated robot's is apart, so that resetting it cannot clear a real one's emergency stop."""
    if simulated:
        return state_dir() / "sim"
    return _SERVICE_STATE if config == SERVICE_CONFIG and os.access(_SERVICE_STATE, os.R_OK) else state_dir()


def cache_dir() -> Path:
    """The service's own user gets the service's, outside systemd too."""
    if "CACHE_DIRECTORY" not in os.environ and SERVICE_CACHE.is_dir() and SERVICE_CACHE.stat().st_uid == os.geteuid():
        return SERVICE_CACHE
    return _directory("CACHE_DIRECTORY", "XDG_CACHE_HOME", ".cache")


def _directory(systemd: str, xdg: str, under_home: str) -> Path:
    if given := os.environ.get(systemd):
        return Path(given)
    return Path(os.environ.get(xdg) or Path.home() / under_home) / "sevod"


RECORDINGS, POLICIES, INCIDENTS = "recordings", "policies", "incidents"
"""In a state directory."""
SERVICE_CONFIG = Path("/etc/sevod/sevod.toml")
SERVICE_CACHE = Path("/var/cache/sevod")
_SERVICE_STATE = Path("/var/lib/sevod")
SERVICE_SOCKET = Path("/run/sevod/sevod.sock")


def socket() -> Path:
    """Where a daemon that is started from here listens."""
    if given := os.environ.get("SEVOD_SOCKET"):
        return Path(given)
    return Path(os.environ.get("RUNTIME_DIRECTORY") or os.environ.get("XDG_RUNTIME_DIR") or state_dir()) / "sevod.sock"
