"""Runs LeRobot's own trainer on a recording."""

import os
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from huggingface_hub import hf_hub_download
from lerobot.configs.default import DatasetConfig
from lerobot.configs.train import TrainPipelineConfig
from lerobot.optim.schedulers import CosineDecayWithWarmupSchedulerConfig
from lerobot.policies import ACTConfig
from lerobot.scripts import lerobot_train
from safetensors.torch import load_file

from sevod.api import SevodError
from sevod.learning.dataset import RecordedFrames
from sevod.learning.presets import Preset
from sevod.learning.recording import Recording

_BACKBONE = "timm/resnet18.tv_in1k"  # torchvision's ImageNet weights, which ACT starts from
_SAVES = 5


def train(recording: Recording, output: Path, preset: Preset, device: str, backbone: Path | None, seed: int) -> Path:
    """Gives the folder of the last checkpoint."""
    if output.exists():
        raise SevodError(f"{output} exists already. Train into a new folder.")
    if device == "cuda" and not torch.cuda.is_available():
        raise SevodError("torch finds no CUDA device. Install a CUDA build of torch, or pass --device cpu.")
    policy = ACTConfig(device=device, push_to_hub=False, pretrained_backbone_weights=None, **preset.policy)
    size = preset.input_size or next(iter(recording.contract.cameras.values())).size
    assert size
    frames = RecordedFrames(recording, size, policy.chunk_size)
    weights = _backbone_weights(backbone)
    make_policy, save_checkpoint = lerobot_train.make_policy, lerobot_train.save_checkpoint

    def make_pretrained_policy(cfg: Any, **options: Any) -> Any:
        made = make_policy(cfg, **options)
        made.model.backbone.load_state_dict({key: weights[key] for key in made.model.backbone.state_dict()})
        return made

    def save_with_contract(checkpoint_dir: Path, **options: Any) -> None:
        save_checkpoint(checkpoint_dir, **options)
        recording.write_contract(checkpoint_dir / "pretrained_model", size)

    # The trainer takes no dataset object and has no callbacks; LeRobot's version is pinned for these three names.
    with mock.patch.multiple(
        lerobot_train,
        make_train_eval_datasets=lambda _: (frames, None),
        make_policy=make_pretrained_policy,
        save_checkpoint=save_with_contract,
    ):
        config = _config(policy, output, preset, seed)
        with mock.patch.object(config, "validate"):
            lerobot_train.train(config)
    return output / "checkpoints/last/pretrained_model"


def _config(policy: Any, output: Path, preset: Preset, seed: int) -> Any:
    config = TrainPipelineConfig(
        dataset=DatasetConfig(repo_id="local/recording"),
        policy=policy,
        output_dir=output,
        seed=seed,
        steps=preset.steps,
        batch_size=preset.batch_size,
        save_freq=min(20_000, max(1000, preset.steps // _SAVES)),
        num_workers=0 if policy.device == "cpu" else len(os.sched_getaffinity(0)) - 1,
    )
    config.trackio.enable = False
    fast_halves = torch.cuda.is_bf16_supported() if policy.device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    config.accelerator.mixed_precision = "bf16" if fast_halves else "no"
    # Validating installs the policy's own schedule, which for ACT is none; so it is done here, once, and first.
    config.validate()
    if preset.cosine_schedule:
        peak = policy.optimizer_lr
        config.scheduler = CosineDecayWithWarmupSchedulerConfig(preset.steps // 10, preset.steps, peak, peak / 100)
    return config


def _backbone_weights(path: Path | None) -> dict[str, torch.Tensor]:
    try:
        return load_file(path or hf_hub_download(_BACKBONE, "model.safetensors"))
    except Exception as error:
        raise SevodError(
            f"Cannot get the ResNet-18 weights ({error!s:.120}). "
            f"Download model.safetensors from huggingface.co/{_BACKBONE} and name it with --backbone."
        ) from error
