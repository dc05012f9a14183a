"""Commands that change what the robot does."""

import sys
from typing import Annotated, Literal

import typer

from sevod.cli.shell import Json, Socket, plain, show
from sevod.client import Client, StateReply
from sevod.errors import SevodError


def navigate(socket: Socket = None, as_json: Json = False) -> None:
    """Drive on, and grasp every bottle on the way."""
    _show_state(Client(socket).navigate(), as_json)


def stop(socket: Socket = None, as_json: Json = False) -> None:
    """Halt the base, end any grasp, park the arm and stay idle."""
    _show_state(Client(socket).stop(), as_json)


def grasp(socket: Socket = None, as_json: Json = False) -> None:
    """Stop, confirm and grasp once, then stay idle. Exits 0 only if the bottle was placed."""
    try:
        reply = Client(socket).grasp()
    except KeyboardInterrupt:
        # Whoever presses Ctrl-C while an arm moves wants it to stop.
        _show_state(Client(socket).stop(), as_json)
        raise
    show(reply, as_json, plain(f"{reply['verdict'] or 'no grasp'}: {reply['why']} (grasp {reply['grasp']})"))
    raise typer.Exit(reply["verdict"] != "placed")


def teleop(socket: Socket = None, as_json: Json = False) -> None:
    """Follow the leader arm until `stop`."""
    _show_state(Client(socket).teleop(), as_json)


def estop(socket: Socket = None, as_json: Json = False) -> None:
    """Freeze at once, until `reset`. This survives a restart."""
    _show_state(Client(socket).estop(), as_json)


def reset(socket: Socket = None, as_json: Json = False) -> None:
    """Clear an emergency stop or a motion fault. An arm that is away from rest then parks."""
    reply = Client(socket).reset()
    _show_state(reply, as_json)
    raise typer.Exit(reply["state"] == "fault")


def release(
    yes: Annotated[bool, typer.Option("--yes", "-y", help="The arm is supported; do not ask.")] = False,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Switch the arm's torque off where it is. Support it first: it will fall."""
    client = Client(socket)
    client.status()
    if not yes and not (sys.stdin.isatty() and typer.confirm("The arm will fall. Are you supporting it?", err=True)):
        raise SevodError("Not released. Support the arm, then confirm or pass --yes.")
    _show_state(client.release(confirm=True), as_json)


def led(
    switch: Annotated[Literal["on", "off"] | None, typer.Argument(case_sensitive=False)] = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Show or switch the LED."""
    on = Client(socket).led(None if switch is None else switch == "on")
    show({"on": on}, as_json, "on" if on else "off")


def _show_state(reply: StateReply, as_json: bool) -> None:
    show(reply, as_json, plain(f"{reply['state']}: {reply['why']}"))


COMMANDS = (navigate, stop, grasp, teleop, estop, reset, release, led)
