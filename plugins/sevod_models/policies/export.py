"""A checkpoint as stages, with its own processors inside them. Each stage only calls LeRobot's own methods."""

import shutil
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from lerobot.utils.constants import OBS_LANGUAGE_ATTENTION_MASK, OBS_LANGUAGE_TOKENS

from sevod.api import CONTRACT_FILE, EXPORTED_POLICY, REFERENCE_FOLDER, Contract, SevodError
from sevod_models.policies.stock import Stock
from sevod_models.runtimes import Source, Stage, Staged


class _Part(torch.nn.Module):
    def __init__(self, stock: Stock, example: Any) -> None:
        super().__init__()
        self.stock, self._example = stock, example
        self._model, self._batch = stock.policy.model, stock.batch(*example)


class Seeing(_Part):
    """One camera's picture to its tokens."""

    def __init__(self, stock: Stock, example: Any) -> None:
        super().__init__(stock, example)
        self._vision = self._model.vlm_with_expert.get_vlm_model()
        embeddings, picture = self._vision.vision_model.embeddings, stock.policy.prepare_images(self._batch)[0][0]
        patches = embeddings.patch_embedding(picture)
        # Every picture has one size, so its positions are worked out once, and it needs no attention mask.
        self._positions = embeddings(picture, torch.ones_like(patches[:, 0], dtype=torch.bool)) - patches.flatten(2).mT

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor]:
        batch = self.stock.batch(self._example[0], *[image] * len(self._example[1:]))
        siglip, picture = self._vision.vision_model, self.stock.policy.prepare_images(batch)[0][0]
        patches = siglip.embeddings.patch_embedding(picture).flatten(2).transpose(1, 2) + self._positions
        return (self._vision.connector(siglip.post_layernorm(siglip.encoder(patches).last_hidden_state)),)


class Reading(_Part):
    """The joints, the task and all the tokens to the keys and values that every denoising step attends to."""

    def forward(self, joints: torch.Tensor, *tokens: torch.Tensor) -> tuple[torch.Tensor]:
        from lerobot.policies.common.vla_utils import make_att_2d_masks

        policy, language = self.stock.policy, self._model.vlm_with_expert
        state = policy.prepare_state(self.stock.batch(joints, *self._example[1:]))
        images, shown = policy.prepare_images(self._batch)
        # Cameras that the policy pads with are masked out, so any tokens will do for them.
        embedded = [*tokens, *tokens[:1] * (len(images) - len(tokens))]
        words = self._batch[OBS_LANGUAGE_TOKENS], self._batch[OBS_LANGUAGE_ATTENTION_MASK]
        with mock.patch.object(language, "embed_image", lambda image: image):
            prefix, self.present, blocks = self._model.embed_prefix(embedded, shown, *words, state=state)
        _, cache = language.forward(
            attention_mask=make_att_2d_masks(self.present, blocks),
            position_ids=torch.cumsum(self.present, dim=1) - 1,
            inputs_embeds=[prefix, None],
            use_cache=True,
        )
        return (torch.stack([each for layer in cache.layers for each in (layer.keys, layer.values)]),)


class Stepping(_Part):
    """The velocity from noise towards actions. The time comes embedded: its sines are noise in 16 bits."""

    present: torch.Tensor

    def forward(self, actions: torch.Tensor, time: torch.Tensor, memory: torch.Tensor) -> tuple[torch.Tensor]:
        from transformers import DynamicCache

        cache, held = DynamicCache(), memory.unbind()
        for layer, (keys, values) in enumerate(zip(held[::2], held[1::2], strict=True)):
            cache.update(keys[:, :, :1], values[:, :, :1], layer)
            cache.layers[layer].keys, cache.layers[layer].values = keys, values
        with mock.patch(f"{type(self._model).__module__}.create_sinusoidal_pos_embedding", lambda *_, **__: time):
            return (self._model.denoise_step(self.present, cache, actions, time),)


class Finishing(_Part):
    def forward(self, actions: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.stock.goals(actions[:, :, : self.stock.policy.config.action_feature.shape[0]]),)


@torch.no_grad()
def stages(folder: Path, contract: Contract, device: str) -> Staged:
    assert contract.input_size
    stock = Stock(folder, contract, device).requires_grad_(False)
    if getattr(stock.policy.config, "adapt_to_pi_aloha", False):
        raise SevodError(f"{folder} is for an ALOHA robot's joints. Name a checkpoint for this robot.")
    config, cameras = stock.policy.config, stock.cameras
    pictures = [torch.zeros(*contract.input_size[::-1], 3, dtype=torch.uint8, device=device) for _ in cameras]
    example = (torch.zeros(config.action_feature.shape[0], device=device), *pictures)
    if config.type == "act":
        return Staged({Path(EXPORTED_POLICY).stem: Stage(stock, example)}, {"cameras": cameras})
    from lerobot.policies.common.vla_utils import create_sinusoidal_pos_embedding

    seeing, reading, stepping, finishing = (part(stock, example) for part in (Seeing, Reading, Stepping, Finishing))
    tokens = (example[0], *(seeing(picture)[0] for picture in pictures))
    noise, width = (config.chunk_size, config.max_action_dim), stock.policy.model.vlm_with_expert.expert_hidden_size
    moments = 1 - torch.arange(config.num_steps, device=device) / config.num_steps
    times = create_sinusoidal_pos_embedding(
        moments, width, config.min_period, config.max_period, moments.device
    ).float()
    step = (torch.zeros(1, *noise, device=device), times[:1], *reading(*tokens))
    stepping.present = reading.present
    found = {
        "seeing": Stage(seeing, pictures[:1]),
        "reading": Stage(reading, tokens),
        "stepping": Stage(stepping, step),
        "finishing": Stage(finishing, step[:1]),
    }
    return Staged(found, {"cameras": cameras, "noise": noise, "times": times.tolist()})


def shrink(source: Source, output: Path) -> None:
    """ACT as one OpenVINO model with 8-bit weights, whose inputs are named after its cameras."""
    import nncf
    import openvino as ov

    from sevod_models.runtimes.openvino import convert

    folder, staged = source.arguments[0], source.load()
    model = convert(*staged.stages.values())
    for port, name in zip(model.inputs, ["joints", *staged.about["cameras"]], strict=True):
        port.get_tensor().set_names({name})
    output.mkdir(parents=True)
    if (folder / REFERENCE_FOLDER).is_dir():
        shutil.copytree(folder / REFERENCE_FOLDER, output / REFERENCE_FOLDER)
    ov.save_model(nncf.compress_weights(model), output / EXPORTED_POLICY, compress_to_fp16=False)
    shutil.copyfile(folder / CONTRACT_FILE, output / CONTRACT_FILE)
