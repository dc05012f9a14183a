"""A policy's checkpoint folder, as LeRobot's trainer or `sevoctl policy export` leaves it."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from sevod.api.contract import CONTRACT_FILE
from sevod.errors import SevodError

EXPORTED_POLICY = "policy.xml"


def find_checkpoint(path: Path) -> Path:
    """The folder with the weights, given it, a checkpoint step or a whole training run."""
    # By number first: copying a run turns its link `last` into a folder, which then falls behind.
    steps = sorted(path.glob("checkpoints/[0-9]*/pretrained_model/policy_postprocessor.json"), key=_rank, reverse=True)
    last = path / "checkpoints/last/pretrained_model"
    newest = [last] if last.parent.is_symlink() else []
    for folder in (path, path / "pretrained_model", *newest, *(step.parent for step in steps), last):
        if (folder / EXPORTED_POLICY).is_file() or (folder / "model.safetensors").is_file():
            return folder
    raise SevodError(f"There is no checkpoint in {path}. Name the folder that holds model.safetensors.")


def checkpoint_type(folder: Path) -> str:
    if (folder / EXPORTED_POLICY).is_file():
        return "act"
    try:
        return str(json.loads((folder / "config.json").read_bytes())["type"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise SevodError(f"Cannot read the checkpoint in {folder} ({error!r}). Copy the whole folder again.") from error


def digest(files: Iterable[Path]) -> str:
    """For one file, its plain SHA-256."""
    total = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: total)
    return total.hexdigest()


def _rank(file: Path) -> tuple[bool, str]:
    """sevod writes the contract last, so a step without one, among others that have it, was cut short."""
    return file.with_name(CONTRACT_FILE).exists(), file.parents[1].name.zfill(12)
