"""An existing LeRobot dataset as a recording. The source is only read."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from sevod.api import CONTRACT_FILE, ArmModel, Contract, Frame, Image, SevodError
from sevod.recording.episode import About, Episode
from sevod.recording.folder import Recording

_IMAGES = "observation.images."
_BATCH = 60  # frames decoded at once
_STILL = 2.0


class LeRobotSource:
    def __init__(self, folder: Path, renames: Mapping[str, str]) -> None:
        """`renames` also chooses the cameras, if it names any."""
        if not (folder / "meta/info.json").is_file():
            raise SevodError(f"{folder} is not a LeRobot dataset: it has no meta/info.json. Name the dataset's folder.")
        if (folder / "meta" / CONTRACT_FILE).exists() and Contract.read(folder / "meta").overlay.enabled:
            raise SevodError(f"{folder} has the overlay painted in already. Use the recording that it came from.")
        # LeRobot would fetch a missing file from the Hub, into the source.
        os.environ["HF_HUB_OFFLINE"] = "1"
        from lerobot.datasets import LeRobotDataset

        try:
            self._dataset = LeRobotDataset("local/source", root=folder, video_backend="pyav", return_uint8=True)
        except Exception as error:
            raise SevodError(
                f"LeRobot cannot open {folder} ({' '.join(str(error).split())[:160]}). Check that it is complete and, "
                "if it is older than v3.0, convert a copy with lerobot.scripts.convert_dataset_v21_to_v30."
            ) from error
        meta, self._folder = self._dataset.meta, folder
        known = {key.removeprefix(_IMAGES): key for key in meta.camera_keys}
        if not known or not {"observation.state", "action"} <= meta.features.keys() or not meta.total_episodes:
            raise SevodError(f"{folder} needs episodes with a camera, `observation.state` and `action`.")
        for old in renames.keys() - known.keys():
            raise SevodError(f"{folder} has no camera {old!r}. It has: {', '.join(known)}.")
        self._keys = {renames.get(old, old): known[old] for old in renames or known}
        if len(self._keys) < len(renames) or any("/" in name or not name for name in self._keys):
            raise SevodError("Each camera needs a name of its own, with no slash. Give them with --camera OLD=NEW.")
        self.fps, self.episodes, self.tasks = int(meta.fps), int(meta.total_episodes), list(map(str, meta.tasks.index))
        facts = b"".join((folder / "meta" / name).read_bytes() for name in ("info.json", "stats.json"))
        self.tag = {"imported": hashlib.sha256(facts).hexdigest()[:12]}
        self._middle, self._scale = np.zeros(1), np.ones(1)
        self.sizes = {name: next(self._frames(key, 0)).shape[1::-1] for name, key in self._keys.items()}

    @property
    def surely_degrees(self) -> bool:
        """Normalized joints never leave -100 to 100."""
        stats = self._dataset.meta.stats["observation.state"]
        return bool(max(np.abs(stats["min"]).max(), np.abs(stats["max"]).max()) > 100.5)

    def denormalize(self, arm: ArmModel) -> None:
        """Its joints run from -100 to 100 over this arm's calibrated ranges. The gripper is in percent either way."""
        if self.surely_degrees:
            raise SevodError("Its joints go past 100, so they are not normalized. Leave --joint-units out.")
        if (count := self._dataset.meta.features["action"]["shape"][0]) != len(arm.joints):
            raise SevodError(f"It has {count} joints, and the arm {len(arm.joints)}. Name the --config of its robot.")
        self.tag["joints"] = "normalized"
        ranges = np.array([joint.range for joint in arm.joints[:-1]])
        self._middle, self._scale = np.append(ranges.mean(axis=1), 0), np.append(np.ptp(ranges, axis=1) / 200, 1)

    def copy(self, number: int, recording: Recording) -> Episode:
        """Kept, but still without masks."""
        rows = self._rows(number).with_format("numpy", columns=["timestamp", "observation.state", "action"])[:]
        pictures = zip(*(self._frames(key, number) for key in self._keys.values()), strict=True)
        with recording.take(number) as episode:
            for tick, images in enumerate(pictures):
                now = float(rows["timestamp"][tick])
                frames = {name: Frame(image, now) for name, image in zip(self._keys, images, strict=True)}
                joints, goal = (self._middle + self._scale * rows[key][tick] for key in ("observation.state", "action"))
                episode.add(now, joints, goal, frames)
            null = bool(np.ptp(rows["action"], axis=0).max() < _STILL)
            return recording.keep(episode.finish(About(null=null, conditions=self.tag)))

    def _rows(self, number: int) -> Any:
        entry = self._dataset.meta.episodes[number]
        return self._dataset.hf_dataset.select(range(entry["dataset_from_index"], entry["dataset_to_index"]))

    def _frames(self, key: str, number: int) -> Iterator[Image]:
        from lerobot.datasets.video_utils import decode_video_frames

        meta, rows = self._dataset.meta, self._rows(number)
        if key not in meta.video_keys:
            yield from (np.asarray(row[key].convert("RGB")) for row in rows.with_format(None, columns=[key]))
            return
        video, offset = self._folder / meta.get_video_file_path(number, key), meta.episodes[number]
        times = offset[f"videos/{key}/from_timestamp"] + np.arange(len(rows)) / meta.fps
        for start in range(0, len(times), _BATCH):
            try:
                batch = decode_video_frames(video, times[start : start + _BATCH].tolist(), 0.5 / meta.fps, "pyav", True)
            except Exception as error:
                raise SevodError(
                    f"Cannot read episode {number} from {video} ({error!s:.120}). Copy it again."
                ) from error
            yield from batch.permute(0, 2, 3, 1).contiguous().numpy()
