"""Reads what a checkpoint folder says about itself, without torch."""

import json
from pathlib import Path

from sevod.api import SevodError

EXPORTED = "policy.xml"
JOINTS = "joints"
"""The exported model's first input. The others are named after their cameras."""
IMAGE_PREFIX = "observation.images."
_PREPROCESSOR = "policy_preprocessor.json"


def find_checkpoint(path: Path) -> Path:
    """The folder with the weights, given it, a checkpoint step or a whole training run."""
    for folder in (path, path / "pretrained_model", path / "checkpoints/last/pretrained_model"):
        if (folder / EXPORTED).is_file() or (folder / "model.safetensors").is_file():
            return folder
    raise SevodError(f"there is no checkpoint in {path}. Name the folder that holds model.safetensors.")


def camera_inputs(folder: Path) -> tuple[list[str], tuple[int, int]]:
    """The cameras' names before any renaming by the checkpoint's processors, and their width and height."""
    if not (folder / _PREPROCESSOR).is_file():
        raise SevodError(
            f"{folder} has no {_PREPROCESSOR}. If it is from an old LeRobot, convert it with "
            "`python -m lerobot.processor.migrate_policy_normalization`."
        )
    try:
        config, steps = (json.loads((folder / name).read_bytes()) for name in ("config.json", _PREPROCESSOR))
        if config["type"] != "act":
            raise SevodError(f"{folder} holds a {config['type']} policy. This plugin runs ACT.")
        renames = {new: old for step in steps["steps"] for old, new in step["config"].get("rename_map", {}).items()}
        images = {key: each["shape"] for key, each in config["input_features"].items() if each["type"] == "VISUAL"}
        sizes = {(width, height) for _, height, width in images.values()}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SevodError(f"cannot read the checkpoint in {folder} ({error!r}). Copy the whole folder again.") from error
    if len(sizes) != 1:
        raise SevodError(f"{folder} takes pictures of sizes {sorted(sizes)}. ACT needs one size for all cameras.")
    return [renames.get(key, key).removeprefix(IMAGE_PREFIX) for key in images], sizes.pop()


def played_steps(folder: Path) -> int:
    config = json.loads((folder / "config.json").read_bytes())
    # Temporal ensembling wants an inference on every tick; such a checkpoint plays its whole chunks instead.
    return int(config["n_action_steps" if config.get("temporal_ensemble_coeff") is None else "chunk_size"])
