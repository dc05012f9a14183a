"""The sevod command."""

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from sevod import paths
from sevod.cli.shell import plain, run_app
from sevod.errors import SevodError

app = typer.Typer(add_completion=False)


@app.command()
def sevod(
    config: Annotated[Path | None, typer.Option(help="The robot's TOML file.")] = None,
    sim: Annotated[bool, typer.Option("--sim", help="Swap each device for its simulated twin.")] = False,
    robot: Annotated[str | None, typer.Option(help="Use this robot; --sim alone uses robot-a.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Which simulated room.")] = None,
    policy: Annotated[Path | None, typer.Option(help="Run this checkpoint, whatever the config says.")] = None,
    autostart: Annotated[bool | None, typer.Option(help="Navigate once ready; on with --sim.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Check the config and exit, touching no hardware.")] = False,
    make_safe: Annotated[bool, typer.Option("--make-safe", help="Stop the base, put the LED out and exit.")] = False,
    socket: Annotated[Path | None, typer.Option(envvar="SEVOD_SOCKET", help="The control socket.")] = None,
    state_dir: Annotated[Path | None, typer.Option(help="Where an emergency stop is remembered.")] = None,
    log_level: Annotated[Literal["debug", "info", "warning", "error"], typer.Option(case_sensitive=False)] = "info",
) -> None:
    """Run a SEVO robot: drive, see a bottle, stop, confirm, grasp, place, drive on."""
    from sevod.config.load import load_setup, policy_table
    from sevod.config.plugins import load_plugins

    if config is None and not sim:
        raise SevodError("Give a robot to run: --config FILE, or --sim for a simulated one.")
    if make_safe:
        from sevod.daemon.safe import make_outputs_safe

        return make_outputs_safe(config) if config and not sim else None
    given: dict[str, object] = {
        "robot": robot,
        "sim.seed": seed,
        "autostart": True if sim and autostart is None else autostart,
    }
    plugins = load_plugins()
    try:
        given["policy"] = policy and policy_table(policy)
        setup = load_setup(config, sim, {key: value for key, value in given.items() if value is not None}, plugins)
    except SevodError as error:
        # Starting again cannot mend a config, and would compete for the devices with `sevoctl setup`.
        error.status = os.EX_CONFIG if "NOTIFY_SOCKET" in os.environ else 1
        raise
    state_dir = state_dir or paths.state_dir_of(config if check else None, bool(setup.simulator))
    if check:
        from sevod.config.amendments import Amendments

        setup = Amendments(setup, plugins, state_dir).checked()
        for name, text in setup.warnings():
            print(plain(f"warning: {name}: {text}"), file=sys.stderr)
        devices = ", ".join(f"{name} ({driver.type})" for name, driver in setup.drivers().items())
        print(f"{config or 'The built-in config'} is valid: {setup.robot.name} with {devices}.")
        return
    from sevod.daemon.run import run

    status = run(setup, plugins, (socket or paths.socket()).absolute(), state_dir.absolute(), log_level)
    if status is None:
        # The config or a calibration may have changed, and whoever changed it is still at the robot.
        again = [argument for argument in sys.orig_argv if argument != "--no-autostart"]
        os.execv(sys.executable, [*again, "--no-autostart"])
    raise typer.Exit(status)


def main() -> None:
    run_app(app, "sevod")
