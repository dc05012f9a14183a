"""`sevoctl incidents`: what the daemon kept of each fault and failed grasp."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sevod import paths
from sevod.cli.options import Checkpoint, Config, robot_today
from sevod.cli.shell import Json, Socket, plain, show, table
from sevod.client import Client, NotRunning
from sevod.errors import SevodError

app = typer.Typer(help="List, render and replay what was kept of each fault and failed grasp.")

Name = Annotated[str, typer.Argument(metavar="INCIDENT", help="Its name or number, `last`, or a file.")]
StateDir = Annotated[Path | None, typer.Option(help="Where to look instead of asking the daemon.")]


@app.callback(invoke_without_command=True)
def incidents(context: typer.Context, state_dir: StateDir = None, socket: Socket = None, as_json: Json = False) -> None:
    if context.invoked_subcommand is None:
        list_(state_dir, socket, as_json)
    shared = {"state_dir": state_dir, "socket": socket, "as_json": as_json}
    context.default_map = {context.invoked_subcommand or "": shared}


@app.command("list")
def list_(state_dir: StateDir = None, socket: Socket = None, as_json: Json = False) -> None:
    """The oldest first. Foxglove opens the files."""
    from sevod.incidents.reading import listing

    found = listing(folder := _folder(state_dir, socket))
    rows = [(each["name"], each["timestamp"][:19], f"{each['bytes'] / 1e6:.1f} MB", each["why"]) for each in found]
    text = table([("INCIDENT", "UTC", "SIZE", "WHY"), *rows]) + f"\nIn {plain(folder)}"
    show({"folder": str(folder), "incidents": found}, as_json, text if found else "There are no incidents.")


@app.command()
def render(
    name: Name,
    output: Annotated[Path | None, typer.Argument(help="An .mp4 file; named after the incident if left out.")] = None,
    state_dir: StateDir = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Make a video of the cameras, above a plot of the joints and their goals."""
    from sevod.incidents import video
    from sevod.incidents.reading import Incident

    path = _find(name, state_dir, socket)
    output = output or Path(f"{path.stem}.mp4")
    if output.suffix.lower() != ".mp4" or not output.parent.is_dir():
        raise SevodError(f"Cannot render into {output}. Name an .mp4 file in a folder that exists.")
    video.render(Incident(path), output)
    show({"file": str(output)}, as_json, plain(output))


@app.command()
def replay(
    name: Name,
    config: Config = None,
    policy: Checkpoint = None,
    state_dir: StateDir = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Run its frames through today's detector and policy, and show where they differ. Nothing moves."""
    from sevod.evaluation.lockstep import Rig
    from sevod.incidents import replay as again
    from sevod.incidents.reading import Incident

    incident = Incident(_find(name, state_dir, socket))
    sim = incident.about["simulated"] == "yes"
    setup = robot_today(
        config, sim, incident.about["robot"] if sim else None, policy, _folder(state_dir, socket).parent
    )
    rows = again.replay(incident, Rig(setup, len(os.sched_getaffinity(0))))
    changed = [(f"{row['seconds']:.1f} s", row["what"], row["detail"]) for row in rows if row["differs"]]
    masks, chunks = ([row["differs"] for row in rows if (row["what"] == "policy") == kind] for kind in (False, True))
    summary = f"{sum(masks)} of {len(masks)} masks and {sum(chunks)} of {len(chunks)} chunks differ."
    label = setup.policy.label() if setup.policy else None
    summary += plain(f" Today's policy is {label or 'none'}.")
    show(
        {"differences": len(changed), "policy": label, "compared": rows},
        as_json,
        f"{table(changed)}\n{summary}".lstrip("\n"),
    )


def _folder(state_dir: Path | None, socket: Path | None) -> Path:
    if state_dir:
        return state_dir / paths.INCIDENTS
    try:
        return Path(Client(socket).call("incidents")["folder"])
    except NotRunning:
        folders = [
            folder for state in paths.known_state_dirs() if os.access(folder := state / paths.INCIDENTS, os.R_OK)
        ]
        return max(folders, key=os.path.getmtime, default=paths.state_dir() / paths.INCIDENTS)


def _find(name: str, state_dir: Path | None, socket: Path | None) -> Path:
    from sevod.incidents import store

    if Path(name).is_file():
        return Path(name)
    for path in reversed(store.files(_folder(state_dir, socket))):
        if name in ("last", path.stem, path.name) or name.zfill(6) == path.name.partition("-")[0]:
            return path
    raise SevodError(f"There is no incident {name!r:.60}. `sevoctl incidents` lists them.")
