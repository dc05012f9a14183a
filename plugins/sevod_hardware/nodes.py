"""Device nodes: their stable names, and who may use them."""

import grp
import os
import pwd
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sevod.api import Finding

DEV = Path("/dev")
_SERVICE_USER = "sevod"


def stable_names(folder: str, pattern: str = "*") -> list[Path]:
    """One name for each device, by the USB socket that it is in: identical devices may share a serial number."""
    return list({path.resolve(): path for path in sorted((DEV / folder / "by-path").glob(pattern))}.values())


def check_access(name: str, path: Path) -> Iterator[Finding]:
    if not path.exists():
        yield Finding(f"{name} access", False, f"{path} does not exist", "Plug it in, or run `sevoctl setup`.")
        return
    node, locked_out = path.stat(), [] if os.access(path, os.R_OK | os.W_OK) else [pwd.getpwuid(os.getuid()).pw_name]
    with suppress(KeyError):
        member = node.st_gid in os.getgrouplist(_SERVICE_USER, pwd.getpwnam(_SERVICE_USER).pw_gid)
        if not (node.st_mode & stat.S_IWOTH or (member and node.st_mode & stat.S_IWGRP)):
            locked_out.append(_SERVICE_USER)
    fix = "; ".join(f"sudo usermod -aG {grp.getgrgid(node.st_gid).gr_name} {user}" for user in locked_out)
    detail = f"{' and '.join(locked_out)} may not use {path}" if locked_out else str(path)
    yield Finding(f"{name} access", not locked_out, detail, f"Run `{fix}`, then log in again." * bool(fix))


def unstable(path: Path) -> list[str]:
    numbered = path.parent == DEV and re.fullmatch(r"(video|ttyACM|ttyUSB)\d+", path.name)
    return [f"{path} may be another device after a replug. Use its by-path name."] if numbered else []
