"""One file for a bug report. Making it touches no device."""

import json
import platform
import re
import time
import zipfile
from collections.abc import Callable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from sevod import paths, records
from sevod.api import SevodError
from sevod.client import Client
from sevod.config.plugins import load_plugins
from sevod.config.source import Source

_SECRET_KEY = re.compile(r"pass|secret|token|key$|^key|auth|credential|^pin_code|cookie|user", re.IGNORECASE)
# Cameras take passwords before the host, in the path and in the query, so only the scheme and the host are left.
_URL = re.compile(r"""([a-z][a-z0-9+.-]{0,15}://)(?:[^\s"]*@)?([^\s"/?#\\]*)[^\s"\\]*""", re.IGNORECASE)
_HIDDEN = "<removed>"


def pack(config: Path | None, socket: Path | None) -> Path:
    secrets: set[str] = set()
    parts: dict[str, Callable[[], Any]] = {
        "config.json": lambda: _without_secrets(Source(config).read(), secrets),
        "versions.json": lambda: {
            "platform": platform.platform(),
            "python": platform.python_version(),
            "packages": dict(sorted((each.name, each.version) for each in distributions())),
            "plugins": [plugin.describe() for plugin in load_plugins()],
        },
        "status.json": lambda: Client(socket).status(since=0),
        "log.json": lambda: _log(socket),
    }
    path = Path(time.strftime("sevod-bundle-%Y%m%d-%H%M%S.zip"))
    with zipfile.ZipFile(path, "x", zipfile.ZIP_DEFLATED) as bundle:
        for name, read in parts.items():
            try:
                part = read()
            except SevodError as error:
                # An error about the config may quote it.
                part = {"error": "it cannot be read; run `sevod --check`" if name == "config.json" else str(error)}
            text = _URL.sub(rf"\1\2/{_HIDDEN}", json.dumps(part, indent=1, default=str))
            for secret in sorted(secrets, key=len, reverse=True):
                text = text.replace(json.dumps(secret)[1:-1], _HIDDEN)
            bundle.writestr(name, text)
    return path


def _without_secrets(value: Any, secrets: set[str], hidden: bool = False) -> Any:
    """Adds them to `secrets`, since a driver may have logged one."""
    if isinstance(value, dict):
        return {k: _without_secrets(v, secrets, hidden or bool(_SECRET_KEY.search(k))) for k, v in value.items()}
    if isinstance(value, list):
        return [_without_secrets(each, secrets, hidden) for each in value]
    if isinstance(value, str) and (url := _URL.match(value)):
        # A log names a stream without its scheme.
        secrets.update(part for part in re.findall(r"/[^?#]{4,}", value[url.end(2) :])[:1])
    if hidden and len(str(value)) >= 4:
        secrets.add(str(value))
    return _HIDDEN if hidden else value


def _log(socket: Path | None) -> list[records.Record]:
    try:
        return list(Client(socket).logs(last=5000, level="debug"))
    except SevodError:
        newest = records.newest_log(paths.known_state_dirs())
        return list(records.read(newest))[-5000:] if newest else []
