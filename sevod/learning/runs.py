"""A training run's folder."""

import shutil
from pathlib import Path

from sevod import stored
from sevod.api import CONTRACT_FILE, SevodError
from sevod.learning.presets import Recipe

_RECIPE = "sevo_recipe.json"
WEIGHTS = "pretrained_model"


def check(output: Path, recipe: Recipe) -> None:
    """That `output` is free, or holds this very run."""
    others = output.exists() and any(path.suffix != ".partial" for path in output.iterdir())
    if (output / _RECIPE).exists():
        begun = stored.load(Recipe, output / _RECIPE)
        for name, value in recipe:
            if (was := getattr(begun, name)) != value:
                how = "other episodes" if name == "data" else f"{name} {was}, not {value}"
                raise SevodError(
                    f"{output} exists already, begun with {how}. Repeat its options, or name a new folder."
                )
    elif others:
        raise SevodError(f"{output} exists already. Train into a new folder.")


def begin(output: Path, recipe: Recipe) -> None:
    output.mkdir(parents=True, exist_ok=True)
    if (last := output / "checkpoints/last").is_dir() and not last.is_symlink() and latest(output):
        shutil.rmtree(last)  # a link once, before the run was copied; LeRobot cannot replace a folder
    stored.save(recipe, output / _RECIPE)


def latest(output: Path) -> Path | None:
    """The newest checkpoint that is whole. Its contract is written last."""
    whole = [path.parents[1] for path in output.glob(f"checkpoints/[0-9]*/{WEIGHTS}/{CONTRACT_FILE}")]
    return max(whole, key=lambda path: int(path.name), default=None)


def forget_optimizers(newest: Path) -> None:
    """They are twice the size of the weights, and only the newest is ever resumed from."""
    for state in newest.parent.glob("[0-9]*/training_state"):
        if state.parent != newest:
            shutil.rmtree(state)
