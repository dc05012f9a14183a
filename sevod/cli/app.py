"""All of sevoctl's commands."""

import typer

from sevod.cli import (
    commission,
    control,
    dataset,
    evaluate,
    incidents,
    learn,
    observe,
    overlay,
    policy,
    record,
    speed,
    web,
)
from sevod.cli.shell import Json, Socket

app = typer.Typer(no_args_is_help=True)

for panel, commands in {
    "Drive the robot": control.COMMANDS,
    "See what it is doing": (*observe.COMMANDS, web.web),
    "Set up a real robot": commission.COMMANDS,
    "Teach it": (record.record, *learn.COMMANDS),
    "Measure it": (*evaluate.COMMANDS, *speed.COMMANDS, overlay.overlay),
}.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), rich_help_panel=panel)(command)
app.add_typer(incidents.app, name="incidents", rich_help_panel="See what it is doing")
app.add_typer(dataset.app, name="dataset", rich_help_panel="Teach it")
app.add_typer(policy.app, name="policy", rich_help_panel="Teach it")
_NESTED = (*dataset.app.registered_commands, *policy.app.registered_commands)


@app.callback()
def sevoctl(context: typer.Context, socket: Socket = None, as_json: Json = False) -> None:
    """Control sevod, the SEVO robot daemon."""
    # These two options work before the command's name as well as after it.
    shared = {"socket": socket, "as_json": as_json}
    nested = dict.fromkeys((each.name or each.callback.__name__ for each in _NESTED if each.callback), shared)
    context.default_map = {context.invoked_subcommand or "": shared | nested}
