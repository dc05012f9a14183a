"""Reads what a checkpoint folder says about itself, without torch."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sevod.api import SevodError

IMAGE_PREFIX = "observation.images."
_PREPROCESSOR = "policy_preprocessor.json"
_LANGUAGE_MODEL = "sevo_vlm"
_WITHOUT_WEIGHTS = ["*.json", "*.txt", "*.jinja"]


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    config: dict[str, Any]
    cameras: dict[str, str]
    """From each camera's name on the robot to its key in the policy, in the policy's order."""
    sizes: set[tuple[int, int]]

    @classmethod
    def read(cls, folder: Path) -> "Checkpoint":
        if not (folder / _PREPROCESSOR).is_file():
            raise SevodError(
                f"{folder} has no {_PREPROCESSOR}. If it is from an old LeRobot, convert it with "
                "`python -m lerobot.processor.migrate_policy_normalization`."
            )
        try:
            config, steps = (json.loads((folder / name).read_bytes()) for name in ("config.json", _PREPROCESSOR))
            renames = {new: old for step in steps["steps"] for old, new in step["config"].get("rename_map", {}).items()}
            images = {key: each["shape"] for key, each in config["input_features"].items() if each["type"] == "VISUAL"}
            # A pretrained SmolVLA lists every camera that it could take; its renames say which it was given.
            if config["type"] == "smolvla" and renames.keys() & images.keys():
                images = {key: shape for key, shape in images.items() if key in renames}
            cameras = {renames.get(key, key).removeprefix(IMAGE_PREFIX): key for key in images}
            return cls(folder, config, cameras, {(width, height) for _, height, width in images.values()})
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise SevodError(
                f"cannot read the checkpoint in {folder} ({error!r}). Copy the whole folder again."
            ) from error

    @property
    def played_steps(self) -> int:
        # Temporal ensembling wants an inference on every tick; such a checkpoint plays its whole chunks instead.
        return int(
            self.config["n_action_steps" if self.config.get("temporal_ensemble_coeff") is None else "chunk_size"]
        )

    def language_model(self, download: bool = False) -> Path:
        """The config and tokenizer that SmolVLA is built from. Their weights are in the checkpoint already."""
        from huggingface_hub import snapshot_download

        name = self.config["vlm_model_name"]
        for folder in (self.folder / _LANGUAGE_MODEL, Path(name)):
            if (folder / "config.json").is_file():
                return folder
        try:
            return Path(snapshot_download(name, allow_patterns=_WITHOUT_WEIGHTS, local_files_only=not download))
        except Exception as error:
            raise SevodError(
                f"SmolVLA needs the config of {name}, which is not here. With the internet at hand, bring the "
                "checkpoint in with `sevoctl policy install`."
            ) from error

    def pack_language_model(self) -> None:
        if (source := self.language_model(download=True)) != (target := self.folder / _LANGUAGE_MODEL):
            target.mkdir(exist_ok=True)
            for path in (path for pattern in _WITHOUT_WEIGHTS for path in source.glob(pattern)):
                shutil.copyfile(path, target / path.name)
