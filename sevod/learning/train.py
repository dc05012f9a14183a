"""Runs LeRobot's own trainer on a recording."""

import os
import shutil
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from lerobot.configs import PreTrainedConfig
from lerobot.configs.default import DatasetConfig
from lerobot.configs.train import TrainPipelineConfig
from lerobot.optim.schedulers import CosineDecayWithWarmupSchedulerConfig
from lerobot.scripts import lerobot_train
from safetensors import SafetensorError

from sevod import durable
from sevod.api import SevodError
from sevod.config.load import load_checkpoint
from sevod.learning import runs, shortcuts, starting
from sevod.learning.dataset import RecordedFrames
from sevod.learning.presets import Recipe
from sevod.recording.episode import Episode
from sevod.recording.folder import Recording

_SAVES = 10
_LOADERS = 8  # each holds torch and its batches ahead: 0.7 GB with SmolVLA's recipe


def is_first_process() -> bool:
    """Under torchrun, the one that writes."""
    return os.environ.get("RANK", "0") == "0"


def train(
    recording: Recording, episodes: Sequence[Episode], output: Path, recipe: Recipe, device: str, base: Path | None
) -> Path:
    """Begins or resumes the run in `output`. Gives the first process the folder of its last checkpoint."""
    if device == "cuda" and not torch.cuda.is_available():
        raise SevodError("torch finds no CUDA device. Install a CUDA build of torch, or pass --device cpu.")
    try:
        with runs.begun(output, recipe) if is_first_process() else nullcontext():
            resumed = runs.latest(output)
            if not resumed or int(resumed.name) < recipe.steps:
                _run(recording, episodes, output, recipe, device, base, resumed)
            last = runs.latest(output)
            return (runs.mark_last(last) if last and is_first_process() else output) / runs.WEIGHTS
    except torch.OutOfMemoryError as error:
        advice = "Pass a smaller --batch-size" + ", and name a new folder" * bool(runs.latest(output))
        raise SevodError(f"A batch of {recipe.batch_size} does not fit in the GPU's memory. {advice}.") from error
    except SafetensorError as error:
        raise SevodError(
            f"The weights or the state to start from are damaged ({error!s:.120}). Copy them whole again."
        ) from error


def _run(
    recording: Recording,
    episodes: Sequence[Episode],
    output: Path,
    recipe: Recipe,
    device: str,
    base: Path | None,
    resumed: Path | None,
) -> None:
    if resumed and not (resumed / runs.STATE).is_dir():
        raise SevodError(f"{resumed} has no {runs.STATE} to resume from. Copy it again, or name a new folder.")
    policy = (
        PreTrainedConfig.from_pretrained(resumed / runs.WEIGHTS) if resumed else starting.policy_config(recipe, base)
    )
    policy.device = ("cuda" if torch.cuda.is_available() else "cpu") if device == "auto" else device
    policy.push_to_hub = False
    weights = starting.resnet_weights(base) if recipe.policy == "act" and not resumed else None
    contract = recording.contract.seen_at(recipe.input_size, recipe.overlay)
    frames = RecordedFrames(episodes, contract, policy.chunk_size, recipe.relight)
    config = _config(policy, recipe)
    config.rename_map = starting.camera_renames(policy, list(contract.cameras))
    config.output_dir, config.resume, config.checkpoint_path = output, bool(resumed), resumed
    make_policy, save_checkpoint = lerobot_train.make_policy, lerobot_train.save_checkpoint

    def make_prepared_policy(cfg: Any, **options: Any) -> Any:
        made = make_policy(cfg, **options)
        if recipe.policy == "act":
            starting.prepare_backbone(made.model.backbone, recipe, weights)
            shortcuts.speed_up(made.model)
        return made

    def save_with_contract(checkpoint_dir: Path, **options: Any) -> None:
        try:
            save_checkpoint(checkpoint_dir, **options)
            if is_first_process():
                load_checkpoint(checkpoint_dir / runs.WEIGHTS).pack()
                durable.sync(*checkpoint_dir.rglob("*"))
                recording.write_contract(contract, checkpoint_dir / runs.WEIGHTS)
        except (OSError, SafetensorError) as error:
            shutil.rmtree(checkpoint_dir, ignore_errors=True)
            raise SevodError(
                f"Cannot save {checkpoint_dir} ({error!s:.120}). Free some space, and run this again to resume."
            ) from error
        if is_first_process():
            runs.forget_optimizers(checkpoint_dir)

    # The trainer takes no dataset object and has no callbacks; LeRobot's version is pinned for these names.
    hooks: dict[str, Any] = {
        "make_train_eval_datasets": lambda _: (frames, None),
        "make_policy": make_prepared_policy,
        "save_checkpoint": save_with_contract,
        "update_last_checkpoint": runs.mark_last,
    }
    with mock.patch.multiple(lerobot_train, **hooks), mock.patch.object(config, "validate"):
        lerobot_train.train(config)


def _config(policy: Any, recipe: Recipe) -> Any:
    cores = len(os.sched_getaffinity(0)) // int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
    config = TrainPipelineConfig(
        dataset=DatasetConfig(repo_id="local/recording"),
        policy=policy,
        seed=recipe.seed,
        steps=recipe.steps,
        batch_size=recipe.batch_size,
        save_freq=min(20_000, max(1, recipe.steps // _SAVES)),
        num_workers=0 if policy.device == "cpu" else min(_LOADERS, max(0, cores - 1)),
        prefetch_factor=2,
    )
    config.trackio.enable = False
    fast_halves = (
        torch.cuda.is_bf16_supported(including_emulation=False)
        if policy.device == "cuda"
        else torch.cpu._is_avx512_bf16_supported()
    )
    config.accelerator.mixed_precision = "bf16" if fast_halves else "no"
    # Validating installs the policy's own schedule, which for ACT is none; so it is done here, once, and first.
    config.validate()
    config.optimizer.fused = True
    if recipe.cosine_schedule:
        peak = policy.optimizer_lr
        config.scheduler = CosineDecayWithWarmupSchedulerConfig(recipe.steps // 10, recipe.steps, peak, peak / 100)
    return config
