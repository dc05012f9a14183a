"""Commands that only look."""

import sys
import time
from collections import deque
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from sevod import paths
from sevod.cli.shell import Json, Socket, plain, show, table
from sevod.cli.times import parse_since
from sevod.client import Client, NotRunning, Record, Status

Follow = Annotated[bool, typer.Option("--follow", "-f", help="Keep printing new ones.")]
Last = Annotated[int, typer.Option("--last", "-n", min=0, max=5000, help="How many earlier ones to print.")]

_CLEAR = "\x1b[H\x1b[J"


def status(
    watch: Annotated[bool, typer.Option("--watch", "-w", help="Refresh twice a second.")] = False,
    since: Annotated[str | None, typer.Option(help="Also sum up this long, across restarts, such as 12h.")] = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """The state and its reason, each device's health, rate and latency, and the counts."""
    start = parse_since(since) if since else None
    while True:
        reply = Client(socket).status(start)
        show(reply, as_json, _CLEAR * (watch and sys.stdout.isatty()) + _status_text(reply))
        if not watch:
            return
        time.sleep(0.5)


def detect(socket: Socket = None, as_json: Json = False) -> None:
    """What each camera sees now. Moves nothing."""
    cameras = Client(socket).detect()
    rows: list[tuple[object, ...]] = [("CAMERA", "SEES", "SCORE", "BOX", "ZONE")]
    for camera, found in cameras.items():
        for each in found:
            zones = ", ".join(zone for zone in ("trigger", "reach") if each.get(f"in_{zone}_zone"))
            rows.append((camera, each["label"], f"{each['score']:.2f}", each["box"], zones))
        if not found:
            rows.append((camera, "nothing", "", "", ""))
    show({"cameras": cameras}, as_json, table(rows))


def snapshot(
    folder: Annotated[Path, typer.Argument(help="Where to save the pictures.")] = Path(),
    camera: Annotated[list[str] | None, typer.Option(help="Only this camera; may be repeated.")] = None,
    raw: Annotated[bool, typer.Option("--raw", help="Without the overlay.")] = False,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """Save a picture from each camera, named after it and the time."""
    pictures, stamp = Client(socket).snapshot(camera or (), raw), datetime.now().strftime("%Y%m%d-%H%M%S-%f")[:-3]
    folder.mkdir(parents=True, exist_ok=True)
    files = {name: folder / f"{name}-{stamp}.png" for name in pictures}
    for name, path in files.items():
        path.write_bytes(pictures[name])
    show({"files": {name: str(path) for name, path in files.items()}}, as_json, "\n".join(map(plain, files.values())))


def events(follow: Follow = False, last: Last = 100, socket: Socket = None, as_json: Json = False) -> None:
    """Changes of state, verdicts and device failures."""
    _print_records(Client(socket).events(follow, last), as_json)


def logs(
    follow: Follow = False,
    last: Last = 100,
    level: Annotated[Literal["debug", "info", "warning", "error"], typer.Option(case_sensitive=False)] = "info",
    since: Annotated[str | None, typer.Option(help="Such as 10m, 14:05 or 2027-01-02T14:05.")] = None,
    grasp: Annotated[str | None, typer.Option(help="Only this grasp's lines, by its id.")] = None,
    state_dir: Annotated[Path | None, typer.Option(help="Where to look if no daemon is running.")] = None,
    socket: Socket = None,
    as_json: Json = False,
) -> None:
    """The daemon's log, across restarts. With no daemon, what it left on disk."""
    start = parse_since(since) if since else 0
    try:
        Client(socket).call("plugins")
    except NotRunning as error:
        from sevod import records

        newest = records.newest_log([state_dir] if state_dir else paths.known_state_dirs())
        if follow or newest is None:
            raise
        print(plain(f"{error} This is from {newest}:"), file=sys.stderr)
        kept = (record for record in records.read(newest) if records.matches(record, level, start, grasp))
        _print_records(deque(kept, last), as_json)
    else:
        _print_records(Client(socket).logs(follow, last, level, start, grasp), as_json)


def plugins(socket: Socket = None, as_json: Json = False) -> None:
    """The daemon's plugins, or with no daemon those installed here, and why any failed to load."""
    try:
        found = Client(socket).plugins()
    except NotRunning:
        from sevod.config.plugins import load_plugins

        print("sevod is not running (start it with `sevod --sim`); these are installed here.", file=sys.stderr)
        found = [plugin.describe() for plugin in load_plugins()]
    rows = [
        (each["name"], each["distribution"], each["version"], " ".join(each["provides"]))
        if each["ok"]
        else (each["name"], each["distribution"], each["version"], f"FAILED: {each['error']}")
        for each in found
    ]
    show({"plugins": found}, as_json, table([("PLUGIN", "FROM", "VERSION", "PROVIDES"), *rows]))


def _print_records(records: Iterable[Record], as_json: bool) -> None:
    from sevod.logformat import formatter

    render = formatter(as_json, colors=sys.stdout.isatty())
    for record in records:
        print(render(record), flush=True)


def _status_text(reply: Status) -> str:
    summary = [
        ("state", f"{reply['state']}: {reply['why']}" + (f" (grasp {reply['grasp']})" if reply["grasp"] else "")),
        ("robot", f"{reply['robot']}{', simulated' * reply['simulated']}, up {reply['uptime_s']:.0f} s"),
        ("grasps", ", ".join(f"{count} {name}" for name, count in reply["grasps"].items())),
        ("faults", str(reply["faults"])),
        ("led", "on" if reply["led"] else "off"),
    ]
    if motion := reply["motion"]:
        lateness = f"{motion['late_p99_ms']:.1f} ms late at the 99th percentile, {motion['late_max_ms']:.1f} at worst"
        summary.append(("motion", f"{motion['rate_hz']:.0f} Hz, {lateness}; {motion['gaps']} waits for the policy"))
    if past := reply.get("since"):
        grasps = ", ".join(f"{count} {name}" for name, count in past["grasps"].items()) or "no grasps"
        summary.append(("since", f"{grasps}; {past['starts']} starts, {past['crashes']} after a crash or a power cut"))
        summary += [("", f"{count} x fault: {cause}") for cause, count in past["faults"].items()]
    devices: list[tuple[object, ...]] = [("DEVICE", "TYPE", "OK", "RATE", "LATENCY", "ERRORS", "")]
    for name, each in reply["devices"].items():
        latency = "" if each["latency_ms"] is None else f"{each['latency_ms']:.1f} ms"
        health = "yes" if each["ok"] else "NO"
        devices.append(
            (name, each["type"], health, f"{each['rate_hz']:.1f} Hz", latency, each["errors"], each["detail"])
        )
    return f"{table(summary)}\n\n{table(devices)}"


COMMANDS = (status, detect, snapshot, events, logs, plugins)
