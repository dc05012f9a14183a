"""Commands that take the devices for themselves. A running daemon parks and lends them."""

import contextlib
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from sevod import paths
from sevod.cli.options import robot_today
from sevod.cli.shell import MARKS, Json, Socket, plain, show
from sevod.errors import SevodError

Config = Annotated[Path, typer.Option(help="The robot's TOML file.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Never prompt.")]


def setup(
    config: Config = paths.SERVICE_CONFIG,
    robot: Annotated[str | None, typer.Option(help="Which robot this is.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", help="KEY=VALUE, such as chassis.type=manual. KEY= removes it.")
    ] = None,
    service: Annotated[bool, typer.Option(help="Install and start the systemd service.")] = True,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the config and the steps; write nothing.")] = False,
    yes: Yes = False,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Find the devices, take the rest pose and the zones, write the config and install the service."""
    from sevod.commission import service as unit
    from sevod.commission.operator import Operator, devices_to_ourselves
    from sevod.commission.wizard import Wizard

    config, operator = config.absolute(), Operator(present=not yes and sys.stdin.isatty())
    if service and not dry_run:
        unit.check_possible(config)
    wizard = Wizard(config, robot, settings or (), operator)
    # With `autostart`, starting the service would send the robot off beside whoever is setting it up.
    start = service and not wizard.tables.get("autostart")
    steps = (
        [*(f"write {path}" for path in unit.files(config)), *map(shlex.join, unit.commands(start))] if service else []
    )
    with devices_to_ourselves(socket), contextlib.redirect_stdout(sys.stderr):
        wizard.assign_devices(None if dry_run else paths.cache_dir() / "pictures")
        if not dry_run:
            # Saved after each step, so that setup can carry on from wherever it stopped.
            for step in (wizard.download, wizard.measure_the_arm, wizard.offer_the_leader, wizard.measure_the_zones):
                wizard.save()
                step()
            wizard.save()
    if service and not dry_run:
        unit.install(config, start)
    done = f"Wrote {config}{' and started the service' * start}. Next: sevoctl doctor --config {config}"
    planned = "\n".join(
        [
            wizard.text(),
            "# Then: download the detector; take the rest pose and the zones",
            *(f"# Then: {step}" for step in steps),
        ]
    )
    result = {"config": str(config), "tables": wizard.tables, "service": steps, "dry_run": dry_run}
    show(result, as_json, planned if dry_run else plain(done))


def calibrate(
    config: Config = paths.SERVICE_CONFIG,
    leader: Annotated[bool, typer.Option("--leader", help="The leader arm, not the follower.")] = False,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Run LeRobot's calibration, and save it where the config says. The arm goes limp."""
    from sevod.commission.operator import Operator, devices_to_ourselves
    from sevod.commission.wizard import Wizard
    from sevod.config.load import load_driver
    from sevod.config.plugins import load_plugins
    from sevod.config.source import Source

    source, kind = Source(config.absolute()), "leader" if leader else "arm"
    driver = load_driver(source, load_plugins(), kind, source.read().get(kind))
    with devices_to_ourselves(socket), contextlib.redirect_stdout(sys.stderr):
        if not (operator := Operator(present=sys.stdin.isatty())).agrees(
            "The arm will go limp. Is it at rest, or supported?"
        ):
            raise SevodError("Not calibrated. Run this from a terminal, with the arm at rest.")
        driver.calibrate()
        if not leader:
            # Every joint's zero has moved, so the old numbers are now another pose.
            wizard = Wizard(config.absolute(), None, ["rest_pose="], operator)
            wizard.measure_the_arm()
            wizard.save()
    show({"calibrated": kind}, as_json, "Calibrated. A policy that was trained before this may no longer fit.")


def doctor(
    config: Annotated[Path | None, typer.Option(help="The robot's TOML file; the service's if left out.")] = None,
    sim: Annotated[bool, typer.Option("--sim", help="Examine the simulated twin.")] = False,
    move: Annotated[bool, typer.Option("--move", help="Also swing the arm a little, and drive for 1 s.")] = False,
    braking: Annotated[float, typer.Option(min=0.01, max=20, help="The cart's deceleration in m/s².")] = 0.4,
    bundle: Annotated[
        bool, typer.Option("--bundle", help="Instead, pack versions, config and logs for a report.")
    ] = False,
    yes: Yes = False,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Check the robot layer by layer. Exits 1 if anything fails."""
    from dataclasses import asdict

    from sevod.api import Finding
    from sevod.commission.doctor import Doctor
    from sevod.commission.operator import Operator, Stops, devices_to_ourselves
    from sevod.config.load import load_setup
    from sevod.config.plugins import load_plugins

    if bundle:
        from sevod.commission.bundle import pack

        packed = pack(config or (None if sim else paths.SERVICE_CONFIG), socket)
        return show(
            {"bundle": str(packed)}, as_json, f"Wrote {packed}. It has no pictures; read it before you share it."
        )
    findings: list[Finding] = []

    def report(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            fix = f"\n{'':28}{plain(finding.fix)}" if finding.fix and not finding.ok else ""
            print(f"{MARKS[finding.ok]}  {plain(finding.check):20}  {plain(finding.detail)}{fix}", flush=True)

    path, plugins, robot = config or (None if sim else paths.SERVICE_CONFIG), load_plugins(), None
    # A policy that does not fit should not hide what else is wrong.
    for with_policy in (True, False):
        try:
            robot = robot_today(path, sim, None) if with_policy else load_setup(path, sim, with_policy=False)
            break
        except SevodError as error:
            if with_policy:
                report(Finding("config", False, " ".join(str(error).split())))
    if robot:
        with contextlib.nullcontext(Stops()) if robot.simulator else devices_to_ourselves(socket) as stops:
            operator = Operator(present=not yes and sys.stdin.isatty())
            for finding in Doctor(robot, plugins, operator, braking).examine(move, stops):
                report(finding)
    failed = sum(finding.ok is False for finding in findings)
    show({"ok": not failed, "findings": list(map(asdict, findings))}, as_json, f"\n{failed} failed")
    raise typer.Exit(bool(failed))


COMMANDS = (setup, calibrate, doctor)
