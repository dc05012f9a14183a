"""Traces a LeRobot ACT checkpoint, with its own processors, into one OpenVINO model."""

import warnings
from pathlib import Path
from typing import Any

import openvino as ov
import torch
from lerobot.configs import PreTrainedConfig
from lerobot.policies import get_policy_class, make_pre_post_processors

from sevod.api import SevodError
from sevod_models.act.checkpoint import EXPORTED, IMAGE_PREFIX, JOINTS, camera_inputs, played_steps


class Stock(torch.nn.Module):
    """LeRobot's own path from joints and RGB bytes to goals."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.cameras, self.size = camera_inputs(folder)
        config = PreTrainedConfig.from_pretrained(folder)
        # Otherwise ACT downloads ImageNet weights, only to overwrite them.
        config.device, config.pretrained_backbone_weights = "cpu", None
        self.policy = get_policy_class(config.type).from_pretrained(folder, config=config, strict=True)
        self.before, self.after = make_pre_post_processors(
            config, pretrained_path=str(folder), preprocessor_overrides={"device_processor": {"device": "cpu"}}
        )
        self.steps = played_steps(folder)
        self.joints = config.action_feature.shape[0]

    def forward(self, joints: torch.Tensor, *images: torch.Tensor) -> torch.Tensor:
        batch = {"observation.state": joints[None]}
        for camera, image in zip(self.cameras, images, strict=True):
            batch[IMAGE_PREFIX + camera] = image.permute(2, 0, 1)[None].float() / 255
        goals: torch.Tensor = self.after(self.policy.predict_action_chunk(self.before(batch)))
        return goals[0, : self.steps]


def convert(folder: Path) -> Any:
    try:
        stock = Stock(folder).eval()
    except Exception as error:
        raise SevodError(f"LeRobot cannot load {folder} ({error!s:.200}). Copy the whole folder again.") from error
    width, height = stock.size
    example = (torch.zeros(stock.joints), *(torch.zeros(height, width, 3, dtype=torch.uint8) for _ in stock.cameras))
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        model = ov.convert_model(stock, example_input=example, input=[list(each.shape) for each in example])
    for port, name in zip(model.inputs, [JOINTS, *stock.cameras], strict=True):
        port.get_tensor().set_names({name})
    return model


def export(checkpoint: Path, folder: Path) -> None:
    ov.save_model(convert(checkpoint), folder / EXPORTED, compress_to_fp16=False)
