"""Train a policy and look inside it. Neither needs a daemon or a config."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from sevod.cli.options import CheckpointFolder, KeepGaps, RecordingFolder, WithOverlay, policy_driver
from sevod.cli.shell import Json, plain, show, table
from sevod.errors import SevodError

Preset = Annotated[Literal["act-small", "act", "smolvla"], typer.Option(help="The last two are the paper's recipes.")]
Base = Annotated[
    Path | None,
    typer.Option("--base", "--backbone", help="What to start from: ResNet-18's weights for ACT, or a SmolVLA folder."),
]


def train(
    recording: RecordingFolder,
    output: Annotated[Path, typer.Argument(help="A folder for the checkpoints. An unfinished run is carried on.")],
    preset: Preset = "act-small",
    steps: Annotated[int | None, typer.Option(min=1)] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="For each process.")] = None,
    relight: Annotated[bool | None, typer.Option(help="Vary the frames' light; on in act-small.")] = None,
    overlay: WithOverlay = True,
    episodes: Annotated[int | None, typer.Option(min=1, help="Use only the first so many.")] = None,
    keep_gaps: KeepGaps = False,
    device: Annotated[
        Literal["auto", "cpu", "cuda"], typer.Option(help="`auto` takes a GPU if there is one.")
    ] = "auto",
    base: Base = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 0,
    as_json: Json = False,
) -> None:
    """Train ACT or SmolVLA with LeRobot's trainer. Uploads nothing."""
    from sevod import paths
    from sevod.api import digest, stay_offline
    from sevod.learning import runs
    from sevod.learning.presets import PRESETS
    from sevod.recording.folder import Recording
    from sevod.recording.selection import fingerprint, usable

    opened = Recording.open(recording)
    chosen = usable(opened, keep_gaps, episodes)
    given = {"steps": steps, "batch_size": batch_size, "relight": relight, "overlay": overlay, "seed": seed}
    changes = {name: value for name, value in given.items() if value is not None}
    origin = digest([_weights(base)]) if base and (base.exists() or not runs.latest(output)) else None
    recipe = PRESETS[preset].model_copy(update=changes | {"data": fingerprint(chosen), "base": origin})
    runs.check(output, recipe)
    stay_offline(paths.cache_dir())
    with contextlib.redirect_stdout(sys.stderr):
        from sevod.learning import train as trainer

        checkpoint = trainer.train(opened, chosen, output, recipe, device, base)
    if trainer.is_first_process():
        result = {"checkpoint": str(checkpoint), "steps": recipe.steps, "episodes": len(chosen)}
        show(result, as_json, plain(f"The checkpoint is {checkpoint}"))


def _weights(base: Path) -> Path:
    weights = base / "model.safetensors" if base.is_dir() else base
    if not weights.is_file():
        raise SevodError(f"There is no {weights}. --base names ResNet-18's model.safetensors, or a SmolVLA folder.")
    return weights


def inspect(checkpoint: CheckpointFolder, as_json: Json = False) -> None:
    """A checkpoint's contract, and its parameters as in the paper's Table I."""
    from sevod.api import CONTRACT_FILE, Contract
    from sevod.learning.anatomy import anatomy

    folder = (policy := policy_driver(checkpoint)).checkpoint
    contract = Contract.read(folder).model_dump(mode="json") if (folder / CONTRACT_FILE).exists() else None
    text = table(list(contract.items())) if contract else "It has no contract."
    with contextlib.redirect_stdout(sys.stderr):
        parts = anatomy(policy)
    total, trainable = (sum(part[count] for part in parts) for count in ("parameters", "trainable"))
    rows = [
        (each["name"], f"{n / 1e6:.2f} M", f"{n / total:.1%}", f"{each['trainable'] / n:.1%}")
        for each in [*parts, {"name": "Total", "parameters": total, "trainable": trainable}]
        if (n := each["parameters"])
    ]
    counts = (
        table([("COMPONENT", "PARAMETERS", "SHARE", "TRAINABLE"), *rows]) if parts else "It is exported: no layers."
    )
    result = {"contract": contract, "parameters": total, "trainable": trainable, "components": parts}
    show(result, as_json, f"{text}\n\n{counts}")


COMMANDS = (train, inspect)
