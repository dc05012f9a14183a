"""Installs the systemd service, its user and the udev rules."""

import os
import re
import shlex
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from sevod import paths
from sevod.errors import SevodError

_FILES = Path(__file__).parent / "files"
_USUAL_PROGRAM = "/opt/sevod/bin/sevod"


def program() -> Path:
    return Path(sys.executable).with_name("sevod")


def files(config: Path) -> dict[Path, str]:
    for path in (program(), config):
        if not re.fullmatch(r"[\w./+-]+", str(path)):
            raise SevodError(f"A unit file would misread {path}. Use a path of letters, digits and . / + - _ only.")
    unit = (_FILES / "sevod.service").read_text()
    unit = unit.replace(_USUAL_PROGRAM, str(program())).replace(str(paths.SERVICE_CONFIG), str(config))
    return {
        Path("/etc/systemd/system/sevod.service"): unit,
        Path("/etc/sysusers.d/sevod.conf"): (_FILES / "sevod.sysusers").read_text(),
        Path("/etc/udev/rules.d/70-sevod.rules"): (_FILES / "70-sevod.rules").read_text(),
    }


def commands(start: bool) -> Iterator[list[str]]:
    yield ["systemd-sysusers", "sevod.conf"]
    if operator := os.environ.get("SUDO_USER"):
        yield ["usermod", "--append", "--groups", "sevod,dialout,video,gpio", "--", operator]
    yield ["udevadm", "control", "--reload"]
    yield ["udevadm", "trigger", "--subsystem-match=gpio", "--subsystem-match=tty"]
    yield ["systemctl", "daemon-reload"]
    yield ["systemctl", "enable", "sevod.service"]
    if start:
        yield ["systemctl", "restart", "--no-block", "sevod.service"]


def check_possible(config: Path) -> None:
    if os.geteuid() != 0:
        raise SevodError("Installing the service needs root. Run this with sudo, or pass --no-service.")
    for path in (program(), Path(sys.executable).resolve(), config):
        for folder in path.parents:
            if folder == Path("/tmp") or (folder.exists() and not folder.stat().st_mode & stat.S_IXOTH):
                raise SevodError(f"The service could not reach {path} inside {folder}. Keep it under /opt or /etc.")


def install(config: Path, start: bool) -> None:
    for path, text in files(config).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    for command in commands(start):
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise SevodError(f"`{shlex.join(command)}` failed: {done.stderr.strip()} Mend that, and run setup again.")
