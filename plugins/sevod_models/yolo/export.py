"""An Ultralytics segmentation model as stages, so that boxes and masks are computed only where something scored."""

import os
from pathlib import Path
from typing import Any

import torch

from sevod.api import SevodError
from sevod_models.runtimes import Stage, Staged

# Pictures and features are (batch, height, width, channel), which is how the CPU runtimes hold them.
_IN, _OUT = (0, 3, 1, 2), (0, 2, 3, 1)


def load_yolo(weights: Path) -> Any:
    os.environ["YOLO_VERBOSE"] = "false"  # it logs to stdout, where a command's result goes
    from ultralytics import YOLO

    try:
        model = YOLO(weights, task="segment")
    except Exception as error:
        raise SevodError(f"{weights} is not an Ultralytics `.pt` model ({error!s:.120}). Copy it again.") from error
    if model.task != "segment":
        raise SevodError(f"{weights} is a {model.task} model and gives no masks. Use a `-seg` model.")
    return model


class Scoring(torch.nn.Module):
    """From RGB bytes to each level's features, then each level's class logits."""

    def __init__(self, network: Any, classifiers: Any) -> None:
        super().__init__()
        self.network, self.classifiers = network, classifiers

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, ...]:
        features = self.network(picture.permute(_IN).float() / 255)
        logits = [classify(level) for classify, level in zip(self.classifiers, features, strict=True)]
        return tuple(each.permute(_OUT) for each in (*features, *logits))


class Boxing(torch.nn.Module):
    """From patches of one level's features to distances to the box's sides, then mask coefficients."""

    def __init__(self, boxes: Any, coefficients: Any) -> None:
        super().__init__()
        self.boxes, self.coefficients = boxes, coefficients

    def forward(self, patches: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(head(patches.permute(_IN)).permute(_OUT) for head in (self.boxes, self.coefficients))


class Shaping(torch.nn.Module):
    """To mask prototypes, from the finest level or, in some families, from all."""

    def __init__(self, proto: Any) -> None:
        super().__init__()
        self.proto = proto

    def forward(self, *levels: torch.Tensor) -> tuple[torch.Tensor]:
        features = [level.permute(_IN) for level in levels]
        return (self.proto(features if len(features) > 1 else features[0]),)


def stages(weights: Path, device: str) -> Staged:
    from ultralytics.nn.modules import Proto

    model = load_yolo(weights)
    network = model.model.float().fuse(verbose=False).eval().requires_grad_(False).to(device)
    head, size = network.model[-1], model.overrides.get("imgsz", 640)
    end_to_end = bool(getattr(head, "end2end", False))
    heads = head.one2one if end_to_end else head.one2many
    head.forward = lambda features: features
    scoring = Scoring(network, heads["cls_head"])
    picture = torch.zeros(1, 192, 256, 3, dtype=torch.uint8, device=device)
    features = [each.contiguous() for each in scoring(picture)[: head.nl]]
    local = type(head.proto) is Proto
    found = {
        "scoring": Stage(scoring, [picture], free=(1, 2)),
        "shaping": Stage(Shaping(head.proto), features[:1] if local else features, free=(1, 2)),
    }
    for level, parts in enumerate(zip(heads["box_head"], heads["mask_head"], strict=True)):
        found[f"boxing{level}"] = Stage(Boxing(*parts), [features[level]], free=(0, 1, 2))
    about = {
        "names": list(model.names.values()),
        "size": size if isinstance(size, int) else max(size),
        "strides": [int(stride) for stride in head.stride],
        "end_to_end": end_to_end,
        "local_masks": local,
    }
    return Staged(found, about)
