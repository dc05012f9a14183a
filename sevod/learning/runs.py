"""A training run's folder."""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sevod import durable, stored
from sevod.api import CONTRACT_FILE, SevodError
from sevod.learning.presets import Recipe

_RECIPE = "sevo_recipe.json"
_LAST = "checkpoints/last"
WEIGHTS, STATE = "pretrained_model", "training_state"


def check(output: Path, recipe: Recipe) -> None:
    """That `output` is free, holds a run that has saved nothing, or holds this very run."""
    if not (output / _RECIPE).exists():
        if output.exists() and any(path.suffix != ".partial" for path in output.iterdir()):
            raise SevodError(f"{output} exists already. Train into a new folder.")
    elif latest(output):
        begun = stored.load(Recipe, output / _RECIPE)
        for name, value in recipe:
            # The base is needed only to begin.
            if (was := getattr(begun, name)) != value and (name, value) != ("base", None):
                how = {"data": "other episodes", "base": "another --base"}.get(name, f"{name} {was}, not {value}")
                raise SevodError(
                    f"{output} exists already, begun with {how}. Repeat its options, or name a new folder."
                )


@contextmanager
def begun(output: Path, recipe: Recipe) -> Iterator[None]:
    output.mkdir(parents=True, exist_ok=True)
    with durable.alone_in(output, "is being trained into. Let that finish, or name a new folder"):
        _remove_copied_link(output)
        if not latest(output):
            stored.save(recipe, output / _RECIPE)
        yield


def latest(output: Path) -> Path | None:
    return max(_whole(output), key=lambda path: int(path.name), default=None)


def mark_last(checkpoint: Path) -> Path:
    """Gives the link, or the checkpoint itself on a disk that has no links, such as an exFAT one."""
    last = checkpoint.with_name("last")
    with suppress(OSError):
        last.unlink(missing_ok=True)
        last.symlink_to(checkpoint.name)
    return last if last.is_symlink() else checkpoint


def forget_optimizers(newest: Path) -> None:
    """They are twice the size of the weights, and only the newest is ever resumed from."""
    for state in newest.parent.glob(f"[0-9]*/{STATE}"):
        if state.parent != newest:
            shutil.rmtree(state)


def _whole(output: Path) -> list[Path]:
    """A checkpoint's contract is written last."""
    return [path.parents[1] for path in output.glob(f"checkpoints/[0-9]*/{WEIGHTS}/{CONTRACT_FILE}")]


def _remove_copied_link(output: Path) -> None:
    """Copying a run turns its link into a folder, which may by now be the only copy of those weights."""
    last, weights = output / _LAST, f"{WEIGHTS}/model.safetensors"
    if last.is_symlink() or not last.exists():
        return
    twins = (filecmp.cmp(last / weights, each / weights, shallow=False) for each in _whole(output))
    if (last / weights).exists() and not any(twins):
        raise SevodError(
            f"{last} is a copy of no numbered checkpoint. Rename it to its step, "
            f"which is in {STATE}/training_step.json, and run this again."
        )
    shutil.rmtree(last)
