"""The same sums as LeRobot's ACT does in training, in fewer kernels. No weight or layer changes."""

from functools import partial
from typing import Any

import torch
from lerobot.utils.constants import OBS_IMAGES
from torchvision.ops import FrozenBatchNorm2d


def speed_up(act: Any) -> None:
    look, seen = act.backbone.forward, list[torch.Tensor]()

    def look_through_all_cameras(_: Any, given: tuple[Any, ...]) -> None:
        """On small pictures most of a pass goes on arranging the weights, so one pass serves every camera."""
        pictures = given[0][OBS_IMAGES]
        batch = torch.cat(pictures).contiguous(memory_format=torch.channels_last)
        seen[:] = look(batch)["feature_map"].chunk(len(pictures))

    act.register_forward_pre_hook(look_through_all_cameras)
    act.backbone.forward = lambda _: {"feature_map": seen.pop(0)}
    for module in act.backbone.modules():
        if isinstance(module, FrozenBatchNorm2d):
            module.forward = partial(_normalize, module)


def _normalize(norm: Any, x: torch.Tensor) -> torch.Tensor:
    """torchvision's own widens every activation back to 32 bits."""
    return torch.nn.functional.batch_norm(x, norm.running_mean, norm.running_var, norm.weight, norm.bias, eps=norm.eps)
