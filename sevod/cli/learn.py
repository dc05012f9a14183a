"""Record, train and evaluate. None needs a daemon."""

import contextlib
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sevod.cli.shell import Json, plain, progress, show, table
from sevod.errors import SevodError

if TYPE_CHECKING:
    from sevod.config.setup import Setup

Sim = Annotated[bool, typer.Option("--sim", help="In the simulator; required.")]
RobotName = Annotated[str | None, typer.Option("--robot", help="robot-a, unless the config names another.")]
Config = Annotated[Path | None, typer.Option(help="A config whose settings and models to use.")]
Seed = Annotated[int, typer.Option(min=0, help="The first room's seed.")]
Checkpoint = Annotated[Path | None, typer.Option("--policy", help="An ACT checkpoint to use instead.")]


def record(
    folder: Annotated[Path, typer.Argument(help="The recording. An unfinished one is carried on.")],
    sim: Sim = False,
    episodes: Annotated[int, typer.Option(min=1, max=100_000)] = 80,
    robot: RobotName = None,
    config: Config = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Record the simulator's scripted teacher in varied dark-floored rooms."""
    from sevod.evaluation.pool import each
    from sevod.learning.recording import Recording
    from sevod.learning.teach import teach

    setup = _simulated(sim, config, robot, with_policy=False)
    recording = Recording.begin(folder, setup.contract())
    missing = [number for number in range(episodes) if not recording.has(number)]
    list(progress(each(partial(teach, recording=recording, seed=seed), setup, missing), len(missing), "Recording"))
    count = len(recording.episodes())
    show({"folder": str(folder), "episodes": count}, as_json, plain(f"{folder} holds {count} episodes."))


def train(
    recording: Annotated[Path, typer.Argument(help="A folder made by `sevoctl record`.")],
    output: Annotated[Path, typer.Argument(help="A new folder for the checkpoints.")],
    preset: Annotated[Literal["act-small", "act"], typer.Option(help="`act` is the paper's recipe.")] = "act-small",
    steps: Annotated[int | None, typer.Option(min=1)] = None,
    batch_size: Annotated[int | None, typer.Option(min=1)] = None,
    device: Literal["cpu", "cuda"] = "cpu",
    backbone: Annotated[Path | None, typer.Option(help="ResNet-18 weights on disk, to train offline.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 0,
    as_json: Json = False,
) -> None:
    """Train ACT with LeRobot's trainer. Uploads nothing."""
    from dataclasses import replace

    from sevod import paths
    from sevod.api import stay_offline
    from sevod.learning.presets import PRESETS
    from sevod.learning.recording import Recording

    opened, recipe = Recording.open(recording), PRESETS[preset]
    recipe = replace(recipe, steps=steps or recipe.steps, batch_size=batch_size or recipe.batch_size)
    stay_offline(paths.cache_dir())
    with contextlib.redirect_stdout(sys.stderr):
        from sevod.learning import train as trainer

        checkpoint = trainer.train(opened, output, recipe, device, backbone, seed)
    show({"checkpoint": str(checkpoint), "steps": recipe.steps}, as_json, plain(f"The checkpoint is {checkpoint}"))


def eval_(
    sim: Sim = False,
    setting: Annotated[
        Literal["train", "similar", "extreme", "empty"], typer.Option(help="`empty` has decoys and no bottle.")
    ] = "similar",
    trials: Annotated[int, typer.Option(min=1, max=100_000)] = 100,
    seed: Seed = 0,
    mishaps: Annotated[int, typer.Option(min=0, help="In how many trials a miss or a drop is staged.")] = 0,
    blank: Annotated[bool, typer.Option("--blank", help="Show the policy black pictures, as a control.")] = False,
    robot: RobotName = None,
    config: Config = None,
    policy: Checkpoint = None,
    as_json: Json = False,
) -> None:
    """Score the daemon's own core against the simulator's truth, faster than real time."""
    from dataclasses import asdict

    from sevod.api import Mishap, Scene
    from sevod.evaluation.pool import each
    from sevod.evaluation.trials import run_trial, summarize

    setup = _simulated(sim, config, robot, policy)
    kinds: tuple[Mishap, ...] = ("miss", "drop")
    rooms = "similar" if setting == "empty" else setting
    scenes = [
        Scene(rooms, seed + number, target=setting != "empty", mishap=kinds[number % 2] if number < mishaps else None)
        for number in range(trials)
    ]
    results = list(progress(each(partial(run_trial, blank=blank), setup, scenes), trials, "Evaluating"))
    summary = {"robot": setup.robot.name, "setting": setting, "seed": seed, **summarize(results)}
    text = table([(name.replace("_", " "), value) for name, value in summary.items()])
    show(summary | {"results": [asdict(result) for result in results]}, as_json, text)


def film(
    output: Annotated[Path, typer.Argument(help="A .gif or .webp file.")],
    seconds: Annotated[float, typer.Option(min=1, max=120)] = 18,
    robot: RobotName = None,
    config: Config = None,
    policy: Checkpoint = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Film the simulated robot at work, beside what its policy cameras see."""
    from sevod.evaluation import film as camera

    if output.suffix.lower() not in (".gif", ".webp") or not output.parent.is_dir():
        raise SevodError(f"Cannot film into {output}. Name a .gif or .webp file in a folder that exists.")
    shots = camera.shots(_simulated(True, config, robot, policy), seed, seconds)
    camera.save(list(progress(shots, round(seconds * camera.FPS), "Filming")), output)
    show({"file": str(output)}, as_json, plain(output))


def _simulated(
    sim: bool, config: Path | None, robot: str | None, policy: Path | None = None, with_policy: bool = True
) -> "Setup":
    from sevod.config.load import load_setup

    if not sim:
        raise SevodError("This command works only in the simulator so far. Add --sim.")
    given = {"robot": robot, "policy": policy and {"type": "act", "checkpoint": str(policy.absolute())}}
    return load_setup(config, True, {key: value for key, value in given.items() if value}, with_policy=with_policy)


COMMANDS = (record, train, eval_, film)
