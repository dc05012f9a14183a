"""`sevoctl dataset`. None of it needs a daemon or a config."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sevod import paths
from sevod.cli.options import Confidence, Config, KeepGaps, RecordingFolder, Target, Weights, WithOverlay
from sevod.cli.shell import MARKS, Json, plain, progress, show, table
from sevod.errors import SevodError

app = typer.Typer(no_args_is_help=True, help="Audit, export, import, list and remove recorded episodes.")


@app.command()
def audit(
    recording: RecordingFolder,
    report: Annotated[Path | None, typer.Option(help="The HTML report; NAME-audit.html here if left out.")] = None,
    as_json: Json = False,
) -> None:
    """Judge a recording from its pixels, and say what to record next. Exits 1 if anything fails."""
    from dataclasses import asdict

    from sevod.datasets.audit import report as page
    from sevod.datasets.audit.judge import Audit
    from sevod.recording.episode import Episode
    from sevod.recording.folder import Recording

    opened = Recording.open(recording)
    if not (episodes := opened.chronologically()):
        raise SevodError(f"{opened.folder} has no episodes yet. Record some with `sevoctl record`.")
    judged, report = Audit(opened.contract), report or Path(f"{opened.folder.absolute().name}-audit.html")
    for episode in progress(episodes, len(episodes), "Auditing"):
        judged.add(Episode(episode.folder))
    findings = judged.findings(unmasked=len(opened.unmasked()))
    page.write(opened, judged, findings, report)
    ok, advice = all(each.ok is not False for each in findings), [each.fix for each in findings if not each.ok]
    result = {"ok": ok, "findings": list(map(asdict, findings)), "next": advice, "report": str(report)}
    lines = "".join(f"\n  {plain(line)}" for line in advice or ["Nothing. It is ready to train on."])
    listed = table([("note" if each.ok is None else MARKS[each.ok], each.check, each.detail) for each in findings])
    show(result | {"coverage": judged.coverage()}, as_json, f"{listed}\n\nSee {plain(report)}\nTo record next:{lines}")
    raise typer.Exit(not ok)


@app.command()
def export(
    recording: RecordingFolder,
    output: Annotated[Path, typer.Argument(help="A new folder.")],
    size: Annotated[str | None, typer.Option(help="Such as 320x240; as recorded if left out.")] = None,
    overlay: WithOverlay = True,
    videos: Annotated[bool, typer.Option(help="--no-videos stores exact PNG frames, which are much larger.")] = True,
    keep_wait: Annotated[bool, typer.Option("--keep-wait", help="Keep the still second before each grasp.")] = False,
    keep_gaps: KeepGaps = False,
    as_json: Json = False,
) -> None:
    """Write a LeRobot v3 dataset, as the policy would see it, with the contract."""
    from sevod.api import stay_offline
    from sevod.recording.folder import Recording
    from sevod.recording.selection import usable

    opened = Recording.open(recording)
    contract = opened.contract.seen_at(_size(size) if size else None, overlay)
    if videos and any(side % 2 for side in contract.input_size or ()):
        raise SevodError("Video needs an even width and height. Give another --size, or pass --no-videos.")
    if not output.absolute().parent.is_dir() or (output.exists() and (output.is_file() or any(output.iterdir()))):
        raise SevodError(f"Cannot export to {output}. Name a new folder, inside one that exists.")
    episodes = usable(opened, keep_gaps)
    stay_offline(paths.cache_dir())
    with contextlib.redirect_stdout(sys.stderr):
        from sevod.datasets import exporting

        shown = progress(episodes, len(episodes), "Exporting")
        frames = exporting.export(opened, shown, contract, output, videos, keep_wait)
    result = {"folder": str(output), "episodes": len(episodes), "frames": frames}
    show(result, as_json, plain(f"{output} holds {len(episodes)} episodes, of {frames} frames in all."))


@app.command("import")
def import_(
    source: Annotated[Path, typer.Argument(help="A LeRobot v3 dataset. It is never changed.")],
    recording: Annotated[Path, typer.Argument(help="A new folder. An unfinished import is carried on.")],
    camera: Annotated[list[str] | None, typer.Option(help="OLD=NEW: take this camera; may be repeated.")] = None,
    joint_units: Annotated[Literal["degrees", "normalized"] | None, typer.Option(help="`use_degrees`, or not.")] = None,
    led: Annotated[bool, typer.Option(help="Whether the red LED was on.")] = False,
    task: Annotated[str | None, typer.Option(help="The task text for every episode, in place of its own.")] = None,
    config: Config = None,
    weights: Weights = None,
    target: Target = None,
    confidence: Confidence = None,
    as_json: Json = False,
) -> None:
    """Make a recording from a LeRobot dataset, computing its masks with the robot's detector."""
    from sevod.api import CameraContract, Contract, Overlay, stay_offline
    from sevod.cli.options import detector, simulated
    from sevod.config.load import load_setup
    from sevod.datasets.importing import LeRobotSource
    from sevod.painting import Painter
    from sevod.recording.folder import Recording

    if recording.resolve().is_relative_to(source.resolve()):
        raise SevodError(f"{recording} is inside the source, which must not change. Name a folder elsewhere.")
    driver = detector(config, weights, target, confidence)
    stay_offline(paths.cache_dir())
    renames = {old: new or old for old, _, new in (each.partition("=") for each in camera or ())}
    with contextlib.redirect_stdout(sys.stderr):
        dataset = LeRobotSource(source, renames)
        if len(dataset.tasks) > 1 and not task:
            raise SevodError(f"It has {len(dataset.tasks)} tasks, and a recording has one. Give its text with --task.")
        if not (joint_units or dataset.surely_degrees):
            raise SevodError("Its joints could be in degrees, or from -100 to 100. Say which with --joint-units.")
        if joint_units == "normalized":
            if config is None:
                raise SevodError(
                    "Turning its joints into degrees needs the arm's calibration. Name the robot's --config."
                )
            dataset.denormalize(load_setup(config, with_policy=False).robot.arm)
        contract = Contract(
            cameras={name: CameraContract(size=size) for name, size in dataset.sizes.items()},
            detector=driver.contract(),
            overlay=simulated(config, None, with_policy=False).settings.overlay if config else Overlay(),
            led=led,
            joint_units="degrees",
            fps=dataset.fps,
            task=task or dataset.tasks[0],
        )
        with Recording.begin(recording, contract) as made:
            if any(episode.about.conditions != dataset.tag for episode in made.kept()):
                raise SevodError(f"{recording} holds episodes from elsewhere, or in other units. Name a new folder.")
            painter, kept = Painter(driver), {episode.number: episode for episode in made.unmasked()}
            due = sorted(set(range(dataset.episodes)) - {episode.number for episode in made.episodes()})
            for number in progress(due, len(due), "Importing"):
                made.save(kept.get(number) or dataset.copy(number, made), painter.mask)
    result = {"folder": str(recording), "episodes": dataset.episodes}
    show(
        result,
        as_json,
        plain(f"{recording} holds {dataset.episodes} episodes. Next: sevoctl dataset audit {recording}"),
    )


