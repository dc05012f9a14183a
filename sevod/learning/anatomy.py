"""The paper's Table I, counted on the live model."""

from typing import Any

from sevod.api import CheckpointDriver

# A parameter belongs to the first component that has a part of its name.
_COMPONENTS = {
    "act": {
        "ResNet-18 backbone": "backbone.",
        "CVAE encoder": "vae_encoder.",
        "Transformer encoder": "model.encoder.",
        "Transformer decoder": "model.decoder.",
        "Projections and action head": "",
    },
    "smolvla": {
        "SigLIP vision encoder": "vision_model.",
        "Connector": "connector.",
        "SmolLM2 decoder": ".vlm.",
        "Action expert": "lm_expert.",
        "State, action and time projections": "",
    },
}


def anatomy(policy: CheckpointDriver) -> list[dict[str, Any]]:
    marks = _COMPONENTS.get(policy.type, {"Everything": ""})
    parts: dict[str, dict[str, Any]] = {name: {"name": name, "parameters": 0, "trainable": 0} for name in marks}
    for name, size, trains in policy.parameters():
        part = parts[next(component for component, mark in marks.items() if mark in name)]
        part["parameters"] += size
        part["trainable"] += size * trains
    return [part for part in parts.values() if part["parameters"]]
