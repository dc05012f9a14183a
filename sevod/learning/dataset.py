"""A recording as LeRobot's trainer reads a dataset. Each frame is relit, overlaid and resized as it is loaded."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from lerobot.utils.constants import ACTION, IMAGENET_STATS, OBS_IMAGES, OBS_STATE

from sevod.api import Contract, Joints
from sevod.core.overlay import policy_view
from sevod.learning.relight import relight
from sevod.recording.episode import Episode
from sevod.recording.timing import motion_begins

_LEAST_SPREAD = 2.0  # degrees; else a joint that the demonstrations never move has its noise blown up


def features(contract: Contract, joints: int, pictures: str = "video") -> dict[str, dict[str, Any]]:
    """As a LeRobot dataset declares them."""
    assert contract.input_size
    names = [f"{name}.pos" for name in contract.joint_ranges or ()]
    vector = {"dtype": "float32", "shape": (joints,), "names": names or None}
    picture = {"dtype": pictures, "shape": (*contract.input_size[::-1], 3), "names": ["height", "width", "channels"]}
    return {OBS_STATE: vector, ACTION: vector} | {f"{OBS_IMAGES}.{name}": dict(picture) for name in contract.cameras}


class RecordedFrames(torch.utils.data.Dataset[dict[str, Any]]):
    episodes = absolute_to_relative_idx = None  # LeRobot's ways to say "all of them"

    def __init__(self, episodes: Sequence[Episode], contract: Contract, chunk_size: int, relit: bool = False) -> None:
        self._episodes, self._contract, self._chunk_size, self._relit = episodes, contract, chunk_size, relit
        # A policy that learned the operator's wait for the overlay would never leave rest.
        self._ends = np.cumsum([len(episode) - (motion_begins(episode) or 0) for episode in episodes])
        self.num_episodes, self.num_frames = len(episodes), int(self._ends[-1])
        self.meta = self._metadata()

    def __len__(self) -> int:
        return self.num_frames

    def __getitem__(self, index: int) -> dict[str, Any]:
        number = int(np.searchsorted(self._ends, index, side="right"))
        episode = self._episodes[number]
        tick = len(episode) - int(self._ends[number] - index)
        ahead = np.arange(tick, tick + self._chunk_size)
        sample = {
            OBS_STATE: episode.steps["joints"][tick].astype(np.float32),
            # Past its end an episode holds its last goal, and the policy should learn to as well.
            ACTION: episode.steps["action"].take(ahead, axis=0, mode="clip").astype(np.float32),
            f"{ACTION}_is_pad": np.zeros(self._chunk_size, np.bool_),
            "task": self._contract.task or "",
        }
        # Seeded by torch, whose state LeRobot saves, and which differs between the loader's workers.
        random = np.random.default_rng(int(torch.randint(2**62, ())))
        for camera in self._contract.cameras:
            raw = episode.frame(camera, tick)
            view = policy_view(relight(raw, random) if self._relit else raw, episode.mask(camera, tick), self._contract)
            sample[f"{OBS_IMAGES}.{camera}"] = view.transpose(2, 0, 1)
        return sample

    def _metadata(self) -> SimpleNamespace:
        cameras = [f"{OBS_IMAGES}.{camera}" for camera in self._contract.cameras]
        imagenet = {name: np.array(value, np.float32) for name, value in IMAGENET_STATS.items()}
        return SimpleNamespace(
            features=features(self._contract, self._episodes[0].steps["joints"].shape[1]),
            stats={OBS_STATE: self._spread("joints"), ACTION: self._spread("action")}
            | dict.fromkeys(cameras, imagenet),
            episodes={"dataset_from_index": [0, *self._ends[:-1].tolist()], "dataset_to_index": self._ends.tolist()},
            camera_keys=cameras,
            has_language_columns=False,
        )

    def _spread(self, column: str) -> dict[str, Joints]:
        values = np.vstack([episode.steps[column] for episode in self._episodes]).astype(np.float32)
        return {"mean": values.mean(axis=0), "std": np.maximum(values.std(axis=0), _LEAST_SPREAD)}
