"""Training recipes. `policy` holds fields of LeRobot's `ACTConfig`."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Preset:
    steps: int
    batch_size: int
    input_size: tuple[int, int] | None = None
    """None keeps the recording's."""
    cosine_schedule: bool = False
    policy: dict[str, Any] = field(default_factory=dict)


PRESETS = {
    "act-small": Preset(
        steps=6000,
        batch_size=16,
        input_size=(128, 96),
        cosine_schedule=True,
        policy={
            "dim_model": 128,
            "dim_feedforward": 512,
            "n_heads": 4,
            "n_encoder_layers": 2,
            "use_vae": False,
            "dropout": 0.0,
            "chunk_size": 50,
            "n_action_steps": 40,
            "optimizer_lr": 6e-4,
            "optimizer_lr_backbone": 1e-4,
        },
    ),
    # The paper's recipe.
    "act": Preset(steps=400_000, batch_size=24, policy={"optimizer_weight_decay": 0.0}),
}
