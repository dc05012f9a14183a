"""Training recipes."""

from typing import Any, Literal

from pydantic import Field

from sevod.api import Model


class Recipe(Model):
    """Stored with a run, so that it is resumed as it was begun."""

    version: Literal[1] = 1
    policy: Literal["act", "smolvla"] = "act"
    options: dict[str, Any] = Field(default_factory=dict)
    """Fields of LeRobot's config for that policy."""
    steps: int
    batch_size: int
    input_size: tuple[int, int] | None = None
    """None keeps the recording's."""
    cosine_schedule: bool = False
    frozen: tuple[str, ...] = ()
    """Parts of ACT's backbone that keep ImageNet's weights."""
    relight: bool = False
    overlay: bool = True
    seed: int = 0
    data: str = ""
    """Tells the episodes from any others, wherever they are copied."""
    base: str | None = None
    """The SHA-256 of the weights that it was told to start from."""


PRESETS = {
    "act-small": Recipe(
        steps=6000,
        batch_size=16,
        input_size=(128, 96),
        cosine_schedule=True,
        frozen=("conv1", "layer1"),
        relight=True,
        options={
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
    # The paper's two.
    "act": Recipe(steps=400_000, batch_size=24, options={"optimizer_weight_decay": 0.0}),
    "smolvla": Recipe(policy="smolvla", steps=20_000, batch_size=64),
}
