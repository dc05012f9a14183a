"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sevod import paths
from sevod.errors import SevodError

if TYPE_CHECKING:
    from sevod.api import CheckpointDriver, DetectorDriver
    from sevod.config.setup import Setup

Sim = Annotated[bool, typer.Option("--sim", help="In the simulator, faster than real time and with no daemon.")]
RobotName = Annotated[str | None, typer.Option("--robot", help="robot-a, unless the config names another.")]
Config = Annotated[Path | None, typer.Option(help="A config whose settings and models to use.")]
Seed = Annotated[int, typer.Option(min=0, help="The first simulated room's seed.")]
Checkpoint = Annotated[Path | None, typer.Option("--policy", help="A checkpoint to use instead.")]
RecordingFolder = Annotated[Path, typer.Argument(metavar="RECORDING", help="Its folder, or its name on this robot.")]
KeepGaps = Annotated[bool, typer.Option("--keep-gaps", help="Also use the episodes that dropped frames.")]
CheckpointFolder = Annotated[Path, typer.Argument(metavar="CHECKPOINT", help="A checkpoint, or a training run.")]
Weights = Annotated[Path | None, typer.Option(help="A segmentation model; yolov8n-seg.pt if left out.")]
Target = Annotated[str | None, typer.Option(help="The class to paint; bottle if left out.")]
Confidence = Annotated[float | None, typer.Option(help="The lowest score that counts.")]
WithOverlay = Annotated[bool, typer.Option(help="Paint the overlay, if it was on while recording.")]


def simulated(config: Path | None, robot: str | None, policy: Path | None = None, with_policy: bool = True) -> "Setup":
    from sevod.config.load import load_setup

    return load_setup(config, True, _overrides(robot, policy), with_policy=with_policy)


def _overrides(robot: str | None, policy: Path | None) -> dict[str, object]:
    from sevod.config.load import policy_table

    given = {"robot": robot, "policy": policy and policy_table(policy)}
    return {key: value for key, value in given.items() if value}


def only_with_sim(**given: object) -> None:
    """These would be ignored without a word."""
    if used := [name for name, value in given.items() if value]:
        raise SevodError(f"--{used[0]} is for the simulator. Add --sim, or leave it out to use the running daemon.")


def robot_today(
    config: Path | None, sim: bool, robot: str | None, policy: Path | None = None, state_dir: Path | None = None
) -> "Setup":
    """As the daemon would run it, with any installed policy; the service's robot if no config is named."""
    from sevod.config.amendments import Amendments
    from sevod.config.load import load_setup
    from sevod.config.plugins import load_plugins

    path, plugins = config or (None if sim else paths.SERVICE_CONFIG), load_plugins()
    setup = load_setup(path, sim, _overrides(robot, policy), plugins)
    return Amendments(setup, plugins, state_dir or paths.state_dir_of(path, bool(setup.simulator))).checked()


def detector(
    config: Path | None, weights: Path | None, target: str | None, confidence: float | None
) -> "DetectorDriver":
    from sevod.painting import yolo

    if config and (weights or target or confidence):
        raise SevodError("--config names the whole detector. Leave it out, or leave out the detector's own options.")
    return simulated(config, None, with_policy=False).detector if config else yolo(weights, target, confidence)


def policy_driver(checkpoint: Path) -> "CheckpointDriver":
    from sevod.config.load import load_checkpoint

    return load_checkpoint(checkpoint)