@app.command("list")
def list_(
    recording: Annotated[Path | None, typer.Argument(help="Left out: the recordings here and the daemon's.")] = None,
    as_json: Json = False,
) -> None:
    """The recordings, or one recording's episodes."""
    from sevod.recording.episode import Episode
    from sevod.recording.folder import Recording
    from sevod.recording.timing import gaps

    def describe(episode: Episode, fps: int) -> dict[str, Any]:
        try:
            facts = {"seconds": round(len(episode) / fps, 1), "null": episode.about.null, "gaps": gaps(episode, fps)}
            return {"number": episode.number, **facts, "conditions": episode.about.conditions}
        except SevodError as error:
            return {"number": episode.number, "seconds": 0, "null": False, "gaps": [str(error)], "conditions": {}}

    if recording is None:
        found = [{"folder": str(each.folder), "episodes": len(each.episodes())} for each in Recording.known()]
        return show(
            {"recordings": found}, as_json, table([("RECORDING", "EPISODES"), *(list(e.values()) for e in found)])
        )
    opened = Recording.open(recording)
    rows = [describe(Episode(episode.folder), opened.contract.fps) for episode in opened.episodes()]
    lines = [
        (
            row["number"],
            row["seconds"],
            ", ".join(["null"] * row["null"] + [f"{name} {level}" for name, level in row["conditions"].items()]),
            "; ".join(row["gaps"]),
        )
        for row in rows
    ]
    result = {"folder": str(opened.folder), "episodes": rows, "unmasked": len(opened.unmasked())}
    show(result, as_json, table([("EPISODE", "SECONDS", "CONDITIONS", "GAPS"), *lines]))


@app.command()
def remove(
    recording: RecordingFolder,
    episodes: Annotated[list[int], typer.Argument(help="Their numbers.")],
    as_json: Json = False,
) -> None:
    """Take episodes out. `record` then plans them again, and `restore` undoes it."""
    from sevod.datasets import removal
    from sevod.recording.folder import Recording

    removed = removal.remove(Recording.open(recording), episodes)
    show({"removed": removed}, as_json, plain(f"Removed {removed}. To undo: sevoctl dataset restore {recording}"))


@app.command()
def restore(recording: RecordingFolder, as_json: Json = False) -> None:
    """Undo the last `remove`."""
    from sevod.datasets import removal
    from sevod.recording.folder import Recording

    restored = removal.restore(Recording.open(recording))
    words = (str(old) if old == new else f"{old} as {new}" for old, new in restored.items())
    show({"restored": list(restored.values())}, as_json, f"Restored {', '.join(words)}.")


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not all(side.strip().isdecimal() and 16 <= int(side) <= 4096 for side in (width, height)):
        raise SevodError(f"--size {text!r:.40} is not a width and a height from 16 to 4096, such as 320x240.")
    return int(width), int(height)
