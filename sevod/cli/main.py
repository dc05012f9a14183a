"""sevoctl's entry point."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sevod.cli import control, observe
from sevod.cli.shell import run_app


def main() -> None:
    run_app(_shortcut(sys.argv[1:]) or _any_command, "sevoctl")


def _any_command() -> None:
    from sevod.cli.app import app

    # As under `sudo -u sevod` in a private home. Helper processes begin by entering their parent's folder.
    if not os.access(".", os.X_OK):
        os.chdir("/")
    app(prog_name="sevoctl")


def _shortcut(arguments: list[str]) -> Callable[[], None] | None:
    """A plain `status` or `estop`, without typer's parser, whose import of pydantic would triple their time."""
    match [each for each in arguments if each != "--json"]:
        case [name]:
            socket = None
        case [name, "--socket", path] | ["--socket", path, name]:
            socket = Path(path)
        case _:
            return None
    as_json = "--json" in arguments
    if name == "estop":
        return partial(control.estop, socket=socket, as_json=as_json)
    return partial(observe.status, socket=socket, as_json=as_json) if name == "status" else None
