import typer

from sevod.cli import commission, control, learn, observe, overlay
from sevod.cli.shell import Json, Socket, run_app

app = typer.Typer(no_args_is_help=True)

for panel, commands in {
    "Drive the robot": control.COMMANDS,
    "See what it is doing": observe.COMMANDS,
    "Set up a real robot": commission.COMMANDS,
    "Without a daemon": (overlay.overlay, *learn.COMMANDS),
}.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), rich_help_panel=panel)(command)


@app.callback()
def sevoctl(context: typer.Context, socket: Socket = None, as_json: Json = False) -> None:
    """Control sevod, the SEVO robot daemon."""
    # These two options work before the command's name as well as after it.
    context.default_map = {context.invoked_subcommand or "": {"socket": socket, "as_json": as_json}}


def main() -> None:
    run_app(app, "sevoctl")
