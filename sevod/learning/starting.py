"""What each policy starts from."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download, snapshot_download
from lerobot.configs import PreTrainedConfig
from lerobot.policies import ACTConfig
from lerobot.utils.constants import OBS_IMAGES
from safetensors.torch import load_file

from sevod.api import SevodError, checkpoint_type
from sevod.learning.presets import Recipe

_RESNET = "timm/resnet18.tv_in1k"  # torchvision's ImageNet weights
_SMOLVLA = "lerobot/smolvla_base"


def policy_config(recipe: Recipe, base: Path | None) -> Any:
    if recipe.policy == "act":
        return ACTConfig(pretrained_backbone_weights=None, **recipe.options)
    folder = _obtain(lambda: base or Path(snapshot_download(_SMOLVLA)), f"the files of huggingface.co/{_SMOLVLA}")
    try:
        kind = checkpoint_type(folder)
    except SevodError:
        kind = None
    if kind != "smolvla":
        raise SevodError(f"{folder} is not a SmolVLA checkpoint. Name a folder with the files of {_SMOLVLA}.")
    config = PreTrainedConfig.from_pretrained(folder)
    config.pretrained_path = folder
    return config


def camera_renames(config: Any, cameras: Sequence[str]) -> dict[str, str]:
    """A pretrained policy has names of its own for its cameras."""
    theirs, ours = list(config.image_features), [f"{OBS_IMAGES}.{camera}" for camera in cameras]
    if not theirs or set(ours) <= set(theirs):
        return {}
    if len(ours) > len(theirs):
        raise SevodError(f"The pretrained policy takes {len(theirs)} cameras, and the recording has {len(ours)}.")
    return dict(zip(ours, theirs, strict=False))


def resnet_weights(path: Path | None) -> dict[str, torch.Tensor]:
    return _obtain(
        lambda: load_file(path or hf_hub_download(_RESNET, "model.safetensors")),
        f"model.safetensors of huggingface.co/{_RESNET}",
    )


def prepare_backbone(backbone: Any, recipe: Recipe, weights: dict[str, torch.Tensor] | None) -> None:
    if weights:
        try:
            backbone.load_state_dict({key: weights[key] for key in backbone.state_dict()})
        except (KeyError, RuntimeError) as error:
            raise SevodError(f"--base is not a ResNet-18. Name the model.safetensors of {_RESNET}.") from error
    for name in recipe.frozen:
        backbone[name].requires_grad_(False)


def _obtain[T](get: Callable[[], T], what: str) -> T:
    try:
        return get()
    except Exception as error:
        raise SevodError(
            f"Cannot get the weights to start from ({error!s:.120}). Download {what}, and pass --base."
        ) from error
