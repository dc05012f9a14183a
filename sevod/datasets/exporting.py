"""A recording as a LeRobot v3 dataset, written by LeRobot."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from lerobot.configs import RGBEncoderConfig
from lerobot.datasets import LeRobotDataset
from lerobot.utils.constants import ACTION, OBS_IMAGES, OBS_STATE

from sevod.api import Contract
from sevod.core.overlay import policy_view
from sevod.learning.dataset import features
from sevod.recording.episode import Episode
from sevod.recording.folder import Recording
from sevod.recording.timing import motion_begins

_TIME = "sevo.time"
"""The true time. LeRobot's own `timestamp` only counts frames."""


def export(
    recording: Recording, episodes: Iterable[Episode], contract: Contract, output: Path, videos: bool, wait: bool
) -> int:
    """Gives the number of frames. The dataset appears only once it is whole."""
    columns = features(contract, recording.episodes()[0].steps["joints"].shape[1], "video" if videos else "image")
    with tempfile.TemporaryDirectory(prefix=f".{output.name}-", dir=output.absolute().parent) as scratch:
        dataset = LeRobotDataset.create(
            "local/sevo",
            contract.fps,
            columns | {_TIME: {"dtype": "float32", "shape": (1,), "names": None}},
            root=(root := Path(scratch) / "dataset"),
            robot_type=contract.robot,
            use_videos=videos,
            rgb_encoder=RGBEncoderConfig(vcodec="h264", preset="veryfast", crf=20),
            streaming_encoding=videos,
            encoder_drop_on_full=False,
            # Each episode is added by copying its whole file, so large files would take quadratic time.
            video_files_size_in_mb=1,
        )
        try:
            for episode in episodes:
                _add(dataset, Episode(episode.folder), contract, wait)
        finally:
            dataset.finalize()
        recording.write_contract(contract, root / "meta")
        root.replace(output)
    return int(dataset.meta.total_frames)


def _add(dataset: LeRobotDataset, episode: Episode, contract: Contract, wait: bool) -> None:
    steps = episode.steps
    for tick in range(0 if wait else motion_begins(episode) or 0, len(episode)):
        views = {
            f"{OBS_IMAGES}.{camera}": policy_view(episode.frame(camera, tick), episode.mask(camera, tick), contract)
            for camera in contract.cameras
        }
        numbers = {
            OBS_STATE: steps["joints"][tick],
            ACTION: steps["action"][tick],
            _TIME: [steps["time"][tick] - steps["time"][0]],
        }
        row = {name: np.asarray(values, np.float32) for name, values in numbers.items()}
        dataset.add_frame({**views, **row, "task": contract.task or ""})
    dataset.save_episode()
