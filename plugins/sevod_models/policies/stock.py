"""LeRobot's own path from joints and RGB bytes to goals."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from lerobot.configs import PreTrainedConfig
from lerobot.policies import get_policy_class, make_pre_post_processors
from safetensors import safe_open

from sevod.api import Contract, Joints, Observation, SevodError
from sevod_models.policies.checkpoint import IMAGE_PREFIX, Checkpoint
from sevod_models.policies.policy import noise_for


class Stock(torch.nn.Module):
    def __init__(self, folder: Path, contract: Contract | None, device: str = "cpu", as_saved: bool = False) -> None:
        """In 32 bits or, `as_saved`, in the types that LeRobot would load it in."""
        super().__init__()
        self.checkpoint, self.task, self.device = Checkpoint.read(folder), (contract and contract.task) or "", device
        self.cameras = [name for name in self.checkpoint.cameras if not contract or name in contract.cameras]
        self.runtime = f"torch {device}"
        try:
            self._load(folder, device, as_saved)
        except SevodError:
            raise
        except Exception as error:
            raise SevodError(f"LeRobot cannot load {folder} ({error!s:.200}). Copy the whole folder again.") from error
        self.eval()

    def batch(self, joints: torch.Tensor, *images: torch.Tensor) -> Any:
        """The images are in the checkpoint's order."""
        seen = zip(self.cameras, images, strict=True)
        pictures = {IMAGE_PREFIX + camera: image.permute(2, 0, 1)[None].float() / 255 for camera, image in seen}
        return self.before({"observation.state": joints[None], "task": self.task, **pictures})

    def goals(self, actions: torch.Tensor) -> torch.Tensor:
        goals: torch.Tensor = self.after(actions.float())
        return goals[0, : self.checkpoint.played_steps]

    def forward(self, joints: torch.Tensor, *images: torch.Tensor, **noise: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.goals(self.policy.predict_action_chunk(self.batch(joints, *images), **noise)),)

    @torch.inference_mode()
    def predict(self, observation: Observation) -> Joints:
        config = self.policy.config
        inputs = (observation.joints.astype(np.float32), *(observation.images[name] for name in self.cameras))
        flows = (
            {"noise": noise_for(observation, (config.chunk_size, config.max_action_dim))}
            if config.type == "smolvla"
            else {}
        )
        noise = {name: torch.from_numpy(value) for name, value in flows.items()}
        return np.asarray(
            self(*(torch.tensor(each, device=self.device) for each in inputs), **noise)[0].cpu(), np.float64
        )

    def close(self) -> None:
        """torch frees the model with this object."""

    def _load(self, folder: Path, device: str, as_saved: bool) -> None:
        config = PreTrainedConfig.from_pretrained(folder)
        config.device, there = device, {"device_processor": {"device": device}}
        before: dict[str, Any] = dict(there)
        # Otherwise each downloads the weights that it started from, only to overwrite them.
        if config.type == "act":
            config.pretrained_backbone_weights = None
        else:
            config.vlm_model_name, config.load_vlm_weights = str(self.checkpoint.language_model()), False
            before["tokenizer_processor"], config.compile_model = {"tokenizer_name": config.vlm_model_name}, False
        self.policy = get_policy_class(config.type).from_pretrained(folder, config=config, strict=True).float()
        if as_saved:
            with safe_open(folder / "model.safetensors", "pt") as saved:
                for name, weight in self.policy.named_parameters():
                    weight.data = saved.get_tensor(name).to(device)
        self.before, self.after = make_pre_post_processors(
            config, pretrained_path=str(folder), preprocessor_overrides=before, postprocessor_overrides=there
        )
