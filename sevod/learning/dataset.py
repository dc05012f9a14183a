"""A recording as LeRobot's trainer reads a dataset. Each frame is overlaid and resized as it is loaded."""

from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from lerobot.utils.constants import ACTION, IMAGENET_STATS, OBS_IMAGES, OBS_STATE

from sevod.api import Joints, SevodError
from sevod.core.overlay import policy_view
from sevod.learning.recording import Episode, Recording

_STIRRED = 1.0  # degrees from the first goal
_LEAST_SPREAD = 2.0  # degrees; else a joint that the demonstrations never move has its noise blown up


class RecordedFrames(torch.utils.data.Dataset[dict[str, Any]]):
    episodes = absolute_to_relative_idx = None  # LeRobot's ways to say "all of them"

    def __init__(self, recording: Recording, input_size: tuple[int, int], chunk_size: int) -> None:
        self._contract = recording.contract.model_copy(update={"input_size": input_size})
        self._episodes, self._chunk_size = recording.episodes(), chunk_size
        if not self._episodes:
            raise SevodError(f"{recording.folder} has no episodes yet. Record some with `sevoctl record`.")
        self._skipped = [waiting_ticks(episode) for episode in self._episodes]
        self._ends = np.cumsum([len(each) - skip for each, skip in zip(self._episodes, self._skipped, strict=True)])
        self.num_episodes, self.num_frames = len(self._episodes), int(self._ends[-1])
        self.meta = self._metadata(input_size)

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
        }
        for camera in self._contract.cameras:
            view = policy_view(episode.frame(camera, tick), episode.mask(camera, tick), self._contract)
            sample[f"{OBS_IMAGES}.{camera}"] = view.transpose(2, 0, 1)
        return sample

    def _metadata(self, size: tuple[int, int]) -> SimpleNamespace:
        cameras = [f"{OBS_IMAGES}.{camera}" for camera in self._contract.cameras]
        joints = {"dtype": "float32", "names": [f"{name}.pos" for name in self._contract.joint_ranges or ()]}
        joints["shape"] = self._episodes[0].steps["joints"].shape[1:]
        picture = {"dtype": "video", "shape": (size[1], size[0], 3), "names": ["height", "width", "channels"]}
        return SimpleNamespace(
            features={OBS_STATE: joints, ACTION: joints, **dict.fromkeys(cameras, picture)},
            stats={
                OBS_STATE: self._spread("joints"),
                ACTION: self._spread("action"),
                **{
                    key: {name: np.array(value, np.float32) for name, value in IMAGENET_STATS.items()}
                    for key in cameras
                },
            },
            episodes={"dataset_from_index": [0, *self._ends[:-1].tolist()], "dataset_to_index": self._ends.tolist()},
            camera_keys=cameras,
            has_language_columns=False,
        )

    def _spread(self, column: str) -> dict[str, Joints]:
        values = np.vstack([episode.steps[column] for episode in self._episodes]).astype(np.float32)
        return {"mean": values.mean(axis=0), "std": np.maximum(values.std(axis=0), _LEAST_SPREAD)}


def waiting_ticks(episode: Episode) -> int:
    """How long the operator waited for the overlay. A policy that learned that wait would never leave rest."""
    goals = episode.steps["action"]
    stirred = np.abs(goals - goals[0]).max(axis=1) > _STIRRED
    return 0 if episode.about.null else max(0, int(stirred.argmax()) - 1)
