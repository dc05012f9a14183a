"""The paper's two architectures with no training, for measuring speed."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from lerobot.configs import FeatureType
from lerobot.policies import get_policy_class, make_policy_config, make_pre_post_processors
from lerobot.utils.constants import ACTION, IMAGENET_STATS, OBS_STATE
from lerobot.utils.feature_utils import dataset_to_policy_features

from sevod.api import Contract
from sevod.config.load import load_checkpoint
from sevod.learning.dataset import features

_SPREAD = 30.0  # degrees, about that of a joint over a grasp


def make_untrained(kind: str, contract: Contract, folder: Path, options: dict[str, Any]) -> None:
    """`options` are fields of LeRobot's config."""
    torch.manual_seed(0)
    assert contract.rest_pose
    declared = dataset_to_policy_features(features(contract, len(contract.rest_pose)))
    inputs = {name: each for name, each in declared.items() if each.type is not FeatureType.ACTION}
    config = make_policy_config(
        kind,
        device="cpu",
        push_to_hub=False,
        input_features=inputs,
        output_features={ACTION: declared[ACTION]},
        **options,
    )
    joints = {"mean": np.array(contract.rest_pose), "std": np.full(len(contract.rest_pose), _SPREAD)}
    spreads = {name: joints if name in (OBS_STATE, ACTION) else IMAGENET_STATS for name in declared}
    stats = {name: {k: torch.tensor(v, dtype=torch.float32) for k, v in each.items()} for name, each in spreads.items()}
    for part in (get_policy_class(kind)(config), *make_pre_post_processors(config, dataset_stats=stats)):
        part.save_pretrained(folder)
    load_checkpoint(folder).pack()
    contract.write(folder)
